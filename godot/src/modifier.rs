//! `DemeanorSkeletonModifier3D`: gaze, lean, swing and tremble for a game that has poses of its own.

use std::sync::Arc;

use demeanor::acting::{Rig, Role, Skeleton, SkeletonDef};
use demeanor::math::Vec3;
use godot::classes::notify::Node3DNotification;
use godot::classes::{ISkeletonModifier3D, Skeleton3D, SkeletonModifier3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::character::DemeanorCharacter;
use crate::character::rig::{CharacterRig, EyesAndForward};
use crate::convert::{node_ref, strings, to_vec3, to_vector3};
use crate::editor::suggest;
use crate::nodes::{NodeRef, describe, in_editor};
use crate::rig::bones::{
    AXES, PoseWriter, RestPose, apply_pending_changes, bone_names, drawn_transform, up_of,
};
use crate::rig::clock::Clock;
use crate::rig::link::{CharacterLink, NO_CHARACTER, PushedErrors, TimedCue, read_cue};

/// The direction of each `FACING` constant.
const FACINGS: [Vector3; 6] =
    [Vector3::BACK, Vector3::FORWARD, Vector3::RIGHT, Vector3::LEFT, Vector3::UP, Vector3::DOWN];
/// The property that chooses each role's bone, from the head down.
const JOINTS: [(&str, Role); 5] = [
    ("head_bone", Role::Head),
    ("neck_bone", Role::Neck),
    ("upper_chest_bone", Role::UpperChest),
    ("chest_bone", Role::Chest),
    ("spine_bone", Role::Spine),
];
/// The library leans a spine by at most this much.
const MOST_LEAN_DEGREES: f32 = 90.0;

/// Shows a `DemeanorCharacter` on a skeleton: gaze, lean, torso swing and tremble, on top of the animation.
///
/// Put it under the `Skeleton3D`. It finds the character, the head and the spine by itself, and tells the character
/// where the head is and which way the body faces. It makes no gestures and no face: `DemeanorActing3D` does.
#[derive(GodotClass)]
#[class(init, tool, base = SkeletonModifier3D)]
pub struct DemeanorSkeletonModifier3D {
    /// With none, it is the character under the nearest node above that has one.
    #[export]
    #[var(set)]
    character: NodeRef<DemeanorCharacter>,
    /// Where the rest pose faces, in the skeleton's axes: one of the `FACING` constants. Imported models face +z.
    #[var(set, hint = ENUM, hint_string = "+Z,-Z,+X,-X,+Y,-Y", usage_flags = [DEFAULT])]
    facing: i64,
    /// Whether the bones may show another facing while `facing` is +z, its default. Turn it off to insist on +z.
    #[export]
    #[init(val = true)]
    detect_facing: bool,
    /// How far the spine recoils, slumps or straightens with the posture. Set it to 0 if an `AnimationTree` has poses.
    #[export(range = (0.0, 45.0, 0.5, degrees))]
    #[init(val = 20.0)]
    lean_degrees: f32,
    /// If empty, it is found from the skeleton's shape and names.
    #[export_group(name = "Bones")]
    #[export]
    head_bone: GString,
    /// If empty, the lowest bone between the chest and the head, if there is one.
    #[export]
    neck_bone: GString,
    /// If empty, the highest bone of the spine.
    #[export]
    upper_chest_bone: GString,
    /// If empty, the middle bone of the spine.
    #[export]
    chest_bone: GString,
    /// If empty, the lowest bone of the spine. The lowest that carries no leg trembles and swings.
    #[export]
    spine_bone: GString,

    link: CharacterLink,
    /// The result of the last search for bones.
    found: Option<Found>,
    clock: Clock,
    writer: PoseWriter,
    /// Where it last posed the head, in the skeleton's space. By the next step the skeleton has undone that.
    drawn_head: Option<Vector3>,
    pushed: PushedErrors,
    base: Base<SkeletonModifier3D>,
}

/// The settings that a search for bones depends on: the names in the order of `JOINTS`, and the facing that was set.
type Settings = ([GString; 5], Option<Vector3>);

struct Found {
    rest: RestPose,
    settings: Settings,
    /// `None` if the search failed.
    rig: Option<Rig>,
    /// Whether the rig has had its first frame, in which it does not ease.
    has_started: bool,
}

#[godot_api]
impl ISkeletonModifier3D for DemeanorSkeletonModifier3D {
    fn process_modification(&mut self) {
        if !in_editor() {
            self.drawn_head = self.pose();
        }
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::INTERNAL_PROCESS => self.count_frame(),
            Node3DNotification::READY if !in_editor() => {
                self.base_mut().set_process_internal(true);
                self.attach();
                self.found();
            }
            Node3DNotification::EXIT_TREE => {
                self.link.set(None);
                self.drawn_head = None;
                self.base_mut().request_ready();
            }
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name.to_string().ends_with("_bone")
            && in_editor()
            && let Some(skeleton) = self.base().get_skeleton()
        {
            suggest(property, &bone_names(&skeleton));
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let bones =
            self.skeleton().and_then(|skeleton| self.search(&skeleton, &RestPose::read(&skeleton)).err());
        strings(bones.as_deref().into_iter().chain(self.find_character().is_none().then_some(NO_CHARACTER)))
    }
}

#[godot_api]
impl DemeanorSkeletonModifier3D {
    /// As imported glTF models do.
    #[constant]
    const FACING_PLUS_Z: i64 = 0;
    /// As cameras and `look_at` do.
    #[constant]
    const FACING_MINUS_Z: i64 = 1;
    /// Along the skeleton's x axis.
    #[constant]
    const FACING_PLUS_X: i64 = 2;
    /// Against the skeleton's x axis.
    #[constant]
    const FACING_MINUS_X: i64 = 3;
    /// For a skeleton that lies on its side within its scene.
    #[constant]
    const FACING_PLUS_Y: i64 = 4;
    /// For a skeleton that lies on its side within its scene.
    #[constant]
    const FACING_MINUS_Y: i64 = 5;

    /// The bones in use for the head, the neck and the three spine joints. One that the rig lacks is -1.
    #[func]
    fn get_joint_bones(&mut self) -> PackedInt32Array {
        let roles =
            self.found().and_then(|found| Some(found.rig.as_ref()?.skeleton().roles)).unwrap_or_default();
        let mut bones = JOINTS.map(|(_, role)| roles[role].map_or(-1, |bone| bone as i32));
        // A short spine's bones come first, as they take the first of the spine's joint weights.
        bones[2..].sort_by_key(|&bone| bone < 0);
        bones.into()
    }

    #[func]
    fn set_character(&mut self, character: Variant) {
        let character = node_ref(&self.base(), "character", &character);
        if let Some(character) = character {
            self.character = character;
            self.link.set(None);
            self.base_mut().update_configuration_warnings();
        }
    }

    #[func]
    fn set_facing(&mut self, facing: i64) {
        if (Self::FACING_PLUS_Z..=Self::FACING_MINUS_Y).contains(&facing) {
            self.facing = facing;
        } else {
            godot_error!("{}: facing: {facing} is none of the FACING constants", describe(&self.base()));
        }
    }
}

impl CharacterRig for DemeanorSkeletonModifier3D {
    fn eyes_and_forward(&self, character: InstanceId) -> Option<EyesAndForward> {
        let skeleton = self.skeleton().filter(|_| self.link.is_to(character))?;
        let found =
            self.found.as_ref().filter(|found| found.rest.has_bones_of(&skeleton))?.rig.as_ref()?.skeleton();
        let head = found.roles[Role::Head]? as i32;
        let drawn = self.drawn_head.filter(|_| self.base().is_active());
        let head = drawn.unwrap_or_else(|| skeleton.get_bone_global_pose(head).origin);
        let (transform, forward) =
            (drawn_transform(&skeleton), self.given_facing().unwrap_or(to_vector3(found.forward)));
        Some(EyesAndForward { eyes: transform * head, forward: transform.basis * forward })
    }
}

impl DemeanorSkeletonModifier3D {
    fn skeleton(&self) -> Option<Gd<Skeleton3D>> {
        self.base()
            .get_skeleton()
            .filter(|skeleton| skeleton.is_inside_tree() && skeleton.get_bone_count() > 0)
    }

    fn given_facing(&self) -> Option<Vector3> {
        (self.facing != Self::FACING_PLUS_Z || !self.detect_facing).then(|| FACINGS[self.facing as usize])
    }

    fn settings(&self) -> Settings {
        let names =
            [&self.head_bone, &self.neck_bone, &self.upper_chest_bone, &self.chest_bone, &self.spine_bone];
        (names.map(GString::clone), self.given_facing())
    }

    fn search(&self, skeleton: &Gd<Skeleton3D>, rest: &RestPose) -> Result<Skeleton, String> {
        let ((names, facing), mut roles) = (self.settings(), Vec::new());
        for ((property, role), name) in JOINTS.into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
            // A short spine may have one bone in two of the properties. The higher role keeps it.
            let bone = Some(rest.find_chosen(property, &name.to_string())?);
            roles.push((role, bone.filter(|_| roles.iter().all(|&(_, taken)| taken != bone))));
        }
        let body =
            self.find_character().and_then(|character| character.get_parent()?.try_cast::<Node3D>().ok());
        let up = body.filter(|body| body.is_inside_tree()).map_or(Vec3::ZERO, |body| up_of(&body, skeleton));
        let forward = facing.map(to_vec3).unwrap_or_default();
        let def = SkeletonDef { bones: &rest.bones(), roles: &roles, up, forward, crown: 0.0 };
        let found = Skeleton::new(&def, AXES).map_err(|refusal| refusal.to_string())?;
        found.roles[Role::Head].map(|_| found).ok_or_else(|| "No head was found. Set head_bone.".into())
    }

    /// What it has found. It searches again if the skeleton or the settings have changed.
    fn found(&mut self) -> Option<&mut Found> {
        let (skeleton, settings) = (self.skeleton()?, self.settings());
        if !self
            .found
            .as_ref()
            .is_some_and(|found| found.rest.has_bones_of(&skeleton) && found.settings == settings)
        {
            let reentrant = self.base_mut();
            apply_pending_changes(&skeleton);
            drop(reentrant);
            let rest = RestPose::read(&skeleton);
            let described = self.search(&skeleton, &rest);
            let described = described.map_err(|error| godot_error!("{}: {error}", describe(&self.base())));
            let rig = described.ok().map(|described| Rig::without_acting(Arc::new(described)));
            self.found = Some(Found { rest, settings, rig, has_started: false });
        }
        self.found.as_mut()
    }

    fn count_frame(&mut self) {
        let this = self.to_gd();
        if let (true, Some(skeleton)) = (self.clock.count_frame(&this), self.skeleton()) {
            let reentrant = self.base_mut();
            apply_pending_changes(&skeleton);
            drop(reentrant);
            self.found.take_if(|found| found.rig.is_some() && !found.rest.is_current(&skeleton));
            self.found();
        }
    }

    fn find_character(&self) -> Option<Gd<DemeanorCharacter>> {
        self.character.get().or_else(|| DemeanorCharacter::find_above(&self.base()))
    }

    /// Its character. If it has none yet, it finds one and registers as its rig.
    fn attach(&mut self) -> Option<Gd<DemeanorCharacter>> {
        self.link.get().or_else(|| {
            let mut character = self.find_character()?;
            character.bind_mut().attach_rig::<Self>(self.base().instance_id());
            self.link.set(Some(&character));
            Some(character)
        })
    }

    fn cue(&mut self) -> Option<TimedCue> {
        let character = self.attach();
        if !self.link.was_found() {
            let this = self.to_gd();
            self.pushed.push_once(&this, NO_CHARACTER);
        }
        read_cue(&character?)
    }

    /// Poses the skeleton, and returns where that puts the head. It is `None` if the animation is left alone.
    fn pose(&mut self) -> Option<Vector3> {
        let mut skeleton = self.skeleton()?;
        self.writer.begin(&mut skeleton);
        self.found();
        let TimedCue { cue, world_time } = self.cue()?;
        let seconds = self.clock.take_seconds(world_time);
        let Found { rig: Some(rig), has_started, .. } = self.found.as_mut()? else { return None };
        if std::mem::replace(has_started, true) && rig.may_skip(&cue) {
            return None;
        }
        let lean = if self.lean_degrees.is_finite() { self.lean_degrees } else { 0.0 };
        rig.lean_degrees = lean.clamp(-MOST_LEAN_DEGREES, MOST_LEAN_DEGREES);
        self.writer.pose(&mut skeleton, rig, &cue, seconds).ok()?;
        Some(skeleton.get_bone_global_pose(rig.skeleton().roles[Role::Head]? as i32).origin)
    }
}
