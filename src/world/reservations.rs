//! Memory that is allocated before NPCs need it.
//!
//! Reservations add up, and each is used up by the NPCs of its archetype. One that fails has promised nothing.

use super::storage::{self, Extras, ExtrasRoom, Spares, TreeRoom, check_limit};
use super::trees::TreeRunState;
use super::{Population, Result, World};
use crate::config::{Archetype, Config};

/// Beside a full memory, each NPC gets room for this many likings and goals that the game sets.
const LIKINGS: usize = 8;
const GOALS: usize = 4;
/// A reserved tree's state has room for this many suspended trees, and at most this many cooldowns and last draws.
const SUSPENDED: usize = 2;
const NAMED_NODES: usize = 8;
/// The events of trees that can wait for each reserved NPC.
const EVENTS: usize = 4;

impl World {
    /// Allocates now what `count` more NPCs of an archetype will need, with its goals and its tree.
    pub fn reserve(&mut self, archetype: Option<&str>, count: usize) -> Result {
        let number = self.definitions.find_archetype(archetype)?;
        allocate(self, number, self.population.rows.reserved(number).saturating_add(count), true)?;
        self.population.rows.reserve(number, count);
        Ok(())
    }

    /// Allocates now what `count` more NPCs of an archetype will need for full memories and relationships, for
    /// some likings and goals, and for running a tree.
    pub fn reserve_memories(&mut self, archetype: Option<&str>, count: usize) -> Result {
        let number = self.definitions.find_archetype(archetype)?;
        let held = self.population.spares.iter().map(|spares| spares.full.len()).sum();
        check_limit(count, held)?;
        if count == 0 {
            return Ok(());
        }
        make_shared_room(self, held + count)?;
        let (config, archetype) = (&self.definitions.config, &self.definitions.config.archetypes[number]);
        let goals = goal_count(archetype) + GOALS;
        let room = ExtrasRoom { memory: Some(&archetype.memory), goals, likings: LIKINGS };
        // An NPC whose archetype has a tree gets that state when it is created.
        let trees = if config.trees.is_empty() || archetype.tree.is_some() { 0 } else { count };
        self.population.spares_of(number, config)?.add((count, room), (trees, tree_room(config)))
    }
}

/// Allocates what `count` NPCs that are about to be created need, so that a crowd is made whole or not at all.
pub fn make_room_for_npcs(world: &mut World, archetype: Option<&str>, count: usize) -> Result {
    make_room(world, world.definitions.find_archetype(archetype)?, count)
}

/// The same, by the archetype's position.
pub(super) fn make_room(world: &mut World, number: usize, count: usize) -> Result {
    allocate(world, number, count, false)
}

/// Allocates what the next `count` NPCs of an archetype need. Only a reservation covers what their trees grow to.
fn allocate(world: &mut World, number: usize, count: usize, is_reserving: bool) -> Result {
    let (mut npcs, crowd, _) = world.borrow_parts();
    npcs.make_room(crowd, number, count)?;
    let (config, archetype) = (&world.definitions.config, &world.definitions.config.archetypes[number]);
    let goals = goal_count(archetype);
    if count == 0 || (goals == 0 && archetype.tree.is_none()) {
        return Ok(());
    }
    if is_reserving {
        for name in archetype.goals.keys().chain(archetype.maintenance_goals.keys()) {
            world.definitions.goals.add_lasting(name);
        }
    }
    let spares = world.population.spares_of(number, config)?;
    let extras = count.saturating_sub(spares.lean.len());
    let trees = if archetype.tree.is_some() { count.saturating_sub(spares.trees.len()) } else { 0 };
    if extras + trees == 0 {
        return Ok(());
    }
    let before = (spares.lean.len(), spares.trees.len());
    let room = if is_reserving { tree_room(config) } else { TreeRoom::default() };
    spares.add((extras, ExtrasRoom { memory: None, goals, likings: 0 }), (trees, room))?;
    let memories = world.population.spares.iter().map(|spares| spares.full.len()).sum();
    make_shared_room(world, memories).inspect_err(|_| {
        world.population.spares[number].lean.truncate(before.0);
        world.population.spares[number].trees.truncate(before.1);
    })
}

