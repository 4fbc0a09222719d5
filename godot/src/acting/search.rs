//! Finding all that an acting node needs in its skeleton and its meshes.

use std::sync::Arc;

use demeanor::acting::{ROLE_COUNT, Refusal, Rig, Role, Skeleton, SkeletonDef};
use demeanor::math::Vec3;
use demeanor::names::Named;
use godot::classes::{BoneMap, Skeleton3D};
use godot::prelude::*;

use crate::convert::to_vector3;
use crate::rig::bones::{AXES, RestPose};
use crate::rig::meshes::{RestingMesh, meshes_of};
use crate::rig::props::Hands;
use crate::rig::shapes::{BlendShapes, ShapeChoices};

/// The bone name that leaves a role empty.
pub const NO_BONE: &str = "(none)";
/// A skeleton that has all of these under their profile names was mapped to `SkeletonProfileHumanoid` on import.
const PROFILE_TRUNK: [Role; 3] = [Role::Hips, Role::Spine, Role::Head];

/// The settings of the node that a search depends on.
pub struct Settings<'a> {
    pub chosen_bones: &'a [GString; ROLE_COUNT],
    pub bone_map: Option<&'a Gd<BoneMap>>,
    pub up: Vec3,
    pub forward: Vec3,
    pub shapes: ShapeChoices,
}

pub struct Found {
    pub rest: RestPose,
    /// `None` if the library refused the skeleton.
    pub rig: Option<Rig>,
    pub shapes: BlendShapes,
    pub hands: Hands,
    /// The settings that were passed over, and why.
    pub errors: Vec<String>,
    uses_profile: bool,
}

/// The name of the property that chooses a role's bone.
pub fn bone_property(role: Role) -> String {
    format!("bones/{}", role.name())
}

/// The roles of Godot's humanoid profile, by a bone map or else by the names that an import gave the bones.
fn profile_roles(rest: &RestPose, bone_map: Option<&Gd<BoneMap>>) -> Option<Vec<(Role, Option<usize>)>> {
    let bone = |role: Role| {
        // The profile's names are those of the roles, as `LeftUpperArm` is `left_upper_arm`.
        let name = StringName::from(&GString::from(role.name()).to_pascal_case());
        let knows =
            |map: &&Gd<BoneMap>| map.get_profile().is_some_and(|profile| profile.find_bone(&name) >= 0);
        let mapped = bone_map.filter(knows).map(|map| map.get_skeleton_bone_name(&name).to_string());
        mapped
            .filter(|name| !name.is_empty())
            .and_then(|name| rest.find(&name))
            .or_else(|| rest.find(&name.to_string()))
    };
    let limbs = Role::ARM[1..].iter().chain(&Role::LEG).flat_map(|left| [*left, left.on(1)]);
    if PROFILE_TRUNK.into_iter().chain(limbs).any(|role| bone(role).is_none()) {
        return None;
    }
    // A joint of the spine that the profile lacks stays empty, since one that was found might be out of order.
    let is_given = |&(role, bone): &(Role, Option<usize>)| bone.is_some() || Role::SPINE.contains(&role);
    Some(Role::ALL.iter().map(|&role| (role, bone(role))).filter(is_given).collect())
}

/// Replaces entries of `roles` with the bones that the game chose.
fn choose_bones(
    roles: &mut Vec<(Role, Option<usize>)>,
    rest: &RestPose,
    chosen: &[GString; ROLE_COUNT],
    errors: &mut Vec<String>,
) {
    for (&role, name) in Role::ALL.iter().zip(chosen).filter(|(_, name)| !name.is_empty()) {
        let find = || rest.find_chosen(&bone_property(role), &name.to_string());
        match (*name != NO_BONE).then(find).transpose() {
            Ok(bone) => {
                let is_replaced =
                    |other: Role, taken| chosen[other as usize].is_empty() && bone.is_some() && taken == bone;
                roles.retain(|&(other, taken)| other != role && !is_replaced(other, taken));
                roles.push((role, bone));
            }
            Err(error) => errors.push(error),
        }
    }
}

impl Found {
    pub fn search(skeleton: &Gd<Skeleton3D>, settings: Settings<'_>) -> Self {
        let mut found = Self {
            rest: RestPose::read(skeleton),
            rig: None,
            shapes: BlendShapes::default(),
            hands: Hands::default(),
            errors: Vec::new(),
            uses_profile: false,
        };
        if let Err(refusal) = found.make_rig(skeleton, settings) {
            found.errors.push(format!("It cannot act: {refusal}"));
        }
        found
    }

    fn make_rig(&mut self, skeleton: &Gd<Skeleton3D>, settings: Settings<'_>) -> Result<(), Refusal> {
        let Settings { chosen_bones, bone_map, up, forward, shapes } = settings;
        let (rest, bones) = (&self.rest, self.rest.bones());
        let profile = profile_roles(rest, bone_map);
        self.uses_profile = profile.is_some();
        if bone_map.is_some() && !self.uses_profile {
            self.errors.push("bone_map: it does not name a whole humanoid's bones in this skeleton".into());
        }
        let mut roles = profile.unwrap_or_default();
        choose_bones(&mut roles, rest, chosen_bones, &mut self.errors);
        let mut def = SkeletonDef { bones: &bones, roles: &roles, up, forward, crown: 0.0 };

        // Which meshes are props, and which make up the head, depends on the roles.
        let parts = Skeleton::new(&def, AXES)?;
        let meshes = meshes_of(skeleton);
        let resting: Vec<_> =
            meshes.iter().filter_map(|mesh| RestingMesh::measure(mesh, skeleton, rest)).collect();
        self.hands = Hands::find(skeleton, rest, &parts, &resting);
        let may_hold_head = |mesh: &&RestingMesh| match mesh.attached_to {
            Some(bone) => parts.roles[Role::Head].is_some_and(|head| rest.is_under(bone, head)),
            None => mesh.node.get_skin().is_some() && !self.hands.is_skinned_prop(&mesh.node),
        };
        let visible = resting.iter().filter(may_hold_head).filter(|mesh| mesh.node.is_visible());
        let tops = visible.map(|mesh| mesh.top(to_vector3(parts.up))).filter(|top| top.is_finite());
        def.crown = tops.reduce(f32::max).unwrap_or(0.0);

        let (shapes, described) =
            BlendShapes::find(&meshes, shapes, || Skeleton::new(&def, AXES), &mut self.errors)?;
        (self.shapes, self.rig) = (shapes, Some(Rig::new(Arc::new(described))));
        Ok(())
    }

    pub fn skeleton(&self) -> Option<&Skeleton> {
        self.rig.as_ref().map(|rig| &**rig.skeleton())
    }

    /// What a person should know or correct.
    pub fn warnings(&self) -> Vec<String> {
        self.errors
            .iter()
            .cloned()
            .chain(self.skeleton().map(Skeleton::warnings).unwrap_or_default())
            .collect()
    }

    pub fn report(&self) -> String {
        let mut lines = self.errors.clone();
        lines.extend(self.uses_profile.then(|| "The bones are those of Godot's humanoid profile.".into()));
        if let Some(rig) = &self.rig {
            let hands = ["left", "right"].into_iter().zip(rig.holding).filter(|&(_, holds)| holds);
            lines.extend(
                hands.map(|(side, _)| format!("The {side} hand holds something, so that arm moves little.")),
            );
            lines.push(rig.skeleton().report());
        }
        lines.join("\n")
    }
}
