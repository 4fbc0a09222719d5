//! Personality, emotions and mood, after Belle, Gittens and Graham's EMOBeT and Gebhard's ALMA, and
//! the rules that tie them to the cube.
//!
//! A point in PAD space is a [`Vec3`](crate::math::Vec3) of pleasure, arousal and dominance.

mod action;
mod appraisal;
mod condition;
mod contagion;
mod coping;
mod emotion;
mod lead;
mod mood;
mod personality;
mod state;

pub use action::Action;
pub use appraisal::{Appraisal, Goal};
pub use condition::{Condition, Conditions, GRIEF, HeldCondition};
pub use contagion::{ContagionParams, Exposure};
pub use coping::{CopingParams, Nerve};
pub use emotion::{ByEmotion, ByFamily, EMOTION_COUNT, Emotion, Emotions, fade};
pub use lead::{ChemistryEffect, ChemistryState, Lead, LeadParams, Outcome};
pub use mood::{Center, MoodName, MoodParams, Octant, Pull, Strength, is_negative, moved, share_unchanged};
pub use personality::Personality;
pub use state::{Affect, AffectParams, SharesLeft, fade_offset, faded_pleasure};
