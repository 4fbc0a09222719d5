//! An NPC's behaviour tree.

use demeanor::world::{TreeState, World};
use godot::prelude::*;

use super::DemeanorNpc;
use crate::convert::{Optional, count, name, script_id};

#[godot_api(secondary)]
impl DemeanorNpc {
    /// Gives the NPC a tree of the config, from its root, and aborts the one that it was running.
    /// `partner` is whom the tree is dealing with.
    #[func]
    pub fn start_tree(&self, tree: StringName, #[opt(default = &Optional::default())] partner: Optional) {
        self.call("start_tree", |world, registry, npc| {
            world.start_tree(
                npc,
                world.find_tree(&tree.to_string())?,
                registry.id("partner", &partner.0)?,
            )?;
            registry.note_tree_started(self.npc_id);
            Ok(())
        });
    }

    /// Suspends its tree until another has ended. Its open task or dialogue is aborted now, and starts again
    /// then. It is an error if the NPC is already in that tree, or has 8 suspended.
    #[func]
    pub fn push_tree(&self, tree: StringName, #[opt(default = &Optional::default())] partner: Optional) {
        self.call("push_tree", |world, registry, npc| {
            world.push_tree(npc, world.find_tree(&tree.to_string())?, registry.id("partner", &partner.0)?)?;
            registry.note_tree_started(self.npc_id);
            Ok(())
        });
    }

    /// Aborts only its running tree, so that the one suspended under it resumes.
    #[func]
    pub fn pop_tree(&self) {
        self.call("pop_tree", |world, _, npc| world.pop_tree(npc));
    }

    /// Aborts its tree, if one is running, and any that are suspended under it.
    #[func]
    pub fn stop_tree(&self) {
        self.call("stop_tree", |world, _, npc| world.stop_tree(npc));
    }

    /// Runs its tree until that must wait, or ends. Characters and crowds do so by themselves at each step.
    #[func]
    pub fn tick_tree(&self) {
        self.call("tick_tree", |world, _, npc| world.tick(npc));
    }

    /// Changes whom its tree is dealing with, and leaves the tree running. Null is nobody.
    #[func]
    fn set_partner(&self, partner: Variant) {
        self.call("set_partner", |world, registry, npc| {
            world.set_partner(npc, registry.id("partner", &partner)?)
        });
    }

    /// The id of its tree's partner, or 0.
    #[func]
    fn get_partner(&self) -> i64 {
        self.query("get_partner", World::tree).map_or(0, |(.., partner)| script_id(partner))
    }

    /// Reports that a task has ended. The tree goes on at its next tick.
    #[func]
    pub fn report_task(&self, ticket: i64, #[opt(default = true)] succeeded: bool) {
        self.call("report_task", |world, _, npc| world.report_task(npc, ticket.cast_unsigned(), succeeded));
    }

    /// Answers a dialogue with the index of a choice. The tree goes on at its next tick.
    #[func]
    pub fn choose(&self, ticket: i64, choice: i64) {
        self.call("choose", |world, _, npc| {
            world.choose(npc, ticket.cast_unsigned(), count("choice", choice)?.try_into().unwrap_or(u32::MAX))
        });
    }

    /// Whether a task or a dialogue still awaits its answer. Ask after an `await`, as it may have been aborted.
    #[func]
    pub fn is_waiting_on(&self, ticket: i64) -> bool {
        self.call_silently(|world, npc| world.open_ticket(npc)) == Some(Some(ticket.cast_unsigned()))
    }

    /// The name of its present or last tree. It is empty if it has had none.
    #[func]
    fn get_tree_name(&self) -> StringName {
        self.query("get_tree_name", |world, npc| {
            Ok(world.tree_name(world.tree(npc)?.0).unwrap_or_default().into())
        })
        .unwrap_or_default()
    }

    /// `idle`, `running`, `succeeded`, `failed` or `aborted`.
    #[func]
    fn get_tree_state(&self) -> StringName {
        name(self.query("get_tree_state", World::tree).map_or(TreeState::Idle, |(_, state, _)| state))
    }

    /// The running nodes from the root down, such as `shop.flee (task)`.
    #[func]
    fn get_tree_branch(&self) -> PackedStringArray {
        let branch = self.query("get_tree_branch", |world, npc| {
            Ok(world
                .branch(npc)?
                .iter()
                .map(|(name, keyword)| format!("{name} ({keyword})").as_str().into())
                .collect())
        });
        branch.unwrap_or_default()
    }

    /// Sets a number that its trees can test. True and false are 1 and 0.
    #[func]
    pub fn set_blackboard(&self, key: StringName, value: f64) {
        self.call("set_blackboard", |world, _, npc| world.set_blackboard(npc, &key.to_string(), value));
    }

    /// Reads a number from its blackboard. It is 0 until the game or a tree sets it.
    #[func]
    fn get_blackboard(&self, key: StringName) -> f64 {
        self.query("get_blackboard", |world, npc| world.blackboard(npc, &key.to_string())).unwrap_or_default()
    }
}
