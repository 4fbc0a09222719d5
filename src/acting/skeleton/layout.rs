//! A skeleton as posing needs it: the few bones that matter, and their measures at rest.
//!
//! Everything is in the body's frame, with y up and z forward, in units of the skeleton's size. Bones
//! are named by their place in `links`.

use super::hands::FingerJoint;
use crate::acting::Transform;
use crate::math::{Quat, Vec3};

/// The link that stands for the skeleton's own space. It never moves.
pub const ROOT: usize = 0;

/// A bone whose place in the body is worked out in each frame.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub bone: usize,
    pub parent: usize,
}

/// A link that posing turns.
#[derive(Clone, Copy, Debug)]
pub struct Driven {
    pub link: usize,
    /// The nearest driven link among its ancestors.
    pub carrier: usize,
    /// Whether its position is set too: for the hips, and for a bone whose parent is not the part
    /// of the body that it grows from.
    pub moves: bool,
}

/// A link, and the rotation that turns its own axes into a standard frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Joint {
    pub link: usize,
    pub fit: Quat,
}

/// An arm's standard frames have the bone along −y, and the elbow bending toward +z.
#[derive(Clone, Debug)]
pub struct ArmJoints {
    /// The sign of x on this side.
    pub side: f32,
    pub clavicle: Option<usize>,
    pub upper: Joint,
    pub lower: Joint,
    pub hand: Option<Joint>,
    /// The forearm's length over the upper arm's, for an arm with no hand to measure it by.
    pub forearm_ratio: f32,
    /// The upper arm's local rotation at rest, by which an arm that no clip moves is known.
    pub upper_at_rest: Quat,
    /// Whether it stands well away from the body at rest, as in a T or an A pose.
    pub is_spread: bool,
    pub fingers: Vec<FingerJoint>,
}

#[derive(Clone, Copy, Debug)]
pub struct LegJoints {
    pub side: f32,
    pub thigh: Joint,
    pub knee: usize,
    pub foot: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Proportions {
    /// 0 for an adult's legs and head, and 1 for the short legs and huge head of a cartoon.
    pub stubbiness: f32,
    pub head_radius: f32,
    /// From the head's joint to the point between the eyes.
    pub eye_offset: Vec3,
    /// The factor on the spine's pitch that gives any spine about the same slump.
    pub bend_gain: f32,
}

/// The standard frame of a joint of the trunk is the body's, when the joint is at rest.
#[derive(Debug, Default)]
pub struct Layout {
    pub root: Transform,
    /// 1 if +x is the body's left, and −1 if it is its right.
    pub left_sign: f32,
    /// Parents first, starting with [`ROOT`].
    pub links: Vec<Link>,
    pub driven: Vec<Driven>,
    pub hips: Joint,
    /// From the lowest up. None carries a leg.
    pub spine: Vec<Joint>,
    /// The top of the spine, or whatever else carries the neck.
    pub chest: Joint,
    pub neck: Vec<usize>,
    pub head: Option<Joint>,
    /// Left, then right.
    pub eyes: Option<[usize; 2]>,
    pub jaw: Option<usize>,
    pub arms: [Option<ArmJoints>; 2],
    pub legs: Option<[LegJoints; 2]>,
    /// Links that stay fixed to another that is not their parent, each with that other.
    pub followers: Vec<(usize, usize)>,
    pub proportions: Proportions,
}

impl Layout {
    /// These bones and the fingers', in ascending order.
    pub(super) fn bones(&self, bones: impl Iterator<Item = usize>) -> Vec<usize> {
        let fingers = self.arms.iter().flatten().flat_map(|arm| &arm.fingers).map(|joint| joint.bone);
        let mut bones: Vec<_> = bones.chain(fingers).collect();
        crate::sort::sort_in_place(&mut bones, |&bone| bone);
        bones.dedup();
        bones
    }
}
