//! `DemeanorSkeletonModifier3D`: its properties, and how it finds its character and its bones.

mod aim;
mod chain;
mod pose;

use godot::classes::notify::Node3DNotification;
use godot::classes::{ISkeletonModifier3D, SkeletonModifier3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::character::DemeanorCharacter;
use crate::character::rig::{CharacterRig, EyesAndForward};
use crate::convert::{node_ref, strings, to_vector3};
use crate::editor::suggest;
use crate::nodes::{NodeRef, describe, in_editor, live_object};
use chain::{Chain, bone_names};
use pose::{PoseInput, Rig};

const AXES: [Vector3; 6] =
    [Vector3::BACK, Vector3::FORWARD, Vector3::RIGHT, Vector3::LEFT, Vector3::UP, Vector3::DOWN];
const NO_CHARACTER: &str = "It has no DemeanorCharacter. Add one under the body, or set character.";

/// Shows a `DemeanorCharacter` on a skeleton: gaze, lean, torso swing and tremble, on top of the animation.
///
/// Put it under the `Skeleton3D`. It finds the character, the head and the spine by itself, and tells the character
/// where the head is and which way the body faces.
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
    /// How far the spine recoils, slumps or straightens with the posture. Set it to 0 if an `AnimationTree` has poses.
    #[export(range = (0.0, 45.0, 0.5, degrees))]
    #[init(val = 20.0)]
    lean_degrees: f32,
    /// If empty, the first bone whose name ends in "head".
    #[export_group(name = "Bones")]
    #[export]
    head_bone: GString,
    /// If empty, the head's parent.
    #[export]
    neck_bone: GString,
    /// If empty, the next bone down, short of the hips.
    #[export]
    upper_chest_bone: GString,
    /// If empty, the next bone down, short of the hips.
    #[export]
    chest_bone: GString,
    /// If empty, the next bone down, short of the hips. The lowest of the five trembles and swings.
    #[export]
    spine_bone: GString,

    /// The character that it is attached to as a rig.
    found_character: Option<InstanceId>,
    /// The result of the last search for bones, which is repeated when its key changes.
    bones: Option<(Key, Option<Chain>)>,
    /// Where it last posed the head, in the skeleton's space. By the next step the skeleton has undone that.
    drawn_head: Option<Vector3>,
    reported_no_character: bool,
    base: Base<SkeletonModifier3D>,
}

/// What a search for bones depends on: the skeleton, its version, and the bone names that the user set.
type Key = (InstanceId, u64, [GString; 5]);

#[godot_api]
impl ISkeletonModifier3D for DemeanorSkeletonModifier3D {
    fn process_modification(&mut self) {
        if in_editor() {
            return;
        }
        let posing = self.rig().zip(self.pose_input().filter(|input| !input.is_resting()));
        // A skeleton is drawn again only if a pose was set, so with no animation our last one would stay.
        if self.drawn_head.take().is_some()
            && let Some(mut skeleton) =
                self.base().get_skeleton().filter(|skeleton| skeleton.get_bone_count() > 0)
        {
            let rotation = skeleton.get_bone_pose_rotation(0);
            skeleton.set_bone_pose_rotation(0, rotation);
        }
        if let Some((mut rig, input)) = posing {
            rig.apply(&input, if self.lean_degrees.is_finite() { self.lean_degrees } else { 0.0 });
            self.drawn_head = Some(rig.skeleton.get_bone_global_pose(rig.chain.head()).origin);
        }
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::READY if !in_editor() => drop((self.attach(), self.rig())),
            Node3DNotification::EXIT_TREE => {
                (self.found_character, self.drawn_head) = (None, None);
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
        let bones = self
            .base()
            .get_skeleton()
            .and_then(|skeleton| Chain::find(&skeleton, self.bone_properties()).err());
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
        self.rig().map(|rig| rig.chain.0).unwrap_or_default().map(|bone| bone.unwrap_or(-1)).into()
    }

    #[func]
    fn set_character(&mut self, character: Variant) {
        let character = node_ref(&self.base(), "character", &character);
        if let Some(character) = character {
            (self.character, self.found_character) = (character, None);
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
        let skeleton = self.base().get_skeleton().filter(|_| self.found_character == Some(character))?;
        let ((_, version, _), chain) = self.bones.as_ref().filter(|_| skeleton.is_inside_tree())?;
        let head = chain.filter(|_| *version == skeleton.get_version())?.head();
        let drawn = self.drawn_head.filter(|_| self.base().is_active());
        let head = drawn.unwrap_or_else(|| skeleton.get_bone_global_pose(head).origin);
        let transform = skeleton.get_global_transform();
        Some(EyesAndForward { eyes: transform * head, forward: transform.basis * AXES[self.facing as usize] })
    }
}

impl DemeanorSkeletonModifier3D {
    /// Each joint's property, and the bone name that the user set in it.
    fn bone_properties(&self) -> [(&'static str, &GString); 5] {
        [
            ("head_bone", &self.head_bone),
            ("neck_bone", &self.neck_bone),
            ("upper_chest_bone", &self.upper_chest_bone),
            ("chest_bone", &self.chest_bone),
            ("spine_bone", &self.spine_bone),
        ]
    }

    /// The skeleton with its bones. It searches for them again if the skeleton or the bone properties have changed.
    fn rig(&mut self) -> Option<Rig> {
        let skeleton = self.base().get_skeleton().filter(|skeleton| skeleton.get_bone_count() > 0)?;
        // A skeleton raises its version only when it next sorts its bones, which makes it emit signals.
        let reentrant = self.base_mut();
        skeleton.get_parentless_bones();
        drop(reentrant);
        let key = (
            skeleton.instance_id(),
            skeleton.get_version(),
            self.bone_properties().map(|(_, name)| name.clone()),
        );
        if self.bones.as_ref().is_none_or(|(known, _)| *known != key) {
            let found = Chain::find(&skeleton, self.bone_properties());
            let found = found.map_err(|error| godot_error!("{}: {error}", describe(&self.base())));
            self.bones = Some((key, found.ok()));
        }
        Some(Rig { skeleton, chain: self.bones.as_ref()?.1?, facing: AXES[self.facing as usize] })
    }

    fn find_character(&self) -> Option<Gd<DemeanorCharacter>> {
        self.character.get().or_else(|| DemeanorCharacter::find_above(&self.base()))
    }

    /// Its character. If it has none yet, it finds one and registers as its rig.
    fn attach(&mut self) -> Option<Gd<DemeanorCharacter>> {
        self.found_character.and_then(live_object).or_else(|| {
            let mut character = self.find_character()?;
            character.bind_mut().attach_rig::<Self>(self.base().instance_id());
            self.found_character = Some(character.instance_id());
            Some(character)
        })
    }

    /// Reads what its character is expressing.
    fn pose_input(&mut self) -> Option<PoseInput> {
        let had_character = self.found_character.is_some();
        let Some(character) = self.attach() else {
            if !had_character && !std::mem::replace(&mut self.reported_no_character, true) {
                godot_error!("{}: {NO_CHARACTER}", describe(&self.base()));
            }
            return None;
        };
        let npc = character.bind().get_npc()?;
        npc.bind().call_silently(|world, npc| {
            let (look_direction, joint_weights) =
                (to_vector3(world.look_direction(npc)?), world.joint_weights(npc)?);
            Ok(PoseInput { expression: world.expression(npc)?, look_direction, joint_weights })
        })
    }
}
