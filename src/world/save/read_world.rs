//! A world from the format's terms. It is built afresh, so a save that is refused half-way harms nothing.

use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::envelope::damaged;
use super::format;
use super::read_npc::Lag;
use super::values::{Text, vector};
use crate::affect::MoodName;
use crate::body::{ABSENT, TrembleClock};
use crate::world::crowd::{Carrier, Cell};
use crate::world::migrate::Losses;
use crate::world::storage::{MAX_NPCS, keep_stamps_above};
use crate::world::{Event, NpcHandle, Result, Signal, TextHandle, TreeHandle, What, World};

/// Far more than any game gives out, and far from where a counter would overflow.
const MAX_COUNT: u64 = 1 << 62;

fn require(condition: bool, otherwise: &'static str) -> Result {
    if condition { Ok(()) } else { Err(damaged(otherwise)) }
}

impl World {
    /// Fills an empty world. The save may have at most `most_slots` slots.
    ///
    /// Every NPC is left awake. One that looks settled may yet be owed a step, and for the others a step
    /// changes nothing.
    pub(super) fn restore(&mut self, saved: format::World, most_slots: usize) -> Result {
        let format::World { state, news, stamps, last_stamp, goal_names } = saved;
        let count = state.npcs.len();
        require(stamps.len() == count && news.told.len() == count, "its lists differ in length")?;
        require(stamps.iter().all(|stamp| (1..=last_stamp).contains(stamp)), "a handle is impossible")?;
        require(state.last_ticket < MAX_COUNT && state.draws < MAX_COUNT, "a counter is impossible")?;
        self.plan_slots(&state, most_slots)?;

        (self.seed, self.draws, self.generator) = (state.seed, state.draws, Pcg32::seed_from_u64(state.seed));
        self.generator.advance(state.draws);
        (self.now, self.calendar, self.calendar_rate) =
            (state.time.0, state.calendar.0, state.calendar_rate.0);
        (self.expression_scale, self.signals.ticket) = (state.expression_scale.0, state.last_ticket);
        for name in &goal_names {
            self.goals.add(&name.0);
        }
        let mut losses = Losses::default();
        for (actor, faction) in state.members {
            let faction = self.faction_named(Some(faction), &mut losses);
            self.society.members.extend((actor != 0).then_some((actor, faction)));
        }
        for (from, toward, liking) in state.faction_likings {
            let [from, toward] = [from, toward].map(|name| self.faction_named(Some(name), &mut losses));
            self.society.likings.insert((from, toward), liking.0);
        }
        for format::Actor { id, position, placed } in state.actors {
            require(id != 0 && self.actors.find(id).is_none(), "two actors have one id")?;
            self.actors.make_room()?;
            let slot = self.actors.add(id, position.map_or(ABSENT, vector));
            self.actors[slot].placed = placed;
        }
        for saved in &state.archetypes {
            if let Some(archetype) = self.config.archetypes.position(&saved.name.0) {
                self.tremble_clocks[archetype] =
                    TrembleClock { turns: saved.tremble_turns.0, noise_cells: saved.tremble_noise_cells.0 };
            }
        }

        let heirs = state.archetypes.iter().map(|saved| self.heir_of(saved)).collect::<Result<Vec<_>>>()?;
        let mut kinds = Vec::new();
        kinds.try_reserve_exact(count)?;
        for ((placed, stamp), told) in state.npcs.into_iter().zip(stamps).zip(news.told) {
            let &(heir, _) =
                heirs.get(placed.archetype as usize).ok_or(damaged("an NPC has no archetype"))?;
            require(self.npcs.find(placed.npc.id).is_none(), "two NPCs have one id")?;
            placed.npc.mind.iter().try_for_each(|mind| self.check_run(mind).map(drop))?;
            self.make_room(heir, 1)?;
            let npc = self.restore_npc(heir, placed.npc, Lag::default(), &mut losses);
            self.npcs.restamp(npc, stamp);
            let mood = MoodName { octant: told.octant.0, strength: told.strength.0 };
            self.notices.restore(npc, told.label.0, mood, told.due.map(|due| due.0));
            kinds.push((npc, placed.archetype as usize));
        }
        self.restore_news(news.queue, news.tree_events)?;
        self.restore_contagion(state.contagion)?;

        for (npc, kind) in kinds {
            self.migrate(
                npc,
                &state.archetypes[kind].name.0,
                &heirs[kind].1,
                self.expression_scale,
                &mut losses,
            );
        }
        self.report = losses.report();
        require(keep_stamps_above(last_stamp), "a handle is impossible")
    }

