//! Says what was found in a skeleton, and what follows from anything that is missing.

use super::roles::{Role, Roles};
use super::{BodyKind, Bone, Skeleton};
use crate::math::Vec3;
use crate::names::Named;

pub fn role_lines(roles: &Roles, bones: &[Bone<'_>]) -> String {
    roles
        .filled()
        .map(|(role, bone)| format!("{}: {:?} (bone {bone})\n", role.name(), bones[bone].name))
        .collect()
}

/// An axis such as `-z`, or three numbers.
fn direction(vector: Vec3) -> String {
    let axis = vector.to_array().into_iter().zip(['x', 'y', 'z']).find(|(length, _)| length.abs() > 0.9995);
    axis.map_or_else(
        || format!("({:.2}, {:.2}, {:.2})", vector.x, vector.y, vector.z),
        |(length, name)| format!("{}{name}", if length > 0.0 { '+' } else { '-' }),
    )
}

impl Skeleton {
    /// What a person should know or mend, a sentence each. A complete humanoid has none.
    pub fn warnings(&self) -> Vec<String> {
        let has = |role: Role| self.roles[role].is_some();
        let is_upright = matches!(self.kind, BodyKind::Humanoid | BodyKind::Bust);
        let lacks_arm = |side| is_upright && !has(Role::LeftUpperArm.on(side));
        let warnings = [
            (
                self.kind == BodyKind::None && self.bone_count > 0,
                "No head was found, so no bone moves. Name the head's bone.",
            ),
            (
                self.kind != BodyKind::None && self.is_facing_assumed,
                "Nothing shows which way it faces, so that is a guess. If it looks away from its target, give its forward.",
            ),
            (
                is_upright && !Role::SPINE.into_iter().any(has),
                "No spine was found, so the trunk stays straight.",
            ),
            (lacks_arm(0), "No left arm was found, so that side makes no gestures."),
            (lacks_arm(1), "No right arm was found, so that side makes no gestures."),
            (
                self.kind == BodyKind::Bust,
                "No pair of legs was found, so the hips stay still and it does not crouch.",
            ),
        ];
        let warnings = warnings.into_iter().filter(|&(applies, _)| applies).map(|(_, text)| text.to_owned());
        self.unusable.iter().cloned().chain(warnings).chain(self.shapes.warning()).collect()
    }

    /// The kind of body, its facing, each role's bone, the face's shapes, and what is missing, a line each.
    pub fn report(&self) -> String {
        let (forward, up) = (direction(self.forward), direction(self.up));
        let mut text =
            format!("{}, facing {forward} with {up} up, of {} bones\n", self.kind.name(), self.bone_count);
        text += &self.role_lines;
        let fingers = self.layout.arms.iter().flatten().map(|arm| arm.fingers.len()).sum::<usize>();
        let has_arms = self.layout.arms.iter().any(Option::is_some);
        let lacks_neck = self.kind != BodyKind::None && self.roles[Role::Neck].is_none();
        let notes = [
            (self.kind == BodyKind::Quadruped, "A quadruped acts with its head and neck alone.".to_owned()),
            (lacks_neck, "No neck was found, so the head does the turning.".to_owned()),
            (has_arms && fingers == 0, "No fingers were found, so the hands keep their shape.".to_owned()),
            (fingers > 0, format!("finger joints: {fingers}")),
        ];
        for line in
            notes.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text).chain(self.warnings())
        {
            text += &line;
            text.push('\n');
        }
        text + &self.shapes.to_string()
    }
}
