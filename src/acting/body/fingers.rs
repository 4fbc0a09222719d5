//! Curls the fingers. Nothing else depends on where they are, so they are posed in their parents' space.

use super::pose::Bones;
use crate::acting::skeleton::ArmJoints;
use crate::math::{Quat, Vec3};

/// The bend of each finger joint in a fist. A thumb's joints bend half as far.
const FIST_DEGREES: f32 = 80.0;

/// What one hand's fingers do in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    /// 0 is a flat hand, and 1 a fist.
    pub curl: f32,
    /// The share of the way from the clip's fingers to that curl.
    pub weight: f32,
}

impl Grip {
    #[inline]
    pub fn write(self, arm: &ArmJoints, bones: &mut impl Bones) {
        let curls = [1.0, 0.5].map(|share| Quat::about(Vec3::X, share * FIST_DEGREES * self.curl));
        for joint in &arm.fingers {
            let (curl, own) = (curls[usize::from(joint.is_thumb)], bones.rotation(joint.bone));
            if own.dot(own) < 4.0 {
                let curled = joint.flat.scaled(curl.w) + joint.curled.scaled(curl.x);
                bones.set_rotation(joint.bone, own.nearest_to(joint.flat).blend(curled, self.weight));
            }
        }
    }
}
