//! Hands a world's live state to a visitor, which saves it or hashes it. The order never depends on the order
//! of rows or of a hash table.

use super::sections::Visitor;
use super::v2::{self, Npc, World as Saved};
use super::values::{Finite, Name, Tag, Within, triple};
use super::walk_npc::{name, position, text, walk_npc};
use crate::world::actors::Actor;
use crate::world::crowd::Carrier;
use crate::world::view::NpcRef;
use crate::world::{Definitions, Event, EventData, FactionHandle, Result, Source, TreeEvent, World};

/// A world, with its unordered lists sorted. Making it is the only part of a walk that can fail.
pub(super) struct Walk<'a> {
    world: &'a World,
    actors: Vec<&'a Actor>,
    carriers: Vec<&'a Carrier>,
    /// These two are only for a save.
    goal_names: Vec<&'a str>,
    last_stamp: u64,
}

/// Sorts references to `count` items, without aborting when memory runs out.
fn sorted<'a, T, K: Ord>(
    count: usize,
    items: impl Iterator<Item = &'a T>,
    key: impl Fn(&T) -> K,
) -> Result<Vec<&'a T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(count)?;
    list.extend(items);
    crate::sort::sort_in_place(&mut list, |item| key(item));
    Ok(list)
}

impl<'a> Walk<'a> {
    pub fn of(world: &'a World) -> Result<Self> {
        let (actors, carriers) = (&world.population.actors, &world.crowd.contagion.carriers);
        Ok(Self {
            world,
            actors: sorted(actors.len(), actors.iter(), |actor| actor.id)?,
            carriers: sorted(carriers.len(), carriers.iter(), Carrier::order)?,
            goal_names: Vec::new(),
            last_stamp: 0,
        })
    }

    pub fn to_save(world: &'a World, last_stamp: u64) -> Result<Self> {
        let goal_names = world.definitions.goals.to_save(|goal| world.society.has_owner(goal))?;
        Ok(Self { goal_names, last_stamp, ..Self::of(world)? })
    }

    pub fn visit<V: Visitor>(&self, out: &mut V) {
        let Self { world, ref actors, ref carriers, ref goal_names, last_stamp } = *self;
        let World { definitions, clock, random, population, society, events, crowd, .. } = world;
        out.value(Saved::seed(), random.seed);
        out.value(Saved::draws(), random.draws);
        out.value(Saved::time(), clock.now.into());
        out.value(Saved::calendar(), clock.calendar.into());
        out.value(Saved::calendar_rate(), clock.calendar_rate.into());
        out.value(Saved::expression_scale(), population.expression_scale.into());
        out.value(Saved::last_ticket(), events.trees.last_ticket);
        let archetypes = 0..definitions.config.archetypes.len();
        let rules = |number| super::minds::saved_rules(&definitions.config.archetypes[number]);
        out.list(Saved::fading_rules(), archetypes.clone().map(rules));
        out.list(Saved::archetypes(), archetypes.map(|number| saved_archetype(world, number)));
        let actor = |actor: &Actor| v2::Actor {
            id: actor.id,
            position: position(actor.position),
            placed: actor.placed,
        };
        out.list(Saved::actors(), actors.iter().copied().map(actor));

        let mut highest_stamp = last_stamp;
        out.records(Saved::npcs(), population.npcs.indices(), |out, npc| {
            walk_npc(out, NpcRef::of(world, npc));
            out.value(Npc::archetype(), population.archetype(npc) as u32);
            if V::SAVES {
                let (stamp, (label, mood, due)) =
                    (population.npcs.handle(npc).stamp(), events.changes.told(npc));
                highest_stamp = highest_stamp.max(stamp);
                out.value(Npc::stamp(), stamp);
                out.value(Npc::first_slot(), population.npcs.first_slot(npc));
                let (octant, strength) = (Tag(mood.octant), Tag(mood.strength));
                out.value(
                    Npc::told(),
                    Some(v2::Told { label: Tag(label), octant, strength, due: due.map(Finite) }),
                );
            }
        });
        out.list(Saved::free_slots(), population.npcs.free().iter().copied());

        let faction = |handle: FactionHandle| name(&definitions.factions, handle.0);
        out.list(
            Saved::members(),
            society.members.iter().filter_map(|(&id, &handle)| Some((id, faction(handle)?))),
        );
        let without_faction = society.members.iter().filter(|&(_, &handle)| handle == FactionHandle::NONE);
        out.list(Saved::without_faction(), without_faction.map(|(&id, _)| id));
        out.list(
            Saved::departed(),
            society.departed.iter().filter_map(|&(id, handle)| Some((id, faction(handle)?))),
        );
        let likings = society.likings.iter();
        let likings = likings
            .filter_map(|(&(from, toward), &liking)| Some((faction(from)?, faction(toward)?, liking.into())));
        out.list(Saved::faction_likings(), likings);

        let round = v2::ContagionRound {
            fingerprint: definitions.config.contagion.fingerprint(),
            origin: triple(crowd.contagion.origin),
            round_began: crowd.contagion.round_began.into(),
            next_round: crowd.contagion.next_round.into(),
            turn: crowd.contagion.turn as u32,
        };
        out.value(Saved::contagion(), Some(round));
        out.list(Saved::carriers(), carriers.iter().copied().map(saved_carrier));
        super::town::walk_town(out, world);

        if V::SAVES {
            out.list(
                Saved::tree_events(),
                events.trees.queue.iter().filter_map(|event| saved_event(event, definitions)),
            );
            out.list(Saved::change_queue(), events.changes.queued());
            out.value(Saved::last_stamp(), highest_stamp);
            out.list(Saved::goal_names(), goal_names.iter().copied().map(Name));
        }
    }
}

