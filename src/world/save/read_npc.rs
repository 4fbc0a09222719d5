//! Adds a saved NPC to a world.

use super::Loader;
use super::envelope::damaged;
use super::headroom::{ABORT_EVENTS, npc_bytes};
use super::read_memories::Past;
use super::v2;
use super::values::{Date, LONGEST_DATE, LONGEST_TIME, Name, Time, vector};
use crate::affect::{Affect, Goal, Lead, Personality};
use crate::body::{ABSENT, is_present};
use crate::config::Archetype;
use crate::cube::Drive;
use crate::math::HalfLife;
use crate::tree::{self, Forest, Frame, HiddenChoices, Kind, MAX_SUSPENDED, NodeId};
use crate::world::scene::Channel;
use crate::world::storage::{Column, Npc};
use crate::world::trees::{Open, Request, SuspendedRun, TreeRunState};
use crate::world::view::NpcMut;
use crate::world::{
    FactionHandle, GoalHandle, Id, NpcHandle, Result, Source, TextHandle, TreeHandle, TreeState,
};

/// How far the world's clocks are behind those of the save. The saved times are moved back by as much.
#[derive(Clone, Copy, Default)]
pub(super) struct Lag {
    pub time: f64,
    pub calendar: f64,
}

impl Lag {
    pub fn time(self, time: Time) -> f64 {
        (time.0 - self.time).max(-LONGEST_TIME as f64)
    }

    pub fn date(self, date: Date) -> f64 {
        (date.0 - self.calendar).max(-LONGEST_DATE as f64)
    }
}

impl From<v2::Source> for Source {
    fn from(source: v2::Source) -> Self {
        match source {
            v2::Source::None => Self::NONE,
            v2::Source::At(position) => Self::at(vector(position)),
            v2::Source::Actor(actor) => Self::actor(actor),
        }
    }
}

/// Gives an empty list these items, and keeps its room if that is enough.
fn fill<T>(list: &mut Vec<T>, mut items: Vec<T>) {
    if list.capacity() >= items.len() {
        list.append(&mut items);
    } else {
        *list = items;
    }
}

fn frames(path: &[(u32, Time)]) -> Vec<Frame> {
    path.iter().map(|&(child, progress)| Frame { child, progress: progress.0 }).collect()
}

/// Whether a tree can be at the end of this path, with this request open.
fn is_place(
    forest: &Forest,
    root: NodeId,
    path: &[Frame],
    open: Option<&v2::Open>,
    hidden: HiddenChoices,
) -> bool {
    let branch = tree::running_branch(forest, root, path);
    let (depth, leaf) = branch.fold((0, None), |(depth, _), node| (depth + 1, Some(&node.kind)));
    let Some((leaf, frame)) = leaf.zip(path.first()) else { return open.is_none() };
    let fits = match (leaf, open) {
        (_, None) if *frame == Frame::UNSTARTED => leaf.takes_time(),
        _ if frame.child != 0 => false,
        (Kind::Task { .. }, Some(open)) => matches!(open.request, v2::Request::Task(_)) && hidden.0 == 0,
        (
            Kind::Dialogue(written),
            Some(&v2::Open { request: v2::Request::Dialogue { choices }, answer, .. }),
        ) => {
            choices > 0
                && hidden.offered(written.len()).count() == choices as usize
                && answer.is_none_or(|answer| answer < choices)
        }
        (Kind::Wait(_) | Kind::WaitBetween(..) | Kind::Repeat { .. } | Kind::Push { .. }, None) => true,
        _ => false,
    };
    depth == path.len() && fits
}

impl NpcMut<'_> {
    /// Lets an NPC that was saved at rest stay so, unless a step now has work to do for it.
    pub(super) fn restore_rest(&mut self, was_at_rest: bool) {
        let row = self.population.npcs.row(self.index);
        if was_at_rest && self.population.is_settled(row) {
            self.population.rest_if_settled(row);
        } else {
            self.wake();
        }
    }
}

