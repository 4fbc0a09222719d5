//! Noticing what a character holds in its hands.

use demeanor::acting::{Role, Skeleton};
use godot::classes::mesh::ArrayType;
use godot::classes::{BoneAttachment3D, MeshInstance3D, Node3D, Skeleton3D};
use godot::prelude::*;

use super::bones::RestPose;
use super::meshes::{RestingMesh, bone_of_bind};
use crate::nodes::if_live;

/// The classes that draw a solid thing. Particles, lights and labels are not held.
const SOLID_CLASSES: [&str; 4] = ["MeshInstance3D", "CSGShape3D", "SpriteBase3D", "MultiMeshInstance3D"];
/// A skinned mesh may be a prop if it comes this near to one hand alone, in the skeleton's size.
const REACH: f32 = 0.08;

/// Each array has the left hand's entry, and then the right's.
#[derive(Default)]
pub struct Hands {
    /// The hand's bone, and those below it.
    bones: [Vec<i32>; 2],
    /// The forearm's bone, if the model has no skinned mesh. A mesh on it shows that the body is made of parts.
    forearms: [Option<i32>; 2],
    /// The skinned meshes that move with one bone of the hand.
    skinned_props: [Vec<Gd<MeshInstance3D>>; 2],
}

impl Hands {
    pub fn find(skeleton: &Skeleton3D, rest: &RestPose, found: &Skeleton, meshes: &[RestingMesh]) -> Self {
        let mut hands = Self::default();
        let wrists = [Role::LeftHand, Role::RightHand].map(|role| found.roles[role]);
        let is_near = |mesh: &RestingMesh, side: usize| {
            let wrist = wrists[side].map(|wrist| skeleton.get_bone_global_rest(wrist as i32).origin);
            wrist.is_some_and(|wrist| mesh.bounds.grow(REACH * found.size).contains_point(wrist))
        };
        let skinned: Vec<_> = meshes.iter().filter(|mesh| mesh.node.get_skin().is_some()).collect();
        for (side, wrist) in wrists.into_iter().enumerate() {
            let Some(wrist) = wrist else { continue };
            let bones = (0..found.bone_count).filter(|&bone| rest.is_under(bone, wrist));
            hands.bones[side] = bones.map(|bone| bone as i32).collect();
            let forearm = found.roles[Role::LeftLowerArm.on(side)].filter(|_| skinned.is_empty());
            hands.forearms[side] = forearm.map(|bone| bone as i32);
            let near = skinned.iter().filter(|mesh| is_near(mesh, side) && !is_near(mesh, 1 - side));
            let is_held = |mesh: &Gd<MeshInstance3D>| {
                only_bone(mesh, rest).is_some_and(|bone| rest.is_under(bone, wrist))
            };
            hands.skinned_props[side] = near.map(|mesh| mesh.node.clone()).filter(is_held).collect();
        }
        hands
    }

    pub fn is_skinned_prop(&self, mesh: &Gd<MeshInstance3D>) -> bool {
        self.skinned_props.iter().flatten().any(|prop| prop == mesh)
    }

    /// Whether each hand now holds something that is visible.
    pub fn holding(&self, skeleton: &Skeleton3D) -> [bool; 2] {
        let children = (0..skeleton.get_child_count()).filter_map(|index| skeleton.get_child(index));
        let attachments: Vec<_> = children
            .filter_map(|child| child.try_cast::<BoneAttachment3D>().ok())
            .map(|attachment| (attachment.get_bone_idx(), attachment.upcast::<Node>()))
            .collect();
        let solids_on = |bone: i32| -> usize {
            attachments.iter().filter(|(own, _)| *own == bone).map(|(_, node)| count_solids(node)).sum()
        };
        [0, 1].map(|side| {
            // On a body that is made of parts, a bone's first mesh is the hand or the finger itself.
            let own_parts = self.forearms[side].map_or(0, solids_on).min(1);
            let mut skinned = self.skinned_props[side].iter().filter_map(if_live);
            self.bones[side].iter().any(|&bone| solids_on(bone) > own_parts)
                || skinned.any(|prop| prop.is_visible())
        })
    }
}

/// How many visible solid things there are at or below a node.
fn count_solids(node: &Gd<Node>) -> usize {
    if node.clone().try_cast::<Node3D>().is_ok_and(|node| !node.is_visible()) {
        return 0;
    }
    let children = (0..node.get_child_count()).filter_map(|index| node.get_child(index));
    let is_solid = match node.clone().try_cast::<MeshInstance3D>() {
        Ok(mesh) => mesh.get_mesh().is_some(),
        Err(node) => SOLID_CLASSES.iter().any(|&class| node.is_class(class)),
    };
    usize::from(is_solid) + children.map(|child| count_solids(&child)).sum::<usize>()
}

/// The bone that moves all of a skinned mesh's first surface, if one does. A glove has several.
fn only_bone(node: &MeshInstance3D, rest: &RestPose) -> Option<usize> {
    let arrays = node.get_mesh().filter(|mesh| mesh.get_surface_count() > 0)?.surface_get_arrays(0);
    let binds: PackedInt32Array = arrays.get(ArrayType::BONES.ord() as usize)?.try_to().ok()?;
    let weights: PackedFloat32Array = arrays.get(ArrayType::WEIGHTS.ord() as usize)?.try_to().ok()?;
    let pairs = binds.as_slice().iter().zip(weights.as_slice());
    let mut used = pairs.filter(|&(_, &weight)| weight > 0.01).map(|(&bind, _)| bind);
    let (skin, first) = (node.get_skin()?, used.next()?);
    let is_only = first < skin.get_bind_count() && used.all(|bind| bind == first);
    is_only.then(|| bone_of_bind(&skin, first, rest))?
}
