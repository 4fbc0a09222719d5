//! Lets the game's answer to a request take effect before its tree is stopped, suspended or replaced.

use super::{TreeHost, TreeRunState};
use crate::config::Config;
use crate::tree::{self, Lines, Outcome};
use crate::world::view::NpcRef;
use crate::world::{NpcHandle, Result, Source, World};

/// Applies the answers to the trees that this config will abort, while their nodes are still at hand.
pub fn apply_answers_before_reload(world: &mut World, config: &Config) {
    for index in 0..world.population.npcs.extent() {
        let run = world.population.npcs.is_live(index).then(|| NpcRef::of(world, index).tree_run()).flatten();
        let Some(run) = run.filter(|run| run.has_answer()) else { continue };
        let root = world.definitions.trees.name(run.tree.0).and_then(|name| config.trees.get(name));
        if root.is_none_or(|&root| config.forest.nodes[root].fingerprint != run.fingerprint) {
            // Without memory for the partner, the answer is dropped with its tree.
            apply_answer(world, world.population.npcs.handle(index), Lines::Skipped).ok();
        }
    }
}

/// Lets an answer that the game has given since the last tick take effect, before the tree is set aside.
pub fn apply_answer(world: &mut World, npc: NpcHandle, lines: Lines) -> Result<Outcome> {
    let Some(&TreeRunState { tree, partner, .. }) = world.npc(npc)?.tree_run().filter(|run| run.has_answer())
    else {
        return Ok(Outcome::Running);
    };
    let (index, root) = (world.population.npcs.resolve(npc)?, world.definitions.tree_root(tree)?);
    let (npcs, _, scratch) = world.borrow_parts();
    let forest = &npcs.definitions.config.forest;
    let mut host = TreeHost(npcs.into_npc(index));
    match lines {
        Lines::Spoken => host.0.make_room_for_events(forest.nodes[root].cost)?,
        // Only a tree that will resume needs its answer whatever the archetype says.
        Lines::Skipped if !host.0.archetype.answers_count => return Ok(Outcome::Running),
        Lines::Skipped => {}
    }
    host.0.population.validate_source(Source::actor(partner))?;

    let mut path = std::mem::take(&mut host.0.tree_run().path);
    let outcome = tree::apply_answer(forest, root, &mut path, &mut scratch.tick, &mut host, lines);
    host.0.tree_run().path = path;
    Ok(outcome)
}
