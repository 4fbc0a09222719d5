//! The extended Lövheim cube of Fernandes, Baffa and Feijó: from chemistry to a feeling.
//!
//! Chemistry is a [`Vec3`](crate::math::Vec3) of serotonin, noradrenaline and dopamine. A *level*
//! lies in 0..1. An *offset* is a level less its resting 0.5, so that a decay can end at exactly 0.

mod chemistry;
mod euclid;
mod feeling;
mod inference;
mod label;
mod lines;
mod rules;

pub use chemistry::{CubeParams, REST};
pub use euclid::{Classification, Classifier, Corner, POINT_COUNT, classify};
pub use feeling::{Drive, Feeling};
pub use inference::{Axes, infer};
pub use label::{Family, Label, label_of};
pub use rules::{RULES, Rule};
