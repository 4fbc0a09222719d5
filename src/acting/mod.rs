//! Acting: a feeling laid over whatever a rigged character is playing.
//!
//! All of it is presentation. Nothing here is saved or hashed, and nothing changes what an NPC feels.

mod body;
mod breath;
mod by_feeling;
mod channels;
mod cue;
mod easing;
pub mod face;
mod onsets;
mod posture;
mod refusal;
mod rig;
mod skeleton;
mod transform;

pub use body::{Aim, Bones, Sight};
pub use breath::{BreathKind, BreathState};
pub use by_feeling::ByFeeling;
pub use channels::{CHANNEL_COUNT, Channel, Channels, RigKind};
pub use cue::{Axes, Cue, Style, Target};
pub use easing::{Eased, Easing, Numbers, smoothstep, variation};
pub use onsets::{Onsets, Shown};
pub use posture::{Anchor, Arm, ArmPose, Arms, Posture, Trunk};
pub use refusal::Refusal;
pub use rig::Rig;
pub use skeleton::{BodyKind, Bone, MAX_BONES, ROLE_COUNT, Role, Roles, Skeleton, SkeletonDef};
pub use transform::Transform;
