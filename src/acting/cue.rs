//! All that a rig reads from an NPC in one frame.

use std::sync::Arc;

use super::by_feeling::ByFeeling;
use super::face::Faces;
use super::posture::{Arm, ArmPose, Posture, Trunk};
use crate::affect::{Emotion, Emotions, Personality};
use crate::body::{self, GazeParams};
use crate::cube::{Drive, Family};
use crate::math::{Real, Vec3};

/// A game's axes, which its skeletons share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub up: Vec3,
    pub left_handed: bool,
}

/// The config's part in acting: what each feeling looks like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub postures: ByFeeling<Posture>,
    pub flinch: Trunk,
    /// The pose of an arm that no clip moves out of its T or A pose.
    pub resting_arm: ArmPose,
    /// Worked out from `resting_arm`.
    pub resting_joints: Arm,
    pub faces: Faces,
}

/// What a character looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// In the game's axes and units.
    pub position: Vec3,
    /// In meters along the right, the up and the forward of the NPC's body, if it has one.
    pub from_body: Option<Vec3>,
    /// Whether it is another NPC, whose position is that of its eyes.
    pub is_character: bool,
    /// 0..1: how much it draws the gaze.
    pub interest: f32,
    /// The magnitude of the stronger stimulus. A strong one is followed over the shoulder.
    pub strength: f32,
}

#[derive(Clone, Debug)]
pub struct Cue {
    pub style: Arc<Style>,
    /// The NPC's id, which seeds all that sets one character apart from the next.
    pub id: u64,
    pub emotions: Emotions,
    /// The family of the feeling's label.
    pub lead: Option<Family>,
    /// The age of the latest event. A new rig shows an old feeling as already held.
    pub seconds_since_change: f32,
    /// Pleasure, arousal and dominance.
    pub mood: Vec3,
    pub personality: Personality,
    /// 0..1: the NPC's, the archetype's and the world's expression scales, multiplied.
    pub scale: f32,
    pub expressiveness: f32,
    /// While frozen, the acting holds still and the clip plays on.
    pub frozen: bool,
    /// Where the feeling comes from, in the game's axes and units.
    pub source: Option<Vec3>,
    pub target: Option<Target>,
    pub gaze: GazeParams,
    pub posture: body::Posture,
    pub tremble_degrees: f32,
}

impl Cue {
    /// The emotions that a body shows: those felt, and one each for a feeling that comes from the
    /// chemistry alone and for what is perceived.
    pub fn emotions_shown(
        mut felt: Emotions,
        lead: Option<Family>,
        magnitude: f32,
        perception: Drive,
    ) -> Emotions {
        if let Some(family) = lead
            && !felt.active().any(|(emotion, intensity)| intensity > 1e-4 && emotion.family() == family)
        {
            felt[Emotion::typical_of(family)] = magnitude;
        }
        let stirred = if perception.valence < 0.0 { Emotion::Fear } else { Emotion::Liking };
        felt[stirred] = felt[stirred].at_least(perception.valence.abs() * perception.magnitude);
        felt
    }
}