/// Makes room in the rosters and the queue of events for the spare extras, of which `memories` are full ones.
fn make_shared_room(world: &mut World, memories: usize) -> Result {
    let config = &world.definitions.config;
    let (mut owners, mut goals, mut trees) = (GOALS * memories, GOALS * memories, memories);
    for (spares, archetype) in world.population.spares.iter().zip(config.archetypes.values()) {
        if !spares.lean.is_empty() {
            owners += spares.lean.len() * goal_count(archetype);
            goals += goal_count(archetype);
        }
        trees += spares.trees.len();
    }
    world.society.owners.make_room(owners, goals)?;
    world.society.observers.make_room(LIKINGS * memories, LIKINGS * memories)?;
    if trees > 0 && !config.trees.is_empty() {
        world.scratch.tick.make_room(config.forest.depth)?;
        world.events.trees.queue.try_reserve(EVENTS * trees + config.forest.cost + EVENTS)?;
    }
    Ok(())
}

fn goal_count(archetype: &Archetype) -> usize {
    archetype.goals.len() + archetype.maintenance_goals.len()
}

fn tree_room(Config { forest, trees, .. }: &Config) -> TreeRoom {
    TreeRoom {
        depth: forest.depth,
        suspended: trees.len().saturating_sub(1).min(SUSPENDED),
        cooldowns: forest.cooldowns.len().min(NAMED_NODES),
        draws: forest.unrepeating.len().min(NAMED_NODES),
    }
}

impl Population {
    fn spares_of(&mut self, archetype: usize, config: &Config) -> Result<&mut Spares> {
        storage::make_room(&mut self.spares, config.archetypes.len())?;
        self.spares.resize_with(config.archetypes.len(), Spares::default);
        Ok(&mut self.spares[archetype])
    }

    /// The NPC's extras, with the room that was reserved for a full memory if any is left.
    #[inline]
    pub fn extras_mut(&mut self, npc: usize) -> &mut Extras {
        if !self.spares.is_empty() {
            self.take_reserved_room(npc);
        }
        self.npcs.extras_mut(npc)
    }

    fn take_reserved_room(&mut self, npc: usize) {
        let archetype = self.archetype(npc);
        let own = &mut self.npcs[npc].extras;
        if !own.as_ref().is_some_and(|extras| extras.has_reserved_room)
            && let Some(spare) = self.spares[archetype].full.pop()
        {
            match own {
                Some(extras) => extras.take_room_of(*spare),
                None => *own = Some(spare),
            }
        }
    }

    /// The NPC's extras, for the goals and the tree that it is created with.
    pub fn lean_extras(&mut self, npc: usize) -> &mut Extras {
        if self.npcs[npc].extras.is_none() {
            let archetype = self.archetype(npc);
            let spares = self.spares.get_mut(archetype);
            self.npcs[npc].extras = spares.and_then(|spares| spares.lean.pop().or_else(|| spares.full.pop()));
        }
        self.npcs.extras_mut(npc)
    }

    /// The NPC's tree state, which it is given if it has none.
    #[inline]
    pub fn tree_run_mut(&mut self, npc: usize) -> &mut TreeRunState {
        if self.npcs[npc].extras.as_ref().is_none_or(|extras| extras.tree.is_none()) {
            let archetype = self.archetype(npc);
            self.lean_extras(npc).tree = self.spares.get_mut(archetype).and_then(|spares| spares.trees.pop());
        }
        self.npcs.extras_mut(npc).tree.get_or_insert_default()
    }

    /// The extent of the slab once every reserved NPC has been created.
    pub fn promised_extent(&self) -> usize {
        self.npcs.extent().max(self.npcs.len() + self.rows.promised_with(0, 0))
    }

    /// Gives everything of the archetype `old` the archetype `new[old]`, of which there are now `archetypes`.
    pub fn renumber_archetypes(&mut self, new: &[usize], archetypes: usize) {
        self.rows.renumber(new, archetypes);
        for (spares, &archetype) in std::mem::take(&mut self.spares).into_iter().zip(new) {
            self.spares.resize_with(archetypes, Spares::default);
            self.spares[archetype].absorb(spares);
        }
    }
}