pub(super) fn saved_archetype(world: &World, number: usize) -> v2::Archetype<'_> {
    let (archetype, clock) = (&world.config().archetypes[number], world.clock.trembles[number]);
    let (cube, affect, memory) = (&archetype.cube, &archetype.affect, &archetype.memory);
    let half_lives =
        [cube.half_life, affect.emotion_half_life, affect.mood.half_life, memory.habituation_half_life];
    v2::Archetype {
        name: Name(world.config().archetypes.name(number)),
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

fn saved_event<'a>(event: &Event, definitions: &'a Definitions) -> Option<v2::TreeEvent<'a>> {
    let EventData::Tree { tree, partner, signal } = event.what else { return None };
    let words = |handle| text(definitions, handle);
    let signal = match signal {
        TreeEvent::Line { key, text } => v2::Signal::Line { key: words(key), text: words(text) },
        TreeEvent::TaskStarted { ticket, key, argument } => {
            v2::Signal::TaskStarted { ticket, key: words(key), argument: Finite(argument.into()) }
        }
        TreeEvent::TaskAborted { ticket, key } => v2::Signal::TaskAborted { ticket, key: words(key) },
        TreeEvent::DialogueStarted { ticket, count } => v2::Signal::DialogueStarted { ticket, count },
        TreeEvent::Choice { ticket, index, count, key, text } => {
            v2::Signal::Choice { ticket, index, count, key: words(key), text: words(text) }
        }
        TreeEvent::DialogueAborted { ticket } => v2::Signal::DialogueAborted { ticket },
        TreeEvent::TreeEnded(state) => v2::Signal::TreeEnded(Tag(state)),
    };
    Some(v2::TreeEvent {
        handle: event.npc.0,
        id: event.id,
        tree: name(&definitions.trees, tree.0)?,
        partner,
        signal,
    })
}

fn saved_carrier(carrier: &Carrier) -> v2::Carrier {
    v2::Carrier {
        cell: [carrier.cell.x, carrier.cell.z].map(Within),
        emotion: Tag(carrier.emotion),
        id: carrier.id,
        intensity: carrier.intensity.into(),
        position: triple(carrier.position),
        cause: match carrier.cause {
            Source { position: Some(position), .. } => v2::Source::At(triple(position)),
            Source { actor, .. } => v2::Source::Actor(actor),
        },
    }
}
