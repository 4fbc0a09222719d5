//! Finding a model's meshes, and where they are in its rest pose.

use godot::classes::{BoneAttachment3D, MeshInstance3D, Skeleton3D, Skin};
use godot::prelude::*;

use super::bones::RestPose;
use crate::nodes::self_and_ancestors;

/// The meshes at or below a node, in the order of the tree. Those under a skeleton below the node belong to that.
pub fn meshes_under(node: &Gd<Node>) -> Vec<Gd<MeshInstance3D>> {
    fn collect(node: &Gd<Node>, found: &mut Vec<Gd<MeshInstance3D>>) {
        found.extend(node.clone().try_cast().ok());
        let children = (0..node.get_child_count()).filter_map(|index| node.get_child(index));
        for child in children.filter(|child| child.clone().try_cast::<Skeleton3D>().is_err()) {
            collect(&child, found);
        }
    }
    let mut found = Vec::new();
    collect(node, &mut found);
    found
}

/// The meshes under a skeleton, and those beside it that it deforms.
pub fn meshes_of(skeleton: &Gd<Skeleton3D>) -> Vec<Gd<MeshInstance3D>> {
    let skeleton = skeleton.clone().upcast::<Node>();
    let mut meshes = meshes_under(&skeleton);
    // A level may hold thousands of skeletons directly, and a model has few nodes beside its own.
    const MOST_SIBLINGS: i32 = 64;
    if let Some(parent) = skeleton.get_parent().filter(|parent| parent.get_child_count() <= MOST_SIBLINGS) {
        let siblings = parent.get_children();
        let siblings = siblings.iter_shared().filter_map(|node| node.try_cast::<MeshInstance3D>().ok());
        let is_deformed = |mesh: &Gd<MeshInstance3D>| {
            let path = mesh.get_skeleton_path();
            !path.is_empty() && mesh.get_node_or_null(&path).as_ref() == Some(&skeleton)
        };
        meshes.extend(siblings.filter(is_deformed));
    }
    meshes
}

/// The bone that a skin's bind refers to.
pub fn bone_of_bind(skin: &Skin, bind: i32, rest: &RestPose) -> Option<usize> {
    match skin.get_bind_name(bind) {
        name if name.is_empty() => {
            skin.get_bind_bone(bind).try_into().ok().filter(|&bone| bone < rest.names.len())
        }
        name => rest.find(&name.to_string()),
    }
}

/// A mesh in the skeleton's rest pose.
pub struct RestingMesh {
    pub node: Gd<MeshInstance3D>,
    /// In the skeleton's space.
    pub bounds: Aabb,
    /// The bone of the `BoneAttachment3D` that it is under, if any.
    pub attached_to: Option<usize>,
}

impl RestingMesh {
    pub fn measure(node: &Gd<MeshInstance3D>, skeleton: &Gd<Skeleton3D>, rest: &RestPose) -> Option<Self> {
        let mut transform = Transform3D::IDENTITY;
        if let Some(skin) = node.get_skin() {
            let bone = |bind| Some((bind, bone_of_bind(&skin, bind, rest)?));
            let (bind, bone) = (0..skin.get_bind_count()).find_map(bone)?;
            transform = skeleton.get_bone_global_rest(bone as i32) * skin.get_bind_pose(bind);
        }
        let mut attached_to = None;
        let is_below = |above: &Gd<Node>| skeleton.is_ancestor_of(above);
        for above in self_and_ancestors(&node.clone().upcast()).take_while(is_below) {
            match above.try_cast::<BoneAttachment3D>() {
                Ok(attachment) => {
                    let bone = rest.find(&attachment.get_bone_name().to_string())?;
                    (transform, attached_to) =
                        (skeleton.get_bone_global_rest(bone as i32) * transform, Some(bone));
                    break;
                }
                Err(above) => transform = above.try_cast::<Node3D>().ok()?.get_transform() * transform,
            }
        }
        Some(Self { node: node.clone(), bounds: transform * node.get_mesh()?.get_aabb(), attached_to })
    }

    /// How high its highest corner is along `up`.
    pub fn top(&self, up: Vector3) -> f32 {
        self.bounds.center().dot(up) + 0.5 * self.bounds.size.dot(up.abs())
    }
}
