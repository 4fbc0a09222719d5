//! A `Skeleton3D` as the library sees it: its rest pose, its animated pose, and its place in the world.

use demeanor::acting::{Axes, Bone, Bones, Cue, Refusal, Rig, Transform};
use demeanor::math::{Quat, Vec3};
use godot::classes::Skeleton3D;
use godot::prelude::*;

use crate::convert::{to_vec3, to_vector3};

/// The axes of Godot's 3D space.
pub const AXES: Axes = Axes { up: Vec3::Y, left_handed: false };

/// Splits a transform into a position, a rotation and a scale. Godot's own methods refuse a basis with no size.
pub fn to_transform(Transform3D { basis, origin }: Transform3D) -> Transform {
    let sign = if basis.determinant() < 0.0 { -1.0 } else { 1.0 };
    let [x, y, z] = basis.to_cols().map(to_vec3);
    Transform {
        position: to_vec3(origin),
        rotation: Quat::from_axes(y * sign, z * sign).unwrap_or_default(),
        scale: Vec3::new(x.length(), y.length(), z.length()) * sign,
    }
}

/// A node's global transform as it is drawn. Under physics interpolation that lies between two ticks.
pub fn drawn_transform(node: &Gd<Skeleton3D>) -> Transform3D {
    // Godot 4.3 has no interpolation in 3D, so the bindings lack the method.
    const INTERPOLATED: &str = "get_global_transform_interpolated";
    if node.is_physics_interpolated_and_enabled() && node.has_method(INTERPOLATED) {
        return node.clone().call(INTERPOLATED, &[]).to();
    }
    node.get_global_transform()
}

/// The direction in which `body` stands, in the skeleton's space.
pub fn up_of(body: &Node3D, skeleton: &Skeleton3D) -> Vec3 {
    let up = to_vec3(body.get_global_basis().col_b());
    let up = to_transform(skeleton.get_global_transform()).vector_inside(up);
    up.direction().filter(|up| up.reach().is_finite()).unwrap_or_default()
}

/// Makes a skeleton finish any pending change to its bones. That emits signals, so call it while no node is bound.
pub fn apply_pending_changes(skeleton: &Skeleton3D) {
    if !skeleton.get_parentless_bones().is_empty() {
        skeleton.get_bone_global_rest(0);
    }
}

/// A copy of a skeleton's names, parents and rest transforms.
pub struct RestPose {
    skeleton: InstanceId,
    version: u64,
    pub names: Vec<String>,
    parents_and_rests: Vec<(i32, Transform3D)>,
}

fn parents_and_rests(skeleton: &Skeleton3D) -> impl Iterator<Item = (i32, Transform3D)> {
    (0..skeleton.get_bone_count()).map(|bone| (skeleton.get_bone_parent(bone), skeleton.get_bone_rest(bone)))
}

pub fn bone_names(skeleton: &Skeleton3D) -> Vec<String> {
    (0..skeleton.get_bone_count()).map(|bone| skeleton.get_bone_name(bone).to_string()).collect()
}

impl RestPose {
    pub fn read(skeleton: &Gd<Skeleton3D>) -> Self {
        Self {
            skeleton: skeleton.instance_id(),
            parents_and_rests: parents_and_rests(skeleton).collect(),
            version: skeleton.get_version(),
            names: bone_names(skeleton),
        }
    }

    /// Whether it was read from this skeleton, and no bone was added, removed or renamed since.
    pub fn has_bones_of(&self, skeleton: &Gd<Skeleton3D>) -> bool {
        self.skeleton == skeleton.instance_id_unchecked() && self.version == skeleton.get_version()
    }

    /// Whether every parent and rest transform is still the same too. This reads all the bones.
    pub fn is_current(&self, skeleton: &Gd<Skeleton3D>) -> bool {
        self.has_bones_of(skeleton) && parents_and_rests(skeleton).eq(self.parents_and_rests.iter().copied())
    }

    pub fn bones(&self) -> Vec<Bone<'_>> {
        let bones = self.names.iter().zip(&self.parents_and_rests);
        bones
            .map(|(name, &(parent, rest))| Bone {
                name,
                parent: parent.try_into().ok(),
                rest: to_transform(rest),
            })
            .collect()
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    /// Finds the bone that the game named in a property, or says which one it may have meant.
    pub fn find_chosen(&self, property: &str, name: &str) -> Result<usize, String> {
        let known = self.names.iter().map(String::as_str);
        self.find(name)
            .ok_or_else(|| format!("{property}: {}", demeanor::names::unknown("bone", name, known)))
    }

    /// Whether `bone` is `ancestor`, or lies below it.
    pub fn is_under(&self, bone: usize, ancestor: usize) -> bool {
        let parent = |&bone: &usize| self.parents_and_rests.get(bone)?.0.try_into().ok();
        std::iter::successors(Some(bone), parent).take(self.names.len()).any(|above| above == ancestor)
    }
}

/// The animated pose, while a modifier runs.
struct AnimatedBones<'a> {
    skeleton: &'a mut Skeleton3D,
    has_changed: bool,
}

impl Bones for AnimatedBones<'_> {
    fn get(&self, bone: usize) -> Transform {
        Transform {
            position: to_vec3(self.skeleton.get_bone_pose_position(bone as i32)),
            rotation: self.rotation(bone),
            scale: to_vec3(self.skeleton.get_bone_pose_scale(bone as i32)),
        }
    }

    fn rotation(&self, bone: usize) -> Quat {
        let Quaternion { x, y, z, w } = self.skeleton.get_bone_pose_rotation(bone as i32);
        Quat { x, y, z, w }
    }

    fn set_rotation(&mut self, bone: usize, Quat { x, y, z, w }: Quat) {
        self.has_changed = true;
        self.skeleton.set_bone_pose_rotation(bone as i32, Quaternion { x, y, z, w });
    }

    fn set_position(&mut self, bone: usize, position: Vec3) {
        self.has_changed = true;
        self.skeleton.set_bone_pose_position(bone as i32, to_vector3(position));
    }
}

/// Poses a skeleton from a modifier, and sees to it that the last pose does not stay on the screen.
#[derive(Default)]
pub struct PoseWriter {
    has_changed_bones: bool,
}

impl PoseWriter {
    /// Call this at the start of each modification. A skeleton is drawn again only if a pose was set, so with no
    /// animation the last frame's pose would stay when this frame changes no bone.
    pub fn begin(&mut self, skeleton: &mut Skeleton3D) {
        if std::mem::take(&mut self.has_changed_bones) && skeleton.get_bone_count() > 0 {
            let rotation = skeleton.get_bone_pose_rotation(0);
            skeleton.set_bone_pose_rotation(0, rotation);
        }
    }

    /// Lays a frame of the rig over the skeleton's animation. Returns the skeleton's place in the world.
    pub fn pose(
        &mut self,
        skeleton: &mut Gd<Skeleton3D>,
        rig: &mut Rig,
        cue: &Cue,
        seconds: f32,
    ) -> Result<Transform, Refusal> {
        let model = to_transform(drawn_transform(skeleton));
        let mut bones = AnimatedBones { skeleton, has_changed: false };
        demeanor::world::with_default_float_mode(|| rig.pose(cue, seconds, model, &mut bones))?;
        self.has_changed_bones = bones.has_changed;
        Ok(model)
    }
}
