//! Sustaining an emotion in a group.
//!
//! Called every frame, `sustain` nearly always tops up what has faded since the last frame, and changes neither the
//! family that leads nor the source. Those entries are done together, and the others one by one.

use super::top_up::{Entries, READ, Results, Setting, WRITTEN};
use super::{ALL, GROUP, Gathered, places};
use crate::affect::{Center, Emotion, MoodName, Personality, SharesLeft};
use crate::config::Archetype;
use crate::cube::Label;
use crate::math::{Job, Real};
use crate::world::storage::{GroupRows, Lanes, Row};
use crate::world::trace::Note;
use crate::world::{NpcHandle, Result, Source, World, known};

/// The arguments of one `sustain`, as the game gave them.
pub struct Sustained {
    pub emotion: u32,
    pub intensity: f32,
    pub source: Source,
}

impl World {
    /// [`Self::sustain`] for each entry. A failure goes to `report`. Returns `false` if it declines, and then nothing
    /// has changed.
    #[inline]
    pub fn sustain_group(
        &mut self,
        npcs: &[NpcHandle; GROUP],
        gathered: &mut Gathered,
        input: impl Fn(usize) -> Sustained,
        mut report: impl FnMut(usize, Result),
    ) -> bool {
        let mut done = Done::default();
        self.backend.run_if_modern(TopUp { world: self, npcs, gathered, input: &input, done: &mut done });
        if done.entries == 0 {
            return false;
        }
        // What reaches beyond one NPC is done in the order of the entries.
        for place in places(!done.repeats_source & ALL | done.with_news) {
            let (npc, Sustained { emotion, intensity, source }) = (npcs[place], input(place));
            if done.entries >> place & 1 == 0 {
                report(
                    place,
                    known(emotion).and_then(|emotion| self.sustain(npc, emotion, intensity, source)),
                );
                continue;
            }
            if done.with_news >> place & 1 == 1 {
                self.events.changes.enqueue(npc.index());
            }
            if done.repeats_source >> place & 1 == 0 {
                let position = source.position.map(|given| self.population.space.unchecked_position(given));
                self.population.update_actor_position(Source { position, ..source });
            }
        }
        true
    }
}

/// A bit for each entry.
#[derive(Default)]
struct Done {
    /// Those that have been topped up.
    entries: u32,
    /// Those of them whose label or mood the game must be told of, and that are not yet queued for that.
    with_news: u32,
    /// Those of them that follow another with the same source, and so say nothing new about where its actor is.
    repeats_source: u32,
}

struct TopUp<'a, F> {
    world: &'a mut World,
    npcs: &'a [NpcHandle; GROUP],
    gathered: &'a mut Gathered,
    input: &'a F,
    done: &'a mut Done,
}

/// What the entries that are worked on together must have in common.
#[derive(Clone, Copy, Default, PartialEq)]
struct Kind {
    archetype: usize,
    emotion: u32,
    /// When the NPC's emotions last changed.
    since: f64,
}

impl<F: Fn(usize) -> Sustained> Job for TopUp<'_, F> {
    #[inline(always)]
    fn run<R: Real>(mut self, zero: R) {
        if R::WIDTH != GROUP {
            return;
        }
        let mut group = GroupRows::default();
        if !self.world.population.npcs.find_rows(self.npcs, &mut group) {
            return;
        }
        let (rows, is_whole) = (&group.rows, Row::fill_a_block(&group.rows));
        // An NPC's second entry would have to see what its first has done.
        if !is_whole && group.has_repeats() {
            return;
        }
        if is_whole {
            let block = self.world.population.rows.block(rows[0]);
            block.prefetch(WRITTEN);
            block.prefetch(READ);
        }
        let mut kinds = [Kind::default(); GROUP];
        for (place, kind) in kinds.iter_mut().enumerate() {
            *kind = self.kind(place, rows[place]);
        }
        let mut waiting = ALL;
        while waiting != 0 {
            let (kind, mut members) = (kinds[waiting.trailing_zeros() as usize % GROUP], 0);
            for (place, &own) in kinds.iter().enumerate() {
                members |= u32::from(own == kind) << place;
            }
            waiting &= !members;
            // One entry alone is quicker by itself.
            let Some(emotion) = self.emotion_to_top_up(kind).filter(|_| members.count_ones() > 1) else {
                continue;
            };
            let mut entries = Entries::default();
            for place in places(members) {
                self.gather(place, rows[place], (kind, emotion), &mut entries);
            }
            let World { population, definitions, clock, .. } = &mut *self.world;
            let archetype = &definitions.config.archetypes[kind.archetype];
            let seconds = clock.now - kind.since;
            let left = self.gathered.shares_left(kind.archetype, &archetype.affect, seconds);
            let setting = Setting {
                archetype,
                left: &left,
                emotion,
                now: clock.now,
                seconds,
                space: population.space,
                scale: population.expression_scale,
            };
            if !is_whole {
                for (place, &row) in rows.iter().enumerate() {
                    self.gathered.block.copy(place, (population.rows.block(row), row.lane()), WRITTEN);
                    self.gathered.block.copy(place, (population.rows.block(row), row.lane()), READ);
                }
            }
            let block = if is_whole { population.rows.block_mut(rows[0]) } else { &mut self.gathered.block };
            let mut results = Results::default();
            setting.top_up(&entries, Lanes::new(block, 0, zero), &mut results);
            for place in places(if is_whole { 0 } else { results.entries }) {
                population.rows.block_mut(rows[place]).copy(
                    rows[place].lane(),
                    (&self.gathered.block, place),
                    WRITTEN,
                );
            }
            self.done.repeats_source |=
                results.entries & (results.entries << 1) & entries.repeated_sources(zero);
            self.store((kind, emotion), &left, &entries, &results);
        }
    }
}

