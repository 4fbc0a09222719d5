//! What a character shows, applied to its bones.

use demeanor::body::{JOINT_COUNT, PoseWeights};
use demeanor::world::Expression;
use godot::classes::Skeleton3D;
use godot::prelude::*;

use super::aim::{Bearing, direction};
use super::chain::Chain;

/// How far each pose bends the spine forward, as shares of `lean_degrees`: at the waist, and above it.
/// Fear recoils and ducks, distress slumps, hope lifts the chest, and relief sinks back.
const RELIEF_LEAN: (f32, f32) = (-0.3, -0.3);
const DISTRESS_LEAN: (f32, f32) = (0.3, 1.4);
const HOPE_LEAN: (f32, f32) = (0.3, -0.9);
const FEAR_LEAN: (f32, f32) = (-0.7, 1.6);

/// The outputs of an NPC that a pose is made from.
pub struct PoseInput {
    pub expression: Expression,
    /// The gaze as a global unit vector.
    pub look_direction: Vector3,
    pub joint_weights: [f32; JOINT_COUNT],
}

impl PoseInput {
    pub fn is_resting(&self) -> bool {
        let Expression { gaze, posture, tremble_degrees, .. } = self.expression;
        [gaze.weight, posture.weight, tremble_degrees] == [0.0; 3]
    }
}

pub struct Rig {
    pub skeleton: Gd<Skeleton3D>,
    pub chain: Chain,
    /// Where the rest pose faces, in the skeleton's space.
    pub facing: Vector3,
}

/// A basis without its scale, if it has any size. A mirrored one stays mirrored.
fn unscaled(basis: Basis) -> Option<Basis> {
    let x = direction(basis.col_a(), 1e-12)?;
    let y = direction(basis.col_b() - x * x.dot(basis.col_b()), 1e-12)?;
    let z = x.cross(y);
    Some(Basis::from_cols(x, y, z * z.dot(basis.col_c()).signum())).filter(Basis::is_finite)
}

impl Rig {
    pub fn apply(&mut self, shown: &PoseInput, lean_degrees: f32) -> Option<()> {
        let to_skeleton = unscaled(self.skeleton.get_global_basis())?.transposed();
        let bearing = Bearing::new(self.facing, to_skeleton * Vector3::UP)?;
        self.swing(shown.expression.posture.torso_swing);
        self.lean(&bearing, &shown.expression, lean_degrees.to_radians());
        self.turn(
            self.chain.torso(),
            Basis::from_axis_angle(bearing.forward, shown.expression.tremble_degrees.to_radians()),
        );
        self.gaze(&bearing, to_skeleton * shown.look_direction, shown.joint_weights)
    }

    /// Patrício, section 6.3.1: the lowest joint's own rotation, scaled up.
    fn swing(&mut self, weight: f32) -> Option<()> {
        let bone = Some(self.chain.torso()).filter(|_| weight > 0.0)?;
        let rest =
            unscaled(self.skeleton.get_bone_rest(bone).basis).filter(|rest| rest.determinant() > 0.0)?;
        let pose = self.skeleton.get_bone_pose_rotation(bone);
        let Quaternion { x, y, z, w } = rest.get_quaternion().normalized().inverse() * pose;
        let sine = Vector3::new(x, y, z) * w.signum();
        let extra =
            Quaternion::from_axis_angle(direction(sine, 1e-6)?, 2.0 * sine.length().atan2(w.abs()) * weight);
        self.skeleton.set_bone_pose_rotation(bone, pose * extra);
        Some(())
    }

    fn lean(&mut self, bearing: &Bearing, shown: &Expression, radians: f32) {
        let PoseWeights { relief, distress, hope, fear } = shown.posture.pose_weights();
        let poses = [(relief, RELIEF_LEAN), (distress, DISTRESS_LEAN), (hope, HOPE_LEAN), (fear, FEAR_LEAN)];
        let bend = poses
            .iter()
            .map(|&(weight, (waist, above))| Vector2::new(waist, above) * weight)
            .sum::<Vector2>();
        let bend = bend * (radians * shown.posture.weight);
        let bones = self.chain.0.into_iter().flatten();
        let (torso, above) = (self.chain.torso(), bones.clone().count() - 1);
        for bone in bones.rev().filter(|_| bend != Vector2::ZERO) {
            let angle = if bone == torso { bend.x } else { bend.y / above as f32 };
            self.turn(bone, Basis::from_axis_angle(bearing.right, -angle));
        }
    }

    /// Turns the joints toward `aim` from the spine up, so that the head is turned last and ends on its target.
    fn gaze(&mut self, bearing: &Bearing, aim: Vector3, weights: [f32; JOINT_COUNT]) -> Option<()> {
        let joints = self.chain.0.into_iter().zip(weights).rev();
        let joints = joints.filter_map(|(bone, weight)| Some((bone?, weight)).filter(|_| weight > 0.0));
        let hold =
            joints.clone().try_fold(1.0, |hold, (bone, _)| Some(bearing.hold(self.look(bone)?).min(hold)))?;
        for (bone, weight) in joints {
            self.turn(bone, bearing.toward(self.look(bone)?, aim, weight * hold));
        }
        Some(())
    }

    /// Where a bone now points the direction in which it faced at rest.
    fn look(&self, bone: i32) -> Option<Vector3> {
        let rest = unscaled(self.skeleton.get_bone_global_rest(bone).basis)?;
        Some(unscaled(self.skeleton.get_bone_global_pose(bone).basis)? * (rest.transposed() * self.facing))
    }

    /// Turns a bone about its own origin, by a rotation in the skeleton's space.
    fn turn(&mut self, bone: i32, rotation: Basis) -> Option<()> {
        let parent = match self.skeleton.get_bone_parent(bone) {
            _ if rotation == Basis::IDENTITY => return None,
            ..0 => Basis::IDENTITY,
            parent => unscaled(self.skeleton.get_bone_global_pose(parent).basis)?,
        };
        let local = unscaled(parent.transposed() * rotation * parent)?.get_quaternion();
        let turned = local * self.skeleton.get_bone_pose_rotation(bone);
        turned.length().is_normal().then(|| self.skeleton.set_bone_pose_rotation(bone, turned.normalized()))
    }
}
