//! `DemeanorCharacter`: its properties, its signals, and the calls that it hands to its NPC.

mod animation;
mod body;
mod membership;
mod motion;
pub mod rig;
mod sprite;
mod warnings;

use demeanor::world::{Expression, Id, SteeringReading, Town};
use godot::classes::AnimationTree;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::convert::{Optional, name, node_ref, script_id, to_2d, to_vector3, wrong_type};
use crate::nodes::{NodeRef, describe, in_editor};
use crate::npc::DemeanorNpc;
use crate::personality::DemeanorPersonality;
use crate::world::DemeanorWorld;
use crate::world::member::NpcTransfer;
use motion::Motion;
use rig::RigRef;
use sprite::FoundSprite;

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
    #[init(val = true)]
    auto_tick: bool,

    /// The height of a 3D body's eyes above its origin. A `DemeanorActing3D`, a modifier or `head` takes its place.
    #[export_group(name = "Body")]
    #[export(range = (0.0, 3.0, 0.01, or_greater, or_less, suffix = "m"))]
    #[init(val = 1.6)]
    eye_height: f32,
    /// A 3D or 2D node at its eyes.
    #[export]
    #[var(set)]
    head: NodeRef<Node>,
    /// Where its parent faces, in the parent's axes. Zero is -z in 3D and +x in 2D.
    /// A `DemeanorActing3D` or a `DemeanorSkeletonModifier3D` takes its place.
    #[export]
    forward_axis: Vector3,
    /// The picture of a 2D body. While `flip_h` or a negative x scale mirrors it, the character faces the other way.
    /// With none, and no `forward_axis`, it is the body's first sprite.
    #[export]
    #[var(set)]
    sprite: NodeRef<Node2D>,
    /// The global direction in which it means to move, with z = 0 in 2D. While that is zero, its parent's motion counts.
    #[var]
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
    /// The nodes that can say where its head is and which way it faces, oldest first.
    rigs: Vec<RigRef>,
    motion: Motion,
    found_sprite: FoundSprite,
    /// The errors that it has pushed, so that a lasting one is not repeated every frame.
    reported: Vec<String>,
    base: Base<Node>,
}

#[godot_api]
impl INode for DemeanorCharacter {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => self.join_world(),
            NodeNotification::EXIT_TREE => self.clear_body(),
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

    /// Does an action of the config to it, such as `steal_item`. `source` is the node that did it, or a position.
    /// `scale` lies from 0 to 4.
    #[func]
    fn feed_action(
        &self,
        action: StringName,
        #[opt(default = &Optional::default())] source: Optional,
        #[opt(default = 1.0)] scale: f32,
    ) {
        self.with_npc("feed_action", |npc| npc.feed_action(action, source, scale));
    }

    /// Raises an emotion once, by an intensity from 0 to 1. Repeats add up, so do not call it every frame.
    #[func]
    fn feel(
        &self,
        emotion: StringName,
        intensity: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.with_npc("feel", |npc| npc.feel(emotion, intensity, source));
    }

    /// Raises an emotion to an intensity, and no further. Call it every frame while its cause lasts.
    #[func]
    fn sustain(
        &self,
        emotion: StringName,
        intensity: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.with_npc("sustain", |npc| npc.sustain(emotion, intensity, source));
    }

    /// Says what has its attention, until that is replaced or cleared. It moves the body and not the feelings.
    /// `valence` lies from -1, threatening, to 1. With a `magnitude` of 0, it merely looks.
    #[func]
    fn perceive(
        &self,
        valence: f32,
        magnitude: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.with_npc("perceive", |npc| npc.perceive(valence, magnitude, source));
    }

    /// Ends what `perceive` began.
    #[func]
    fn clear_perception(&self) {
        self.with_npc("clear_perception", DemeanorNpc::clear_perception);
    }

    /// It meets someone, and feels again its strongest memory of them.
    #[func]
    fn meet(&self, who: Variant) {
        self.with_npc("meet", |npc| npc.meet(who));
    }

    /// What it thinks of someone, from -1 to 1.
    #[func]
    fn get_attitude(&self, toward: Variant) -> f32 {
        self.with_npc("get_attitude", |npc| npc.get_attitude(toward))
    }

    /// How it stands toward someone: its `liking`, `fear`, `trust` and `familiarity`.
    #[func]
    fn get_stance(&self, toward: Variant) -> VarDictionary {
        self.with_npc("get_stance", |npc| npc.get_stance(toward))
    }

    /// Its attitude to someone in a word: `hostile`, `cold`, `neutral`, `warm` or `friendly`.
    #[func]
    fn get_band(&self, toward: Variant) -> StringName {
        self.with_npc("get_band", |npc| npc.get_band(toward))
    }

    /// How it feels and why, and what it thinks of someone, in English with a sentence on each line. The least
    /// important are left out to fit `max_bytes`, unless that is 0.
    #[func]
    fn describe(
        &self,
        #[opt(default = &Optional::default())] toward: Optional,
        #[opt(default = 0)] max_bytes: i64,
    ) -> GString {
        self.with_npc("describe", |npc| npc.describe(toward, max_bytes))
    }

    /// What `describe` says, as JSON.
    #[func]
    fn describe_json(
        &self,
        #[opt(default = &Optional::default())] toward: Optional,
        #[opt(default = 0)] max_bytes: i64,
    ) -> GString {
        self.with_npc("describe_json", |npc| npc.describe_json(toward, max_bytes))
    }

