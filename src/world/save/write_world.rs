//! A world in the format's terms. Nothing in it depends on the order of rows or of a hash table.

use super::format;
use super::values::{Finite, Name, Tag, Within, triple};
use super::write_npc::{name, position};
use crate::world::crowd::Carrier;
use crate::world::storage::last_stamp;
use crate::world::{Event, Result, Signal, Source, What, World};

/// Collects a list that is as long as the population, without aborting when memory runs out.
fn gather<T>(count: usize, items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(count)?;
    list.extend(items);
    Ok(list)
}

impl World {
    pub(super) fn saved(&self) -> Result<format::World> {
        let count = self.npcs.len();
        let stamps = gather(count, self.npcs.indices().map(|npc| self.npcs.handle(npc).stamp()))?;
        let told = self.npcs.indices().map(|npc| {
            let (label, mood, due) = self.notices.told(npc);
            format::Told {
                label: Tag(label),
                octant: Tag(mood.octant),
                strength: Tag(mood.strength),
                due: due.map(Finite),
            }
        });
        let tree_events = self.signals.queue.iter().filter_map(|event| self.saved_event(event));
        Ok(format::World {
            state: self.saved_state()?,
            news: format::News {
                tree_events: gather(self.signals.queue.len(), tree_events)?,
                queue: gather(self.npcs.extent(), self.notices.queued())?,
                told: gather(count, told)?,
            },
            last_stamp: stamps.iter().copied().fold(last_stamp(), u64::max),
            stamps,
            goal_names: self.goals.names().map(|name| Name(name.to_owned())).collect(),
        })
    }

    pub(super) fn saved_state(&self) -> Result<format::State> {
        let placed = |npc: usize| format::Placed {
            slot: npc as u32,
            archetype: self.rows.archetype(self.npcs.row(npc)) as u32,
            npc: self.saved_npc(npc),
        };
        let actors = self.actors.iter().map(|actor| format::Actor {
            id: actor.id,
            position: position(actor.position),
            placed: actor.placed,
        });
        let mut actors = gather(self.actors.len(), actors)?;
        actors.sort_unstable_by_key(|actor| actor.id);
        let faction = |handle: crate::world::FactionHandle| name(&self.factions, handle.0);
        let likings =
            self.society.likings.iter().filter_map(|(&(from, toward), &liking)| {
                Some((faction(from)?, faction(toward)?, liking.into()))
            });

        let contagion = &self.contagion;
        let mut carriers = gather(contagion.carriers.len(), contagion.carriers.iter().map(saved_carrier))?;
        carriers.sort_unstable_by_key(|carrier| (carrier.cell.map(|index| index.0), carrier.emotion.0));
        Ok(format::State {
            seed: self.seed,
            draws: self.draws,
            time: self.now.into(),
            calendar: self.calendar.into(),
            calendar_rate: self.calendar_rate.into(),
            expression_scale: self.expression_scale.into(),
            last_ticket: self.signals.ticket,
            archetypes: (0..self.config.archetypes.len())
                .map(|archetype| self.saved_archetype(archetype))
                .collect(),
            actors,
            npcs: gather(self.npcs.len(), self.npcs.indices().map(placed))?,
            free_slots: gather(self.npcs.free().len(), self.npcs.free().iter().copied())?,
            members: self
                .society
                .members
                .iter()
                .filter_map(|(&actor, &handle)| Some((actor, faction(handle)?)))
                .collect(),
            faction_likings: likings.collect(),
            contagion: format::Contagion {
                fingerprint: self.config.contagion.fingerprint(),
                origin: triple(contagion.origin),
                round_began: contagion.round_began.into(),
                next_round: contagion.next_round.into(),
                turn: contagion.turn as u32,
                carriers,
            },
        })
    }

    pub(super) fn saved_archetype(&self, number: usize) -> format::Archetype {
        let (archetype, clock) = (&self.config.archetypes[number], self.tremble_clocks[number]);
        let (cube, affect, memory) = (&archetype.cube, &archetype.affect, &archetype.memory);
        let half_lives =
            [cube.half_life, affect.emotion_half_life, affect.mood.half_life, memory.habituation_half_life];
        format::Archetype {
            name: Name(self.config.archetypes.name(number).to_owned()),
            halvings_per_second: half_lives.map(|half_life| half_life.halvings_per_second().into()),
            intensify: cube.intensify.into(),
            face_rules: cube.face_rules,
            label_margin: cube.label_margin.into(),
            short_term_seconds: memory.short_term_seconds.into(),
            long_term_seconds: memory.long_term_seconds.into(),
            long_term_intensity: memory.long_term_intensity.into(),
            long_term_repeats: memory.long_term_repeats,
            expression_scale: archetype.body.expression_scale.into(),
            posture_mood_influence: archetype.body.posture.mood_influence.into(),
            tremble_turns: clock.turns.into(),
            tremble_noise_cells: clock.noise_cells.into(),
        }
    }

    fn saved_event(&self, event: &Event) -> Option<format::TreeEvent> {
        let What::Tree { tree, partner, signal } = event.what else { return None };
        let words = |text| self.saved_text(text);
        let signal = match signal {
            Signal::Line { key, text } => format::Signal::Line { key: words(key), text: words(text) },
            Signal::TaskStarted { ticket, key, argument } => {
                format::Signal::TaskStarted { ticket, key: words(key), argument: Finite(argument.into()) }
            }
            Signal::TaskAborted { ticket, key } => format::Signal::TaskAborted { ticket, key: words(key) },
            Signal::DialogueStarted { ticket, count } => format::Signal::DialogueStarted { ticket, count },
            Signal::Choice { ticket, index, count, key, text } => {
                format::Signal::Choice { ticket, index, count, key: words(key), text: words(text) }
            }
            Signal::DialogueAborted { ticket } => format::Signal::DialogueAborted { ticket },
            Signal::TreeEnded(state) => format::Signal::TreeEnded(Tag(state)),
        };
        Some(format::TreeEvent {
            handle: event.npc.0,
            id: event.id,
            tree: name(&self.trees, tree.0)?,
            partner,
            signal,
        })
    }
}

fn saved_carrier(carrier: &Carrier) -> format::Carrier {
    format::Carrier {
        cell: [carrier.cell.x, carrier.cell.z].map(Within),
        emotion: Tag(carrier.emotion),
        id: carrier.id,
        intensity: carrier.intensity.into(),
        position: triple(carrier.position),
        cause: match carrier.cause {
            Source { position: Some(position), .. } => format::Source::At(triple(position)),
            Source { actor, .. } => format::Source::Actor(actor),
        },
    }
}