impl<F: Fn(usize) -> Sustained> TopUp<'_, F> {
    #[inline(always)]
    fn kind(&self, place: usize, row: Row) -> Kind {
        let population = &self.world.population;
        let since = population.npcs[self.npcs[place].index()].affect.since;
        Kind { archetype: population.rows.archetype(row), emotion: (self.input)(place).emotion, since }
    }

    /// The kind's emotion, unless sustaining it does more than a top-up can.
    #[inline(always)]
    fn emotion_to_top_up(&self, kind: Kind) -> Option<Emotion> {
        let center = self.world.definitions.config.archetypes[kind.archetype].affect.mood.center;
        known(kind.emotion)
            .ok()
            .filter(|emotion: &Emotion| emotion.ends().is_none() && center == Center::Event)
    }

    /// Makes an entry a member, unless its NPC has conditions or a trace, or the emotion would soothe it.
    #[inline(always)]
    fn gather(&self, place: usize, row: Row, (kind, emotion): (Kind, Emotion), entries: &mut Entries) {
        let (World { population, definitions, clock, .. }, family) = (&*self.world, emotion.family());
        let (record, Sustained { intensity, source, .. }) =
            (&population.npcs[self.npcs[place].index()], (self.input)(place));
        let (affect, lead, params) =
            (&record.affect, record.lead, &definitions.config.archetypes[kind.archetype].affect);
        if affect.has_conditions || affect.is_traced || lead.soothed_share(family, 1.0) > 0.0 {
            return;
        }
        (entries.is_member[place], entries.intensity[place], entries.actor[place]) =
            (1.0, intensity, source.actor);
        if let Some(position) = source.position {
            entries.position.set(place, position);
            entries.has_position[place] = 1.0;
        }
        entries.has_source[place] = (population.followed_actor(row) == source.actor).into();
        entries.is_leader[place] = (lead.family == Some(family)).into();
        let Personality { openness, conscientiousness, extraversion, agreeableness, neuroticism } =
            affect.personality;
        let traits = [openness, conscientiousness, extraversion, agreeableness, neuroticism];
        for (column, &value) in entries.traits.iter_mut().zip(&traits) {
            column[place] = value;
        }
        (entries.emotion[place], entries.lead_level[place]) = (affect.stored[emotion], lead.level);
        entries.mood_offset.set(place, affect.mood_offset);
        entries.share_to_beat[place] = lead.share_to_beat(family, affect.lead_margin(clock.now, params));
    }

    /// Stores the results in the NPCs' records.
    #[inline(always)]
    fn store(
        &mut self,
        (kind, emotion): (Kind, Emotion),
        left: &SharesLeft,
        entries: &Entries,
        results: &Results,
    ) {
        let World { population, definitions, clock, events, .. } = &mut *self.world;
        let Archetype { affect: params, memory, .. } = &definitions.config.archetypes[kind.archetype];
        let (now, keeps_cause, mut marked) = (clock.now, params.keeps_cause, 0);
        let dreading = if emotion == Emotion::Fear { results.with_source } else { 0 };
        for place in places(results.entries) {
            let (index, intensity) = (self.npcs[place].index(), results.intensity[place]);
            let record = &mut population.npcs[index];
            record.affect.raise(
                (emotion, intensity),
                results.mood_offset.get(place, 0.0),
                (now, left),
                params,
            );
            let wait = params.mood.seconds_unchanged(results.share_unchanged[place]);
            let mut has_news =
                events.changes.note_mood(index, MoodName::from_lane(results.mood_name[place]), now, wait);
            let leads = results.leading >> place & 1 == 1;
            record.lead.level = std::hint::select_unpredictable(leads, intensity, record.lead.level);
            has_news |= leads & events.changes.is_new_label(index, Label::from_lane(results.label[place]));
            self.done.with_news |= u32::from(has_news & !events.changes.is_queued(index)) << place;
            let (actor, increase) = (entries.actor[place], results.increase[place]);
            if dreading >> place & 1 == 1 && record.count_dread(actor, actor, increase, &memory.relationships)
            {
                marked |= 1 << place;
            }
        }
        self.done.entries |= results.entries;

        let mut npcs = self.world.borrow_parts().0;
        for place in places(marked) {
            npcs.get(self.npcs[place].index()).mark_dread(entries.actor[place], results.intensity[place]);
        }
        for place in places(if keeps_cause { results.leading } else { 0 }) {
            let note = Note::of_sustained(emotion, results.intensity[place], 1.0, entries.actor[place]);
            npcs.get(self.npcs[place].index()).keep_cause(&note);
        }
    }
}
