//! The calls that a character hands to its NPC.

use godot::prelude::*;

use super::DemeanorCharacter;
use crate::convert::{Optional, wrong_type};
use crate::nodes::describe;
use crate::npc::DemeanorNpc;

#[godot_api(secondary)]
impl DemeanorCharacter {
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
    fn get_look_rotation_2d(&self, node: Variant) -> f32 {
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
}