impl Loader<'_> {
    /// Adds the NPC of a save of one NPC, and lets the time that it was away pass for it. `size` is the
    /// save's, and `id` replaces the saved one. All that can fail comes before any change but to the tables of names.
    pub(super) fn add_lone_npc(
        mut self,
        saved: v2::LoneNpc,
        size: usize,
        id: Option<Id>,
    ) -> Result<NpcHandle> {
        let v2::LoneNpc { time, calendar, world_expression_scale, archetype, npc: mut saved, fading_rules } =
            saved;
        let former_id = saved.id;
        saved.id = id.unwrap_or(former_id);
        self.world.population.validate_new_id(saved.id)?;
        let bytes = npc_bytes(&saved, size);
        self.take_headroom(bytes)?;
        let cost = self.validate_run(&saved)?;
        if cost == 0 {
            // The run will be aborted, and this world has no open ticket to abort with it.
            saved.open_request = None;
        }
        self.world.events.trees.make_room(cost, self.world.npc_count())?;
        let archetype = archetype.ok_or(damaged("an NPC has no archetype"))?;
        let (number, former) = self.resolve_archetype(&archetype, fading_rules.as_ref())?;
        let clock = &self.world.clock;
        self.lag =
            Lag { time: (time.0 - clock.now).max(0.0), calendar: (calendar.0 - clock.calendar).max(0.0) };
        let mut past = self.read_past(&saved)?;
        for memory in
            past.memories.iter_mut().filter(|memory| former_id != 0 && memory.subject.victim == former_id)
        {
            memory.subject.victim = saved.id;
        }
        self.make_room(number, 1)?;
        self.reserve_for(&saved)?;
        if saved.tree.is_some() {
            self.world.events.trees.queue.try_reserve(cost + ABORT_EVENTS)?;
        }
        self.forget_headroom();
        self.take_headroom(bytes)?;

        let index = self.add_npc(number, &saved, past);
        let mut npc = self.world.borrow_parts().0.into_npc(index);
        npc.migrate(archetype.name.0, &former, world_expression_scale.0, &mut self.losses);
        if let Some(faction) = npc.society.members.remove(&npc.population.npcs[index].id) {
            npc.record().faction = faction;
        }
        let position = npc.population.position(index);
        if let Some(actor) = npc.population.npcs.actor(index).filter(|_| is_present(position)) {
            npc.population.actors[actor].position = position;
        }
        if npc.clock.now > time.0 {
            npc.set_chemistry(npc.view().chemistry());
        }
        npc.review_feeling();
        npc.review_mood();
        npc.reopen_request();
        npc.restore_rest(saved.at_rest);
        let report = self.losses.report();
        npc.resume_reports_of_id();
        self.world.report = report;
        Ok(self.world.population.npcs.handle(index))
    }

    pub(super) fn make_room(&mut self, archetype: usize, count: usize) -> Result {
        let (mut npcs, crowd, _) = self.world.borrow_parts();
        npcs.make_room(crowd, archetype, count)
    }

    /// The position of the archetype that takes a saved archetype's NPCs, and the rules that they were saved
    /// under. If the config lacks the name, the default archetype takes them.
    pub(super) fn resolve_archetype(
        &self,
        saved: &v2::Archetype,
        rules: Option<&v2::FadingRules>,
    ) -> Result<(usize, Archetype)> {
        if saved.short_term_seconds.0.min(saved.long_term_seconds.0) < 0.01 {
            return Err(damaged("a memory has no duration"));
        }
        let config = self.world.config();
        let number = config.archetypes.position(saved.name.0).unwrap_or(0);
        let Archetype { mut cube, mut affect, mut memory, mut body, .. } = config.archetypes[number];
        [cube.half_life, affect.emotion_half_life, affect.mood.half_life, memory.habituation_half_life] =
            saved.halvings_per_second.map(|halvings| HalfLife::at_rate(halvings.0));
        (cube.intensify, cube.face_rules, cube.label_margin) =
            (saved.intensify.0, saved.face_rules, saved.label_margin.0);
        (memory.short_term_seconds, memory.long_term_seconds) =
            (saved.short_term_seconds.0, saved.long_term_seconds.0);
        (memory.long_term_intensity, memory.long_term_repeats) =
            (saved.long_term_intensity.0, saved.long_term_repeats);
        (body.expression_scale, body.posture.mood_influence) =
            (saved.expression_scale.0, saved.posture_mood_influence.0);
        let mut former = Archetype { cube, affect, memory, body, ..Archetype::default() };
        super::minds::restore_rules(&mut former, rules)?;
        Ok((number, former))
    }

    /// Refuses an NPC whose tree could not be in the saved state, and otherwise returns the cost of a tick. A
    /// run of a tree that has changed needs no check and costs 0, since it will be aborted.
    pub(super) fn validate_run(&self, saved: &v2::Npc) -> Result<usize> {
        let (config, path) = (self.world.config(), frames(&saved.tree_path.0));
        let (open, hidden) = (saved.open_request.as_ref(), HiddenChoices(saved.hidden_choices));
        let unchanged_root = |name: Name, fingerprint| {
            config.trees.get(name.0).copied().filter(|&root| {
                config.forest.nodes[root].fingerprint == config.current_fingerprint(name.0, fingerprint)
            })
        };
        let suspended = &saved.suspended_trees.0;
        let (sound, cost) = match saved.tree.as_ref().filter(|run| run.state.0 == TreeState::Running) {
            Some(&v2::TreeRun { name: Some(name), fingerprint, .. }) => {
                match unchanged_root(name, fingerprint) {
                    Some(root) => {
                        (is_place(&config.forest, root, &path, open, hidden), config.forest.nodes[root].cost)
                    }
                    None => (true, 0),
                }
            }
            running => (running.is_none() && path.is_empty() && open.is_none() && suspended.is_empty(), 0),
        };
        let can_resume = |run: &v2::SuspendedTree| {
            unchanged_root(run.name, run.fingerprint)
                .is_none_or(|root| is_place(&config.forest, root, &frames(&run.path), None, HiddenChoices(0)))
        };
        let sound = sound && suspended.len() <= MAX_SUSPENDED && suspended.iter().all(can_resume);
        if sound { Ok(cost) } else { Err(damaged("an NPC is at no place in its tree")) }
    }

    /// Adds an NPC just as it was saved, and returns its slot. There must be room, its id must be new, and
    /// its run must have been validated.
    pub(super) fn add_npc(&mut self, archetype: usize, saved: &v2::Npc, past: Past) -> usize {
        let mut affect = Affect::new(Personality::default());
        for ((_, value), saved) in affect.personality.traits_mut().into_iter().zip(saved.personality) {
            *value = saved.0;
        }
        (affect.susceptibility, affect.since) = (saved.susceptibility.0, self.lag.time(saved.affect_since));
        affect.mood_offset = vector(saved.mood_offset);
        for (emotion, intensity) in &saved.emotions.0 {
            affect.stored[emotion.0] = intensity.0;
        }
        let (id, faction, frozen_pleasure) =
            (saved.id, self.faction_named(saved.faction), saved.frozen_pleasure.0);
        let record = Npc { id, affect, faction, frozen_pleasure, ..Npc::default() };
        let npc = self.world.borrow_parts().0.add(archetype, record);
        self.restore_body(npc, saved);
        if let Some(run) = self.restored_run(saved) {
            self.world.population.npcs.extras_mut(npc).tree = Some(Box::new(run));
        }
        if !past.is_empty() {
            let extras = self.world.population.npcs.extras_mut(npc);
            // An NPC keeps the room that the game has reserved for it.
            fill(&mut extras.memories.0, past.memories);
            fill(&mut extras.habits.0, past.habits);
            fill(&mut extras.relationships.0, past.relationships);
        }
        self.restore_relations(npc, saved);
        self.restore_mind(npc, saved);
        self.restore_npc_in_town(npc, saved);
        npc
    }

    /// Restores the NPC's row: its feeling, its pose, what it perceives and its outputs.
    fn restore_body(&mut self, index: usize, saved: &v2::Npc) {
        let (feeling, perception) = (&saved.feeling, &saved.perception);
        let position = saved.position.map_or(ABSENT, vector);
        self.world.crowd.grid.follow(index, ABSENT, position);
        let mut npc = self.world.borrow_parts().0.into_npc(index);
        let mut lane = if saved.at_rest { npc.lane() } else { npc.wake() };
        lane.set_chemistry(vector(feeling.chemistry), self.lag.time(feeling.since));
        let drive = Drive { valence: feeling.valence.0, magnitude: feeling.magnitude.0 };
        lane.set_feeling(drive, feeling.label.0.to_lane());
        lane.set_vector(Column::Position, position);
        lane.set(Column::ForwardX, saved.forward[0].0);
        lane.set(Column::ForwardZ, saved.forward[1].0);
        lane.set_vector(Column::Movement, vector(saved.movement));
        lane.set(Column::PassiveMood, perception.mood.0);
        lane.set(Column::PassiveMagnitude, perception.magnitude.0);
        lane.set_flag(Column::PassiveLeads, perception.leads);
        for v2::OutputValue(output, value) in &saved.outputs.0 {
            lane.set_output(output.0, *value);
        }
        lane.set(Column::Phase, saved.tremble_phase.0);
        lane.set(Column::Scale, saved.expression_scale.0);
        lane.set_flag(Column::Frozen, saved.frozen);
        npc.set_lead(Lead { family: feeling.lead.map(|family| family.0), level: feeling.lead_level.0 });
        npc.population.attach(index, Channel::Active, feeling.source.into());
        npc.population.attach(index, Channel::Passive, perception.source.into());
    }

    fn restore_relations(&mut self, npc: usize, saved: &v2::Npc) {
        let world = &mut *self.world;
        if !saved.likings.0.is_empty() {
            let likings = saved.likings.0.iter().filter(|&&(actor, _)| actor != 0).map(|&(actor, liking)| {
                world.society.observers.add(actor, npc);
                (actor, liking.0)
            });
            world.population.npcs.extras_mut(npc).likings.extend(likings);
        }
        if !saved.goals.0.is_empty() {
            let goals = saved.goals.0.iter().map(|&v2::Goal { name, utility, likelihood, maintenance }| {
                let handle = GoalHandle(world.definitions.goals.add(name.0));
                world.society.owners.add(handle, npc);
                (handle, Goal { utility: utility.0, likelihood: likelihood.0, maintenance })
            });
            world.population.npcs.extras_mut(npc).goals.extend(goals);
        }
    }

    /// The handle of a saved faction. One that the config lacks still gets a handle, in case it comes back.
    pub(super) fn faction_named(&mut self, name: Option<Name>) -> FactionHandle {
        name.map_or(FactionHandle::NONE, |name| {
            if let Some((_, entry)) = self.world.definitions.factions.find_defined(name.0) {
                return FactionHandle(entry.handle);
            }
            self.losses.check("faction", name.0, &self.world.config().factions);
            FactionHandle(self.world.definitions.factions.add(name.0))
        })
    }

    /// The NPC's tree state, if the save has any part of one.
    fn restored_run(&mut self, saved: &v2::Npc) -> Option<TreeRunState> {
        if saved.tree.is_none() && saved.cooldowns.0.is_empty() && saved.blackboard.0.is_empty() {
            return None;
        }
        let lag = self.lag;
        let mut run = TreeRunState::default();
        // Collecting would compile a sort for each of these maps into the library.
        run.cooldowns.extend(saved.cooldowns.0.iter().map(|&(node, end)| (node.0.into(), lag.time(end))));
        run.blackboard.extend(saved.blackboard.0.iter().map(|(name, value)| (name.0.to_owned(), value.0)));
        run.last_drawn.extend(saved.last_drawn.0.iter().map(|&(node, child)| (node.0.into(), child)));
        if let Some(v2::TreeRun { name, fingerprint, state, partner }) = saved.tree {
            let definitions = &mut self.world.definitions;
            run.tree = TreeHandle(name.map_or(0, |name| definitions.trees.add(name.0)));
            let fingerprint =
                name.map_or(fingerprint, |name| definitions.config.current_fingerprint(name.0, fingerprint));
            (run.fingerprint, run.state, run.partner) = (fingerprint, state.0, partner);
            run.path = self.restored_path(run.tree, &saved.tree_path.0);
        }
        for &v2::SuspendedTree { name, fingerprint, partner, ref path } in &saved.suspended_trees.0 {
            let tree = TreeHandle(self.world.definitions.trees.add(name.0));
            let path = self.restored_path(tree, path);
            run.stack.get_or_insert_default().push(SuspendedRun { tree, fingerprint, partner }, &path);
        }
        let (definitions, hidden) = (&mut self.world.definitions, HiddenChoices(saved.hidden_choices));
        run.open = saved.open_request.as_ref().map(|open| {
            let request = match open.request {
                v2::Request::Task(key) => Request::Task(TextHandle(definitions.texts.add(key.0))),
                v2::Request::Dialogue { choices } => Request::Dialogue(choices),
            };
            Open { ticket: open.ticket, request, hidden, answer: open.answer }
        });
        Some(run)
    }

    /// A saved path in a tree, with its deadlines on this world's clock.
    fn restored_path(&self, tree: TreeHandle, saved: &[(u32, Time)]) -> Vec<Frame> {
        let (definitions, saved) = (&self.world.definitions, frames(saved));
        let mut path = saved.clone();
        if let Ok(root) = definitions.tree_root(tree) {
            let branch = tree::running_branch(&definitions.config.forest, root, &saved);
            for (node, frame) in branch.zip(path.iter_mut().rev()) {
                if node.kind.has_deadline() && *frame != Frame::UNSTARTED {
                    frame.progress = self.lag.time(frame.progress.into());
                }
            }
        }
        path
    }
}
