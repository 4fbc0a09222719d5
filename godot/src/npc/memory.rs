//! What an NPC remembers, likes and wants, and why it feels as it does.

use demeanor::world::World;
use godot::prelude::*;

use super::DemeanorNpc;
use crate::convert::{Optional, count, memory, stance};

#[godot_api(secondary)]
impl DemeanorNpc {
    /// The NPC meets someone, and feels what they stir: a memory, a fear of them, or a strong attitude.
    /// Calling it again adds nothing.
    #[func]
    pub fn meet(&self, who: Variant) {
        self.call("meet", |world, registry, npc| world.meet(npc, registry.source("who", &who)?));
    }

    /// What the NPC thinks of someone, from -1 to 1: its liking, and what it remembers. Prices should follow this.
    #[func]
    pub fn get_attitude(&self, toward: Variant) -> f32 {
        self.call("get_attitude", |world, registry, npc| world.attitude(npc, registry.id("toward", &toward)?))
            .unwrap_or_default()
    }

    /// How the NPC stands toward someone. It has `liking` and `trust`, from -1 to 1, and `fear` and `familiarity`, from
    /// 0 to 1.
    #[func]
    pub fn get_stance(&self, toward: Variant) -> VarDictionary {
        let read = self
            .call("get_stance", |world, registry, npc| world.stance(npc, registry.id("toward", &toward)?));
        stance(&read.unwrap_or_default())
    }

    /// Its memories, strongest first. Each has `actor`, `victim`, `action`, `emotion`, `strength`, `origin`,
    /// `long_term`, `times`, `retellings` and `age_seconds`.
    #[func]
    fn get_memories(&self) -> Array<VarDictionary> {
        self.query("get_memories", |world, npc| {
            Ok(world.memories(npc)?.iter().map(|each| memory(world, each)).collect())
        })
        .unwrap_or_default()
    }

    /// Erases all that the NPC remembers someone doing, and its relationship with them.
    #[func]
    fn forget(&self, who: Variant) {
        self.call("forget", |world, registry, npc| world.forget(npc, registry.id("who", &who)?));
    }

    /// The NPC sees a deed. It reacts by its attitude to the victim, and remembers the doer.
    #[func]
    fn witness(
        &self,
        action: StringName,
        doer: Variant,
        #[opt(default = &Optional::default())] victim: Optional,
        #[opt(default = 1.0)] scale: f32,
    ) {
        self.call("witness", |world, registry, npc| {
            world.witness(npc, &registry.deed(world, &action, (&doer, &victim.0), scale)?)
        });
    }

    /// The NPC hears of a fresh deed from someone who is no NPC, such as the player.
    #[func]
    fn hear(
        &self,
        action: StringName,
        doer: Variant,
        #[opt(default = &Optional::default())] victim: Optional,
        #[opt(default = 1.0)] scale: f32,
    ) {
        self.call("hear", |world, registry, npc| {
            world.hear(npc, &registry.deed(world, &action, (&doer, &victim.0), scale)?)
        });
    }

    /// Tells another NPC the most striking deed that is news to it, by anyone or by `about`. It returns the memory that
    /// the listener made of it, which is empty if there was nothing to tell.
    #[func]
    fn gossip(
        &self,
        listener: Variant,
        #[opt(default = &Optional::default())] about: Optional,
    ) -> VarDictionary {
        let told = self.call("gossip", |world, registry, npc| {
            let listener = world.find_npc(registry.id("listener", &listener)?)?;
            Ok(world
                .gossip(npc, listener, registry.id("about", &about.0)?)?
                .map(|story| memory(world, &story)))
        });
        told.flatten().unwrap_or_default()
    }

    /// Gives the NPC a liking of its own for someone, from -1 to 1, in place of its faction's.
    #[func]
    fn set_liking(&self, toward: Variant, liking: f32) {
        self.call("set_liking", |world, registry, npc| {
            world.set_liking(npc, registry.id("toward", &toward)?, Some(liking))
        });
    }

    /// Returns the NPC to its faction's liking for someone.
    #[func]
    fn clear_liking(&self, toward: Variant) {
        self.call("clear_liking", |world, registry, npc| {
            world.set_liking(npc, registry.id("toward", &toward)?, None)
        });
    }

    /// The NPC's liking for someone, from -1 to 1: its attitude without the effect of its memories.
    #[func]
    fn get_liking(&self, toward: Variant) -> f32 {
        self.call("get_liking", |world, registry, npc| world.liking(npc, registry.id("toward", &toward)?))
            .unwrap_or_default()
    }

    /// Gives the NPC a goal, or changes it. `utility` runs from -1, dreaded, to 1, wanted. A maintenance goal never ends.
    #[func]
    fn set_goal(&self, goal: StringName, utility: f32, #[opt(default = false)] maintenance: bool) {
        self.call("set_goal", |world, _, npc| {
            let goal = world.define_goal(&goal.to_string())?;
            world.set_goal(npc, goal, utility, maintenance)
        });
    }

    /// Takes a goal from the NPC, if it has it.
    #[func]
    fn remove_goal(&self, goal: StringName) {
        self.call("remove_goal", |world, _, npc| world.remove_goal(npc, world.find_goal(&goal.to_string())?));
    }

    /// Its goals. Each has `goal`, `utility`, `likelihood` and `maintenance`.
    #[func]
    fn get_goals(&self) -> Array<VarDictionary> {
        let goals = self.query("get_goals", |world, npc| {
            let goals = world.goals(npc)?.into_iter().map(|(goal, stake)| {
                Ok(vdict! {
                    "goal" => &StringName::from(world.goal_name(goal)?),
                    "utility" => stake.utility,
                    "likelihood" => stake.likelihood,
                    "maintenance" => stake.maintenance,
                })
            });
            goals.collect()
        });
        goals.unwrap_or_default()
    }

    /// Keeps the NPC's last `capacity` events, up to 4096. 0, as at first, turns that off. A load empties it.
    #[func]
    fn set_trace_capacity(&self, capacity: i64) {
        self.call("set_trace_capacity", |world, _, npc| world.set_trace(npc, count("capacity", capacity)?));
    }

    /// The events that `set_trace_capacity` keeps, a line each: the source, what scaled it, and the state before and after. Its wording may change.
    #[func]
    fn get_trace(&self) -> GString {
        self.query("get_trace", World::trace).unwrap_or_default().as_str().into()
    }
}