    /// The event behind its feeling, as `DemeanorNpc.get_feeling_cause` gives it.
    #[func]
    fn get_feeling_cause(&self) -> VarDictionary {
        self.with_npc("get_feeling_cause", DemeanorNpc::get_feeling_cause)
    }

    /// Gives it a behaviour tree of the config, and aborts the one that it was running.
    #[func]
    fn start_tree(&self, tree: StringName, #[opt(default = &Optional::default())] partner: Optional) {
        self.with_npc("start_tree", |npc| npc.start_tree(tree, partner));
    }

    /// Suspends its behaviour tree until another has ended, as for a conversation.
    #[func]
    fn push_tree(&self, tree: StringName, #[opt(default = &Optional::default())] partner: Optional) {
        self.with_npc("push_tree", |npc| npc.push_tree(tree, partner));
    }

    /// Aborts only its running tree, so that the one suspended under it resumes.
    #[func]
    fn pop_tree(&self) {
        self.with_npc("pop_tree", DemeanorNpc::pop_tree);
    }

    /// Aborts its behaviour tree, if one is running, and any that are suspended under it.
    #[func]
    fn stop_tree(&self) {
        self.with_npc("stop_tree", DemeanorNpc::stop_tree);
    }

    /// Reports that a task has ended.
    #[func]
    fn report_task(&self, ticket: i64, #[opt(default = true)] succeeded: bool) {
        self.with_npc("report_task", |npc| npc.report_task(ticket, succeeded));
    }

    /// Answers a dialogue with the index of a choice.
    #[func]
    fn choose(&self, ticket: i64, choice: i64) {
        self.with_npc("choose", |npc| npc.choose(ticket, choice));
    }

    /// Whether a task or a dialogue still awaits its answer. Ask after an `await`, as it may have been aborted.
    #[func]
    fn is_waiting_on(&self, ticket: i64) -> bool {
        self.handle.as_ref().is_some_and(|npc| npc.bind().is_waiting_on(ticket))
    }

    /// The `rotation` that makes a node of its 2D body, such as a head, follow the gaze. It is 0 at rest, and is right
    /// whether or not the body is flipped.
    #[func]
    fn get_look_rotation_2d(&mut self, node: Variant) -> f32 {
        let Ok(node) = node.try_to::<Gd<Node2D>>() else {
            godot_error!(
                "{}: get_look_rotation_2d: {}",
                describe(&self.base()),
                wrong_type("node", "a Node2D", &node)
            );
            return 0.0;
        };
        self.look_rotation(&node).unwrap_or_default()
    }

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
    fn set_head(&mut self, head: Variant) {
        let head = node_ref(&self.base(), "head", &head);
        if let Some(head) = head {
            self.head = head;
            self.base_mut().update_configuration_warnings();
        }
    }

    #[func]
    fn set_sprite(&mut self, sprite: Variant) {
        let sprite = node_ref(&self.base(), "sprite", &sprite);
        sprite.into_iter().for_each(|sprite| self.sprite = sprite);
    }

    #[func]
    fn set_animation_tree(&mut self, tree: Variant) {
        let tree = node_ref(&self.base(), "animation_tree", &tree);
        if let Some(tree) = tree {
            self.animation_tree = tree;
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
        self.name_or_neutral(DemeanorNpc::get_feeling)
    }

    #[func]
    fn get_feeling_family(&self) -> StringName {
        self.name_or_neutral(DemeanorNpc::get_feeling_family)
    }

    #[func]
    fn get_feeling_magnitude(&self) -> f32 {
        self.expression().feeling_magnitude
    }

    #[func]
    fn get_mood(&self) -> StringName {
        self.name_or_neutral(DemeanorNpc::get_mood)
    }

    #[func]
    fn get_speed_multiplier(&self) -> f32 {
        self.expression().speed_multiplier
    }

    #[func]
    fn get_steering_direction(&self) -> Vector3 {
        to_vector3(self.steering().direction)
    }

    #[func]
    fn get_steering_direction_2d(&self) -> Vector2 {
        to_2d(self.get_steering_direction())
    }

    #[func]
    fn get_steering_urgency(&self) -> f32 {
        self.steering().urgency
    }

    #[func]
    fn get_steering_intent(&self) -> StringName {
        name(self.steering().intent)
    }
}

impl DemeanorCharacter {
    /// Runs `work` on its NPC, or pushes an error if it has none yet.
    fn with_npc<T: Default>(&self, method: &str, work: impl FnOnce(&DemeanorNpc) -> T) -> T {
        let Some(npc) = &self.handle else {
            godot_error!(
                "{}: {method}: it has no NPC until it enters the tree of a running game",
                describe(&self.base())
            );
            return T::default();
        };
        work(&npc.bind())
    }

    fn expression(&self) -> Expression {
        self.handle
            .as_ref()
            .and_then(|npc| npc.bind().call_silently(|world, npc| world.expression(npc)))
            .unwrap_or(Expression::RESTING)
    }

    fn steering(&self) -> SteeringReading {
        self.handle
            .as_ref()
            .and_then(|npc| npc.bind().call_silently(|world, npc| Town(world).steering(npc)))
            .unwrap_or_default()
    }

    fn name_or_neutral(&self, read: fn(&DemeanorNpc) -> StringName) -> StringName {
        self.handle
            .as_ref()
            .filter(|_| self.transfer.is_none())
            .map_or_else(|| "neutral".into(), |npc| read(&npc.bind()))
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
