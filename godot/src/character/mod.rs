//! `DemeanorCharacter`: its properties and its signals.

mod animation;
mod body;
mod calls;
mod membership;
mod motion;
pub mod rig;
mod sprite;
mod tracker;
mod warnings;

use std::rc::Rc;

use demeanor::world::{Id, Town};
use godot::classes::AnimationTree;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::convert::{node_ref, script_id};
use crate::nodes::{NodeRef, describe, in_editor};
use crate::npc::DemeanorNpc;
use crate::personality::DemeanorPersonality;
use crate::world::DemeanorWorld;
use crate::world::member::NpcTransfer;
use tracker::BodyTracker;

/// Gives its parent, any 3D or 2D body, feelings, a mood, memories and a behaviour tree.
///
/// It has the most used methods, and `npc` has all of them. It follows its parent's position, and those of the nodes
/// that are named as sources. It keeps its NPC when it is reparented. It is in the group `demeanor_characters`.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct DemeanorCharacter {
    /// An archetype of the world's config, or empty for the default. It is fixed once the NPC exists.
    #[export]
    #[var(set)]
    archetype: StringName,
    /// The id by which others remember it and a save finds it. With 0, one is made from its parent's path,
    /// and reads back here. It is fixed once the NPC exists.
    #[export]
    #[var(get, set)]
    id: i64,
    /// What `describe` calls it. A load keeps it, and it goes along to another world.
    #[export]
    #[var(get, set)]
    display_name: GString,
    /// Its own traits, in place of its archetype's.
    #[export]
    #[var(set)]
    personality: Option<Gd<DemeanorPersonality>>,
    /// Whether the NPC stays in the world when this node is freed, for the next character with its id.
    #[export]
    persistent: bool,
    /// Whether its behaviour tree is ticked at each step.
    #[export]
    #[var(set)]
    #[init(val = true)]
    auto_tick: bool,

    /// The height of a 3D body's eyes above its origin. A `DemeanorActing3D`, a modifier or `head` takes its place.
    #[export_group(name = "Body")]
    #[export(range = (0.0, 3.0, 0.01, or_greater, or_less, suffix = "m"))]
    #[var(set)]
    #[init(val = 1.6)]
    eye_height: f32,
    /// A 3D or 2D node at its eyes.
    #[export]
    #[var(set)]
    head: NodeRef<Node>,
    /// Where its parent faces, in the parent's axes. Zero is -z in 3D and +x in 2D.
    /// A `DemeanorActing3D` or a `DemeanorSkeletonModifier3D` takes its place.
    #[export]
    #[var(set)]
    forward_axis: Vector3,
    /// The picture of a 2D body. While `flip_h` or a negative x scale mirrors it, the character faces the other way.
    /// With none, and no `forward_axis`, it is the body's first sprite.
    #[export]
    #[var(set)]
    sprite: NodeRef<Node2D>,
    /// The global direction in which it means to move, with z = 0 in 2D. While that is zero, its parent's motion counts.
    #[var(set)]
    intended_movement: Vector3,

    /// The tree whose parameters it sets at each step.
    #[export_group(name = "Animation")]
    #[export]
    #[var(set)]
    animation_tree: NodeRef<AnimationTree>,
    /// The position of a 2D blend space: x is the mood, from -1 to 1, and y the magnitude, from 0 to 1. Empty for none.
    #[export]
    #[init(val = "parameters/Posture/blend_position".into())]
    posture_parameter: StringName,
    /// The amount of the node that adds or blends that posture in. Empty for none.
    #[export]
    #[init(val = "parameters/PostureWeight/add_amount".into())]
    posture_weight_parameter: StringName,
    /// A parameter that takes the speed multiplier, such as a time scale's. Empty for none.
    #[export]
    speed_parameter: StringName,

    /// Its NPC. It is null until the character has entered the tree.
    #[var(get, no_set)]
    npc: PhantomVar<Option<Gd<DemeanorNpc>>>,
    /// Its NPC's world.
    #[var(get, no_set)]
    world: PhantomVar<Option<Gd<DemeanorWorld>>>,
    /// What it feels at this moment, such as `terror`, or `neutral`.
    #[var(get, no_set)]
    feeling: PhantomVar<StringName>,
    /// `joy`, `sadness`, `anger`, `fear`, `disgust`, `anticipation`, `surprise` or `neutral`.
    #[var(get, no_set)]
    feeling_family: PhantomVar<StringName>,
    /// From 0, at rest, to 1.
    #[var(get, no_set)]
    feeling_magnitude: PhantomVar<f32>,
    /// The mood, which lasts for minutes, such as `anxious`, or `neutral`.
    #[var(get, no_set)]
    mood: PhantomVar<StringName>,
    /// What to multiply its speed by: exactly 1 at rest.
    #[var(get, no_set)]
    speed_multiplier: PhantomVar<f32>,
    /// The level, global unit vector along which its feeling would have it move, or zero. The game does the moving.
    /// It needs `steering` in the config, as in the town preset.
    #[var(get, no_set)]
    steering_direction: PhantomVar<Vector3>,
    /// `steering_direction` in a 2D world.
    #[var(get, no_set)]
    steering_direction_2d: PhantomVar<Vector2>,
    /// How much it wants to move that way, from 0 to 1.
    #[var(get, no_set)]
    steering_urgency: PhantomVar<f32>,
    /// `stay`, `flee`, `keep_away` or `approach`.
    #[var(get, no_set)]
    steering_intent: PhantomVar<StringName>,

    /// The object for its NPC, from when it first enters the tree. The same object follows it from world to world.
    handle: Option<Gd<DemeanorNpc>>,
    /// Its id in its first world. It has that id in every world where the id is free.
    original_id: Option<Id>,
    /// Its id in its present world.
    current_id: Option<Id>,
    /// Its NPC, from when its world is freed until it joins another.
    transfer: Option<NpcTransfer>,
    /// Shared with its world, which reads the body through it.
    tracker: Rc<BodyTracker>,
    /// The errors that it has pushed, so that a lasting one is not repeated every frame.
    reported: Vec<String>,
    base: Base<Node>,
}