    /// Has the slab give each NPC its own slot, and leave the free ones in their order.
    fn plan_slots(&mut self, state: &format::State, most_slots: usize) -> Result {
        let extent = state.npcs.len() + state.free_slots.len();
        require(extent <= most_slots.min(MAX_NPCS), "it has more slots than its size allows")?;
        let (mut order, mut seen) = (Vec::new(), Vec::new());
        order.try_reserve_exact(extent)?;
        seen.try_reserve_exact(extent)?;
        seen.resize(extent, false);
        for slot in state.free_slots.iter().copied().chain(state.npcs.iter().rev().map(|placed| placed.slot))
        {
            require(
                seen.get_mut(slot as usize).is_some_and(|seen| !std::mem::replace(seen, true)),
                "a slot is used twice",
            )?;
            order.push(slot);
        }
        self.npcs.plan(order)?;
        self.make_room(0, 0)
    }

    fn restore_news(&mut self, queue: Vec<u32>, events: Vec<format::TreeEvent>) -> Result {
        for slot in queue {
            require((slot as usize) < self.npcs.extent(), "an event is of no NPC")?;
            self.notices.enqueue(slot as usize);
        }
        self.signals.queue.try_reserve(events.len())?;
        for format::TreeEvent { handle, id, tree, partner, signal } in events {
            let mut words = |text: Text| TextHandle(self.texts.add(&text.0));
            let signal = match signal {
                format::Signal::Line { key, text } => Signal::Line { key: words(key), text: words(text) },
                format::Signal::TaskStarted { ticket, key, argument } => Signal::TaskStarted {
                    ticket,
                    key: words(key),
                    argument: (argument.0 as f32).clamp(f32::MIN, f32::MAX),
                },
                format::Signal::TaskAborted { ticket, key } => {
                    Signal::TaskAborted { ticket, key: words(key) }
                }
                format::Signal::DialogueStarted { ticket, count } => {
                    Signal::DialogueStarted { ticket, count }
                }
                format::Signal::Choice { ticket, index, count, key, text } => {
                    Signal::Choice { ticket, index, count, key: words(key), text: words(text) }
                }
                format::Signal::DialogueAborted { ticket } => Signal::DialogueAborted { ticket },
                format::Signal::TreeEnded(state) => Signal::TreeEnded(state.0),
            };
            let what = What::Tree { tree: TreeHandle(self.trees.add(&tree.0)), partner, signal };
            self.signals.queue.push_back(Event { npc: NpcHandle(handle), id, what });
        }
        Ok(())
    }

    fn restore_contagion(&mut self, saved: format::Contagion) -> Result {
        require(saved.turn as usize <= self.npcs.extent(), "contagion is past the last NPC")?;
        let contagion = &mut self.contagion;
        (contagion.origin, contagion.round_began) = (vector(saved.origin), saved.round_began.0);
        (contagion.next_round, contagion.turn) = (saved.next_round.0, saved.turn as usize);
        contagion.make_room(saved.carriers.len())?;
        for format::Carrier { cell: [x, z], emotion, id, intensity, position, cause } in saved.carriers {
            let (cell, position) = (Cell { x: x.0, z: z.0 }, vector(position));
            contagion.put(Carrier {
                cell,
                emotion: emotion.0,
                npc: 0,
                id,
                intensity: intensity.0,
                position,
                cause: cause.into(),
            });
        }
        if saved.fingerprint != self.config.contagion.fingerprint() {
            contagion.restart(self.now);
        }
        Ok(())
    }
}
