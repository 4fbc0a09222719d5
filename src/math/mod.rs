//! Arithmetic that gives the same bits on every CPU and at every vector width.
//!
//! Only operations that IEEE 754 rounds exactly are used: no fused multiply-add, no approximate
//! reciprocal and no platform `exp` or `sin`.

mod fade;
mod functions;
mod lanes;
mod quat;
mod real;
mod vec3;
mod wide;

pub use fade::HalfLife;
pub use functions::{atan2_degrees, exp2, intensify, mix_bits, mix_text, power, sin_turns};
pub use quat::Quat;
pub use real::{Real, nearest_integer};
pub use vec3::Vec3;
pub use wide::{Backend, Job, MAX_WIDTH};
