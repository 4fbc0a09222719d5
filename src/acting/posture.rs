//! What one feeling does to a body, as a designer writes it.
//!
//! Axes are left, up and forward. A positive pitch bends forward, a yaw turns left, and a roll leans right.

use super::easing::{Numbers, numbers};
use crate::math::{Quat, Vec3, atan2_degrees};
use crate::names::named_enum;

/// Changes to all but the arms. Each triple of degrees is a pitch, a yaw and a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trunk {
    /// Of the hips, in leg lengths.
    pub shift: [f32; 3],
    pub hips_degrees: [f32; 3],
    pub spine_degrees: [f32; 3],
    /// The head's whole change from the clip, whatever the spine does.
    pub head_degrees: [f32; 3],
    /// How far the neck pushes the head forward.
    pub jut_degrees: f32,
    /// Raised, and brought forward.
    pub shoulders_degrees: [f32; 2],
    /// Turned outward.
    pub knees_degrees: f32,
}
numbers!(Trunk {
    shift,
    hips_degrees,
    spine_degrees,
    head_degrees,
    jut_degrees,
    shoulders_degrees,
    knees_degrees
});

named_enum! {
    /// What a wrist's goal is measured from.
    #[derive(Default)]
    Anchor, "anchor" {
        /// The wrist has no goal, and goes where the arm's directions take it.
        #[default]
        None = "none",
        Head = "head",
        /// The point between the shoulders.
        Chest = "chest",
        /// The top of the thigh on the arm's side.
        Hip = "hip",
    }
}

/// One arm's pose. A direction is an elevation, at which 0 hangs, and an azimuth, at which 0 is
/// forward and 90 outward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ArmPose {
    /// 0 leaves the arm to the clip.
    pub weight: f32,
    pub upper_degrees: [f32; 2],
    pub forearm_degrees: [f32; 2],
    /// How far the palm turns from inward to backward, and how far the hand bends back.
    pub wrist_degrees: [f32; 2],
    /// 0 is a flat hand, and 1 a fist.
    pub curl: f32,
    /// How far the elbow beats to each side, as in a shaken fist.
    pub shake_degrees: f32,
    pub anchor: Anchor,
    /// Outward, up and forward from the anchor, in arm lengths.
    pub goal: [f32; 3],
}

/// An [`ArmPose`] as joint angles, each times `weight`, so that poses can be added up and eased
/// without an elbow ever flipping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm {
    pub weight: f32,
    /// From an upper arm that hangs on the side of +x, with an elbow that bends forward.
    pub upper: Quat,
    pub elbow_degrees: f32,
    pub wrist_degrees: [f32; 2],
    pub curl: f32,
    pub shake_degrees: f32,
    /// The pull of the head, the chest and the hip.
    pub anchors: [f32; 3],
    /// The offset from each anchor, times its pull.
    pub goals: [Vec3; 3],
    pub hang: f32,
    pub swing: f32,
}
numbers!(Arm {
    weight,
    upper,
    elbow_degrees,
    wrist_degrees,
    curl,
    shake_degrees,
    anchors,
    goals,
    hang,
    swing
});

impl Default for Arm {
    fn default() -> Self {
        Self::ZERO
    }
}

/// The poses of the left and the right arm at one stage of a feeling.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arms {
    pub poses: [ArmPose; 2],
    /// Worked out from `poses` by [`Posture::prepare`].
    pub joints: [Arm; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Posture {
    pub trunk: Trunk,
    /// The gesture at the onset of a strong feeling.
    pub peak: Arms,
    /// At the onset of a weak one, or of any while walking.
    pub mild: Arms,
    /// After the peak.
    pub held: Arms,
    /// The factor on the weight of every arm's pose.
    pub arms: f32,
    /// How long the body takes to go nine tenths of the way into the posture.
    pub onset_seconds: f32,
    pub peak_seconds: f32,
    /// The share of the trunk's change that stays after the peak.
    pub hold: f32,
    /// How much the body turns toward the source.
    pub turn: f32,
    /// How much a gaze overrides the head's pitch and yaw, at the peak and afterward.
    pub look: [f32; 2],
    /// How much the arms' directions are level, and ignore the chest's tilt.
    pub hang: f32,
    /// The factor on the clip's arm swing.
    pub arm_swing: f32,
    /// How much a sudden rise of this feeling startles.
    pub flinch: f32,
}

impl Posture {
    /// Works out the joint angles after the poses have changed.
    pub fn prepare(&mut self) {
        for arms in [&mut self.peak, &mut self.mild, &mut self.held] {
            arms.joints =
                arms.poses.map(|pose| Arm::ZERO.plus(pose.joints(self.hang, self.arm_swing), self.arms));
        }
    }
}

impl ArmPose {
    pub fn joints(&self, hang: f32, swing: f32) -> Arm {
        let turn_to =
            |[elevation, azimuth]: [f32; 2]| Quat::about(Quat::about(Vec3::Y, azimuth) * Vec3::X, -elevation);
        let raised = turn_to(self.upper_degrees);
        let (upper, forearm) = (raised.up() * -1.0, turn_to(self.forearm_degrees).up() * -1.0);
        // A straight arm does not say which way its elbow bends, so it keeps the way of a hanging one.
        let bend = forearm.across(upper);
        let frame = Quat::from_axes(raised.up(), bend + raised.forward() * 0.05).unwrap_or(raised);
        let anchors =
            [Anchor::Head, Anchor::Chest, Anchor::Hip].map(|anchor| f32::from(self.anchor == anchor));
        let [outward, up, forward] = self.goal;
        let arm = Arm {
            weight: 1.0,
            upper: frame.nearest_to(Arm::MID_RANGE),
            elbow_degrees: atan2_degrees(bend.length(), forearm.dot(upper)),
            wrist_degrees: self.wrist_degrees,
            curl: self.curl,
            shake_degrees: self.shake_degrees,
            anchors,
            goals: anchors.map(|pull| Vec3::new(outward, up, forward) * pull),
            hang,
            swing,
        };
        Arm::ZERO.plus(arm, self.weight)
    }
}

impl Arm {
    /// An upper arm held forward and outward, far from anything that a shoulder cannot do. Blends
    /// take the sign that is nearer to it, and so never go round behind the back.
    pub const MID_RANGE: Quat = Quat::new(-0.4, 0.0, 0.3, 0.866);
}
