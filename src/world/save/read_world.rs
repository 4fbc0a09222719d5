//! Builds a world from a save. The world is a new one, so a save that is refused half-way harms nothing.

use super::envelope::damaged;
use super::headroom::{ABORT_EVENTS, migration_bytes, npc_bytes};
use super::sections::Payload;
use super::values::{Text, vector};
use super::{Loader, least_bytes, v2};
use crate::affect::MoodName;
use crate::body::{ABSENT, TrembleClock};
use crate::config::Archetype;
use crate::world::crowd::{Carrier, Cell};
use crate::world::packing::pack_slots_if_sparse;
use crate::world::storage::{MAX_NPCS, keep_stamps_above, prefetch};
use crate::world::{
    Event, EventData, FactionHandle, GoalHandle, NpcHandle, Random, Result, TextHandle, TreeEvent, TreeHandle,
};

/// Far more than any game gives out, and far from where a counter would overflow.
const MAX_COUNT: u64 = 1 << 62;

/// Upper bounds on the memory for a line of the report, and for moving an NPC to another slot.
const BYTES_PER_REPORT_LINE: usize = 1024;
const BYTES_PER_MOVE: usize = 64;

/// One prefetch loads this much.
const CACHE_LINE_BYTES: usize = 64;

/// An NPC that has been added as it was saved, and has yet to be fitted to the config.
struct Added {
    slot: usize,
    /// An index into the save's archetypes.
    archetype: usize,
    at_rest: bool,
    has_tree: bool,
    /// An upper bound on the memory that fitting it takes.
    bytes: usize,
}

fn require(condition: bool, otherwise: &'static str) -> Result {
    if condition { Ok(()) } else { Err(damaged(otherwise)) }
}

