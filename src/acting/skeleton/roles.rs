//! The parts of a body that a bone can be.

use std::ops::{Index, IndexMut};

use crate::names::{Named, named_enum};

named_enum! {
    Role, "role" {
        Hips = "hips", Spine = "spine", Chest = "chest", UpperChest = "upper_chest", Neck = "neck",
        Head = "head", Jaw = "jaw", LeftEye = "left_eye", RightEye = "right_eye",
        LeftShoulder = "left_shoulder", RightShoulder = "right_shoulder",
        LeftUpperArm = "left_upper_arm", RightUpperArm = "right_upper_arm",
        LeftLowerArm = "left_lower_arm", RightLowerArm = "right_lower_arm",
        LeftHand = "left_hand", RightHand = "right_hand",
        LeftUpperLeg = "left_upper_leg", RightUpperLeg = "right_upper_leg",
        LeftLowerLeg = "left_lower_leg", RightLowerLeg = "right_lower_leg",
        LeftFoot = "left_foot", RightFoot = "right_foot",
    }
}

pub const ROLE_COUNT: usize = Role::ALL.len();

impl Role {
    /// From the lowest up.
    pub const SPINE: [Self; 3] = [Self::Spine, Self::Chest, Self::UpperChest];
    /// Each of these is a left role, and the next role is its twin on the right.
    pub const ARM: [Self; 4] = [Self::LeftShoulder, Self::LeftUpperArm, Self::LeftLowerArm, Self::LeftHand];
    pub const LEG: [Self; 3] = [Self::LeftUpperLeg, Self::LeftLowerLeg, Self::LeftFoot];

    /// For a left role: itself on side 0, and its twin on side 1.
    pub fn on(self, side: usize) -> Self {
        Self::ALL[self as usize + side]
    }

    /// Every left role.
    pub fn lefts() -> impl Iterator<Item = Self> + Clone {
        Self::ARM.into_iter().chain(Self::LEG).chain([Self::LeftEye])
    }
}

/// The bone in each role, if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Roles([Option<usize>; ROLE_COUNT]);

impl Roles {
    /// Each role that has a bone.
    pub fn filled(&self) -> impl Iterator<Item = (Role, usize)> + '_ {
        Role::ALL.iter().filter_map(|&role| Some((role, self[role]?)))
    }

    /// Both bones of a left role and its twin.
    pub fn pair(&self, left: Role) -> Option<[usize; 2]> {
        Some([self[left]?, self[left.on(1)]?])
    }

    pub fn swap_sides(&mut self, lefts: impl IntoIterator<Item = Role>) {
        lefts.into_iter().for_each(|left| self.0.swap(left as usize, left as usize + 1));
    }

    /// Names the lowest, the middle and the highest of a spine's bones.
    pub fn set_spine(&mut self, bones: &[usize]) {
        self[Role::Spine] = bones.first().copied();
        self[Role::Chest] = (bones.len() > 1).then(|| bones[bones.len() / 2]);
        self[Role::UpperChest] = bones.last().copied().filter(|_| bones.len() > 2);
    }
}

impl Index<Role> for Roles {
    type Output = Option<usize>;
    fn index(&self, role: Role) -> &Option<usize> {
        &self.0[role as usize]
    }
}

impl IndexMut<Role> for Roles {
    fn index_mut(&mut self, role: Role) -> &mut Option<usize> {
        &mut self.0[role as usize]
    }
}
