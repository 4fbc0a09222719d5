//! Finding a skeleton's head, neck and spine.

use demeanor::body::JOINT_COUNT;
use godot::classes::Skeleton3D;
use godot::prelude::*;

/// Bones that carry the legs as well, and so are no part of the spine.
const BELOW_THE_SPINE: [&str; 3] = ["hip", "pelvis", "root"];

/// The bone of each joint, from the head down. A rig may lack any but the head.
#[derive(Clone, Copy, PartialEq)]
pub struct Chain(pub [Option<i32>; JOINT_COUNT]);

pub fn bone_names(skeleton: &Skeleton3D) -> Vec<String> {
    (0..skeleton.get_bone_count()).map(|bone| skeleton.get_bone_name(bone).to_string()).collect()
}

impl Chain {
    /// `chosen` has each joint's property and its value. An empty one is found from the skeleton.
    pub fn find(skeleton: &Skeleton3D, chosen: [(&str, &GString); JOINT_COUNT]) -> Result<Self, String> {
        let names = bone_names(skeleton);
        let mut bones = [None; JOINT_COUNT];
        for (bone, (property, name)) in bones.iter_mut().zip(chosen).filter(|(_, (_, name))| !name.is_empty())
        {
            let known = names.iter().map(String::as_str);
            let unknown =
                || format!("{property}: {}", demeanor::names::unknown("bone", &name.to_string(), known));
            *bone = Some(Some(skeleton.find_bone(name)).filter(|&bone| bone >= 0).ok_or_else(unknown)?);
        }

        let is_head =
            |name: &String| name.to_lowercase().ends_with("head") && !name.to_lowercase().contains("fore");
        let head = bones[0].or_else(|| names.iter().position(is_head).map(|bone| bone as i32));
        let mut lowest = head.ok_or("No bone's name ends in \"head\". Set head_bone.")?;
        bones[0] = head;
        for joint in 1..JOINT_COUNT {
            let parent = skeleton.get_bone_parent(lowest);
            let is_spine = parent >= 0
                && skeleton.get_bone_parent(parent) >= 0
                && !BELOW_THE_SPINE.iter().any(|word| names[parent as usize].to_lowercase().contains(word))
                && !bones.contains(&Some(parent));
            bones[joint] = bones[joint].or(is_spine.then_some(parent));
            lowest = bones[joint].unwrap_or(lowest);
        }
        Ok(Self(bones))
    }

    pub fn head(&self) -> i32 {
        self.0[0].unwrap_or_default()
    }

    /// The lowest joint, which trembles and swings.
    pub fn torso(&self) -> i32 {
        self.0.into_iter().flatten().last().unwrap_or_default()
    }
}