#[godot_api]
impl INode for DemeanorCharacter {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => self.join_tree(),
            NodeNotification::EXIT_TREE => self.leave_tree(),
            NodeNotification::PREDELETE => self.leave_world(),
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        self.add_hints(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings()
    }
}

#[godot_api]
impl DemeanorCharacter {
    /// Its feeling has a new name. `toward` is the id of whoever caused it, or 0: see `DemeanorWorld.find_actor`.
    #[signal]
    fn feeling_changed(feeling: StringName, previous: StringName, toward: i64);
    /// Its mood has a new name or a new strength.
    #[signal]
    fn mood_changed(mood: StringName, previous: StringName, strength: StringName);
    /// Its tree says a line. Translate it by `key`.
    #[signal]
    fn line_spoken(text: GString, key: StringName);
    /// Its tree asks the game to do something. Call `report_task` with the ticket when that has ended.
    #[signal]
    fn task_started(task: StringName, argument: f32, ticket: i64);
    /// The game is to drop a task, and report nothing.
    #[signal]
    fn task_aborted(task: StringName, ticket: i64);
    /// Its tree offers choices. Call `choose` with the ticket and an index.
    #[signal]
    fn dialogue_started(choices: PackedStringArray, keys: PackedStringArray, ticket: i64);
    /// The choices are withdrawn.
    #[signal]
    fn dialogue_aborted(ticket: i64);
    /// Its tree has `succeeded`, `failed` or been `aborted`.
    #[signal]
    fn tree_ended(tree: StringName, state: StringName);
    /// It has seen a deed, been told of it, or learnt who did it. `memory` is as in `DemeanorNpc.get_memories`, and
    /// `teller` is the id of the NPC that told it, or 0. It needs `events.deeds` in the config, as in the town preset.
    #[signal]
    fn deed_learnt(memory: VarDictionary, teller: i64);
    /// Its attitude to someone has moved into another band: see `get_band`. It needs `events.attitudes`.
    #[signal]
    fn attitude_changed(toward: i64, band: StringName, previous: StringName, attitude: f32);
    /// It has heard a deed that it did not see. `place` is global, with z = 0 in 2D. It needs `events.sounds`.
    #[signal]
    fn sound_heard(action: StringName, place: Vector3, volume: f32);
    /// Someone has come into its view. It needs `events.noticing`, which the town preset leaves off.
    #[signal]
    fn someone_noticed(who: i64);

    #[func]
    fn set_archetype(&mut self, archetype: StringName) {
        if archetype != self.archetype && self.check_no_npc_yet("archetype") {
            self.archetype = archetype;
            self.base_mut().update_configuration_warnings();
        }
    }

    #[func]
    fn get_id(&self) -> i64 {
        self.current_id.map_or(self.id, script_id)
    }

    #[func]
    fn set_id(&mut self, id: i64) {
        if id != self.get_id() && self.check_no_npc_yet("id") {
            self.id = id;
            self.base_mut().update_configuration_warnings();
        }
    }

    #[func]
    fn get_display_name(&self) -> GString {
        let in_world = self.handle.as_ref().filter(|_| self.transfer.is_none()).zip(self.current_id);
        in_world
            .and_then(|(npc, id)| npc.bind().call_silently(|world, _| Ok(Town(world).name(id).into())))
            .unwrap_or_else(|| self.display_name.clone())
    }