impl Loader<'_> {
    /// Fills an empty world from a save of `size` bytes. Returns the goals that it names and nobody has.
    pub(super) fn fill_world(mut self, saved: v2::World, size: usize) -> Result<Vec<GoalHandle>> {
        require(
            saved.last_ticket.max(saved.last_sight_ticket).max(saved.draws) < MAX_COUNT,
            "a counter is impossible",
        )?;
        self.plan_slots(&saved, size)?;
        self.restore_settings(&saved)?;
        let named_goals = self.restore_goal_names(&saved)?;
        self.restore_society(&saved)?;
        let archetypes = self.resolve_archetypes(&saved)?;
        let added = self.add_npcs(&saved, &archetypes)?;
        self.restore_town(&saved)?;
        self.restore_events(saved.change_queue.0, saved.tree_events.0)?;
        self.restore_contagion(saved.contagion, saved.carriers.0)?;

        self.forget_headroom();
        for Added { slot, archetype, at_rest, has_tree, bytes } in added {
            self.world.events.trees.queue.try_reserve(if has_tree { ABORT_EVENTS } else { 0 })?;
            self.take_headroom(bytes)?;
            let (name, former) = (saved.archetypes.0[archetype].name.0, &archetypes[archetype].1);
            let mut npc = self.world.borrow_parts().0.into_npc(slot);
            npc.migrate(name, former, saved.expression_scale.0, &mut self.losses);
            npc.restore_rest(at_rest);
        }
        self.world.events.trees.assume_polled_up_to_queue();
        self.take_headroom(self.losses.count() * BYTES_PER_REPORT_LINE)?;
        self.world.report = self.losses.report();
        // A save of version 1 can have any number of free slots.
        self.take_headroom(self.world.npc_count() * BYTES_PER_MOVE)?;
        pack_slots_if_sparse(self.world)?;
        require(keep_stamps_above(saved.last_stamp), "a handle is impossible").map(|()| named_goals)
    }

    /// [`Self::resolve_archetype`] for each archetype of the save.
    fn resolve_archetypes(&mut self, saved: &v2::World) -> Result<Vec<(usize, Archetype)>> {
        let mut resolved = Vec::new();
        resolved.try_reserve_exact(saved.archetypes.0.len())?;
        self.forget_headroom();
        for (number, archetype) in saved.archetypes.0.iter().enumerate() {
            self.make_room_for_entry(0)?;
            resolved.push(self.resolve_archetype(archetype, saved.fading_rules.0.get(number))?);
        }
        Ok(resolved)
    }

    fn add_npcs(&mut self, saved: &v2::World, archetypes: &[(usize, Archetype)]) -> Result<Vec<Added>> {
        let mut added = Vec::new();
        added.try_reserve_exact(saved.npcs.count)?;
        self.forget_headroom();
        let mut records = saved.npcs.unread().peekable();
        while let Some(record) = records.next() {
            for line in records.peek().copied().unwrap_or_default().chunks(CACHE_LINE_BYTES) {
                prefetch(line.as_ptr());
            }
            self.take_headroom(record.len())?;
            let npc = v2::Npc::read(record)?;
            let (archetype, bytes) = (npc.archetype as usize, migration_bytes(record.len()));
            let &(number, _) = archetypes.get(archetype).ok_or(damaged("an NPC has no archetype"))?;
            require((1..=saved.last_stamp).contains(&npc.stamp), "a handle is impossible")?;
            require(self.world.population.npcs.find(npc.id).is_none(), "two NPCs have one id")?;
            let past = self.read_past(&npc)?;
            self.world.population.rows.make_room(number, 1)?;
            self.reserve_for(&npc)?;
            self.take_headroom(npc_bytes(&npc, record.len()))?;
            self.validate_run(&npc)?;
            let slot = self.add_npc(number, &npc, past);
            let is_new = self.world.population.npcs.restore_handle(slot, npc.stamp, npc.first_slot)?;
            require(is_new, "a handle is impossible")?;
            if let Some(v2::Told { label, octant, strength, due }) = npc.told {
                let mood = MoodName { octant: octant.0, strength: strength.0 };
                self.world.events.changes.restore(slot, label.0, mood, due.map(|due| due.0));
            }
            added.push(Added { slot, archetype, at_rest: npc.at_rest, has_tree: npc.tree.is_some(), bytes });
        }
        Ok(added)
    }

    /// Orders the slab's free list so that the NPCs, added in turn, get their saved slots, and the saved free
    /// slots remain in their order.
    fn plan_slots(&mut self, saved: &v2::World, size: usize) -> Result {
        let (free, count) = (&saved.free_slots.0, saved.npcs.count);
        let extent = count + free.len();
        require(
            extent <= MAX_NPCS && least_bytes(extent, count) <= size,
            "it has more slots than its size allows",
        )?;
        let (mut order, mut is_free) = (Vec::new(), Vec::new());
        order.try_reserve_exact(extent)?;
        is_free.try_reserve_exact(extent)?;
        is_free.resize(extent, false);
        for &slot in free {
            let is_new = is_free.get_mut(slot as usize).is_some_and(|seen| !std::mem::replace(seen, true));
            require(is_new, "a slot is used twice")?;
        }
        order.extend(
            free.iter().copied().chain((0..extent as u32).rev().filter(|&slot| !is_free[slot as usize])),
        );
        self.world.population.npcs.plan(order)?;
        self.world.population.npcs.make_room(count)?;
        self.make_room(0, 0)
    }

    /// Restores the generator, the clocks, the expression scale and the actors.
    fn restore_settings(&mut self, saved: &v2::World) -> Result {
        let world = &mut *self.world;
        world.random = Random::new(saved.seed, saved.draws);
        (world.clock.now, world.clock.calendar) = (saved.time.0, saved.calendar.0);
        world.clock.calendar_rate = saved.calendar_rate.0;
        world.population.expression_scale = saved.expression_scale.0;
        world.events.trees.last_ticket = saved.last_ticket;
        for archetype in &saved.archetypes.0 {
            if let Some(number) = world.config().archetypes.position(archetype.name.0) {
                world.clock.trembles[number] = TrembleClock {
                    turns: archetype.tremble_turns.0,
                    noise_cells: archetype.tremble_noise_cells.0,
                };
            }
        }
        let actors = &mut world.population.actors;
        for &v2::Actor { id, position, placed } in &saved.actors.0 {
            require(id != 0 && actors.find(id).is_none(), "two actors have one id")?;
            actors.make_room()?;
            let slot = actors.add(id, position.map_or(ABSENT, vector));
            actors[slot].placed = placed;
        }
        Ok(())
    }

    fn restore_goal_names(&mut self, saved: &v2::World) -> Result<Vec<GoalHandle>> {
        let mut goals = Vec::new();
        goals.try_reserve_exact(saved.goal_names.0.len())?;
        for name in &saved.goal_names.0 {
            self.make_room_for_entry(0)?;
            goals.push(GoalHandle(self.world.definitions.goals.add(name.0)));
        }
        Ok(goals)
    }

    fn restore_society(&mut self, saved: &v2::World) -> Result {
        let members = saved.members.0.iter().map(|&(actor, faction)| (actor, Some(faction)));
        for (actor, faction) in members.chain(saved.without_faction.0.iter().map(|&actor| (actor, None))) {
            self.make_room_for_entry(0)?;
            let faction = self.faction_named(faction);
            self.world.society.members.extend((actor != 0).then_some((actor, faction)));
        }
        for &(id, faction) in &saved.departed.0 {
            self.make_room_for_entry(0)?;
            let faction = FactionHandle(self.world.definitions.factions.add(faction.0));
            self.world.society.note_departure(id, faction);
        }
        for &(from, toward, liking) in &saved.faction_likings.0 {
            self.make_room_for_entry(0)?;
            let [from, toward] = [from, toward].map(|name| self.faction_named(Some(name)));
            self.world.society.likings.insert((from, toward), liking.0);
        }
        Ok(())
    }

    fn restore_events(&mut self, queue: Vec<u32>, events: Vec<v2::TreeEvent>) -> Result {
        for slot in queue {
            require((slot as usize) < self.world.population.npcs.extent(), "an event is of no NPC")?;
            self.world.events.changes.enqueue(slot as usize);
        }
        self.world.events.trees.queue.try_reserve(events.len())?;
        for v2::TreeEvent { handle, id, tree, partner, signal } in events {
            self.make_room_for_entry(0)?;
            let mut words = |text: Text| {
                self.make_room_for_entry(text.0.len())?;
                Result::<_>::Ok(TextHandle(self.world.definitions.texts.add(text.0)))
            };
            let signal = match signal {
                v2::Signal::Line { key, text } => TreeEvent::Line { key: words(key)?, text: words(text)? },
                v2::Signal::TaskStarted { ticket, key, argument } => TreeEvent::TaskStarted {
                    ticket,
                    key: words(key)?,
                    argument: (argument.0 as f32).clamp(f32::MIN, f32::MAX),
                },
                v2::Signal::TaskAborted { ticket, key } => {
                    TreeEvent::TaskAborted { ticket, key: words(key)? }
                }
                v2::Signal::DialogueStarted { ticket, count } => TreeEvent::DialogueStarted { ticket, count },
                v2::Signal::Choice { ticket, index, count, key, text } => {
                    TreeEvent::Choice { ticket, index, count, key: words(key)?, text: words(text)? }
                }
                v2::Signal::DialogueAborted { ticket } => TreeEvent::DialogueAborted { ticket },
                v2::Signal::TreeEnded(state) => TreeEvent::TreeEnded(state.0),
            };
            let what = EventData::Tree {
                tree: TreeHandle(self.world.definitions.trees.add(tree.0)),
                partner,
                signal,
            };
            self.world.events.trees.queue.push_back(Event { npc: NpcHandle(handle), id, what });
        }
        Ok(())
    }

    fn restore_contagion(&mut self, round: Option<v2::ContagionRound>, carriers: Vec<v2::Carrier>) -> Result {
        let world = &mut *self.world;
        let contagion = &mut world.crowd.contagion;
        let Some(round) = round else {
            contagion.restart(world.clock.now);
            return Ok(());
        };
        require(round.turn as usize <= world.population.npcs.extent(), "contagion is past the last NPC")?;
        (contagion.origin, contagion.round_began) = (vector(round.origin), round.round_began.0);
        (contagion.next_round, contagion.turn) = (round.next_round.0, round.turn as usize);
        contagion.make_room(carriers.len())?;
        for v2::Carrier { cell: [x, z], emotion, id, intensity, position, cause } in carriers {
            let (cell, position, cause) = (Cell { x: x.0, z: z.0 }, vector(position), cause.into());
            contagion.put(Carrier {
                cell,
                emotion: emotion.0,
                npc: 0,
                id,
                intensity: intensity.0,
                position,
                cause,
            });
        }
        if round.fingerprint != world.definitions.config.contagion.fingerprint() {
            contagion.restart(world.clock.now);
        }
        Ok(())
    }
}
