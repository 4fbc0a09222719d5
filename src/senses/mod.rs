//! What an NPC can see and hear, whom it notices, and which way its feelings would have it move.

mod attention;
mod steering;

pub use attention::{Attention, NOTICED_CAPACITY, Noticed};
pub use steering::{Intent, Steering, SteeringParams, Stimulus};

use crate::body::Pose;
use crate::math::{Real, Vec3, sin_turns};

/// Anyone this near is sensed, whichever way the NPC faces.
const ARMS_LENGTH_METERS: f32 = 1.0;
/// A deed at the edge of sight is this vivid. It is fully vivid up to half that distance.
const FAINTEST_SIGHT: f32 = 0.5;

/// An archetype's senses. With every range 0 it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SenseParams {
    pub sight_meters: f32,
    pub field_of_view_degrees: f32,
    /// A factor on how far it hears a sound.
    pub hearing: f32,
    pub notice_meters: f32,
    pub glance_seconds: f32,
    pub gossip_meters: f32,
    pub gossips_per_minute: f32,
}

/// The rules of the senses that all archetypes share.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SensingParams {
    pub rounds_per_second: f32,
    /// How long the game has to answer for a line of sight.
    pub answer_seconds: f32,
}

/// What one body can see.
pub struct Sight {
    eyes: Vec3,
    forward: Vec3,
    /// Of the angle between the forward direction and the edge of the field of view.
    cosine: f32,
}

impl SenseParams {
    /// How far away a neighbour can matter in a turn, or 0 if the NPC takes no turns.
    pub fn neighbour_meters(&self) -> f32 {
        self.notice_range().at_least(self.gossip_meters.only_if(self.gossips_per_minute > 0.0))
    }

    /// The distance at which the NPC notices someone. It is never further than it can see.
    pub fn notice_range(&self) -> f32 {
        self.notice_meters.at_most(self.sight_meters)
    }

    pub fn sight(&self, pose: &Pose) -> Sight {
        let forward = Vec3::new(pose.forward_x, 0.0, pose.forward_z).direction().unwrap_or(Vec3::Z);
        // A full circle must take in what is straight behind, in spite of rounding.
        let cosine = match self.field_of_view_degrees {
            360.0.. => -2.0,
            degrees => sin_turns(0.25 - degrees / 720.0),
        };
        Sight { eyes: pose.position, forward, cosine }
    }

    /// 0..1: how vividly the NPC sees a deed at a place, if nothing stands between.
    pub fn vividness(&self, pose: &Pose, place: Vec3) -> f32 {
        let meters = (place - pose.position).snap(1e-9).length();
        if self.sight_meters == 0.0 || meters > self.sight_meters || !self.sight(pose).faces(place) {
            return 0.0;
        }
        1.0.lerp(FAINTEST_SIGHT, meters.ramp(self.sight_meters / 2.0, self.sight_meters))
    }

    /// 0..1: how loud a sound is at a distance, if it carries `loudness_meters` to ordinary ears.
    pub fn volume(&self, loudness_meters: f32, meters: f32) -> f32 {
        let reach = loudness_meters * self.hearing;
        if meters < reach { (meters / reach).complement() } else { 0.0 }
    }
}

impl Sight {
    /// Whether a place lies in the field of view, which has no limit upward or downward.
    #[inline]
    pub fn faces(&self, place: Vec3) -> bool {
        let level = Vec3 { y: 0.0, ..place - self.eyes }.snap(1e-9);
        let meters = level.length();
        meters < ARMS_LENGTH_METERS || level.dot(self.forward) >= self.cosine * meters
    }
}