    #[func]
    fn set_display_name(&mut self, display_name: GString) {
        let (text, caller) = (display_name.to_string(), describe(&self.base()));
        if let Some(transfer) = &mut self.transfer {
            transfer.names.iter_mut().take(1).for_each(|(_, own)| own.clone_from(&text));
        } else if let Some((mut world, id)) = self.get_world().zip(self.current_id)
            && !world.bind_mut().set_display_name(Some(&|| caller.clone()), "display_name", id, &text)
        {
            return;
        }
        self.display_name = display_name;
    }

    #[func]
    fn set_personality(&mut self, personality: Option<Gd<DemeanorPersonality>>) {
        let npc = self.handle.as_ref().filter(|_| personality.is_some() && self.transfer.is_none());
        if npc.is_none_or(|npc| npc.bind().try_set_personality(personality.clone())) {
            self.personality = personality;
        }
    }

    #[func]
    fn set_auto_tick(&mut self, auto_tick: bool) {
        self.auto_tick = auto_tick;
        self.update_tracker();
    }

    #[func]
    fn set_eye_height(&mut self, eye_height: f32) {
        self.eye_height = eye_height;
        self.update_tracker();
    }

    #[func]
    fn set_forward_axis(&mut self, forward_axis: Vector3) {
        self.forward_axis = forward_axis;
        self.update_tracker();
    }

    #[func]
    fn set_intended_movement(&mut self, intended_movement: Vector3) {
        self.intended_movement = intended_movement;
        self.update_tracker();
    }

    #[func]
    fn set_head(&mut self, head: Variant) {
        let head = node_ref(&self.base(), "head", &head);
        if let Some(head) = head {
            self.head = head;
            self.update_tracker();
            self.base_mut().update_configuration_warnings();
        }
    }

    #[func]
    fn set_sprite(&mut self, sprite: Variant) {
        let sprite = node_ref(&self.base(), "sprite", &sprite);
        sprite.into_iter().for_each(|sprite| self.sprite = sprite);
        self.update_tracker();
    }

    #[func]
    fn set_animation_tree(&mut self, tree: Variant) {
        let tree = node_ref(&self.base(), "animation_tree", &tree);
        if let Some(tree) = tree {
            self.animation_tree = tree;
            self.update_tracker();
            self.base_mut().update_configuration_warnings();
        }
    }

    #[func]
    pub fn get_npc(&self) -> Option<Gd<DemeanorNpc>> {
        self.handle.clone()
    }

    #[func]
    fn get_world(&self) -> Option<Gd<DemeanorWorld>> {
        self.handle.as_ref()?.bind().get_world()
    }

    #[func]
    fn get_feeling(&self) -> StringName {
        self.silent_npc().get_feeling()
    }

    #[func]
    fn get_feeling_family(&self) -> StringName {
        self.silent_npc().get_feeling_family()
    }

    #[func]
    fn get_feeling_magnitude(&self) -> f32 {
        self.silent_npc().get_feeling_magnitude()
    }

    #[func]
    fn get_mood(&self) -> StringName {
        self.silent_npc().get_mood()
    }

    #[func]
    fn get_speed_multiplier(&self) -> f32 {
        self.silent_npc().get_speed_multiplier()
    }

    #[func]
    fn get_steering_direction(&self) -> Vector3 {
        self.silent_npc().get_steering_direction()
    }

    #[func]
    fn get_steering_direction_2d(&self) -> Vector2 {
        self.silent_npc().get_steering_direction_2d()
    }

    #[func]
    fn get_steering_urgency(&self) -> f32 {
        self.silent_npc().get_steering_urgency()
    }

    #[func]
    fn get_steering_intent(&self) -> StringName {
        self.silent_npc().get_steering_intent()
    }
}

impl DemeanorCharacter {
    /// Its NPC for reading. Where there is none, that gives the values at rest and pushes no error.
    fn silent_npc(&self) -> DemeanorNpc {
        self.handle.as_ref().map(|npc| npc.bind().silent()).unwrap_or_default()
    }

    /// Whether a property that is fixed once the NPC exists may still change. If not, it pushes an error.
    fn check_no_npc_yet(&self, property: &str) -> bool {
        if self.current_id.is_some() {
            godot_error!(
                "{}: {property} is fixed once the NPC exists; set it before adding the node to the tree",
                describe(&self.base())
            );
        }
        self.current_id.is_none()
    }

    fn report_once(&mut self, error: String) {
        if !self.reported.contains(&error) {
            godot_error!("{}: {error}", describe(&self.base()));
            self.reported.push(error);
        }
    }
}
