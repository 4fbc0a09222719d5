//! One NPC from the format's terms.

use super::envelope::damaged;
use super::format;
use super::values::{Date, LONGEST_DATE, LONGEST_TIME, Name, Time, vector};
use crate::affect::{Affect, Goal, Lead, Personality};
use crate::body::ABSENT;
use crate::config::Archetype;
use crate::cube::Drive;
use crate::math::HalfLife;
use crate::memory::{Habit, Impression, Memory, Subject};
use crate::tree::{self, Frame, Kind};
use crate::world::migrate::Losses;
use crate::world::scene::Channel;
use crate::world::storage::{Column, Npc};
use crate::world::trees::{Mind, Open, Request};
use crate::world::{FactionHandle, GoalHandle, Result, Source, TextHandle, TreeHandle, TreeState, World};

/// How far the world's clocks are behind those of the save. Its times are moved back by as much.
#[derive(Clone, Copy, Default)]
pub(super) struct Lag {
    pub time: f64,
    pub calendar: f64,
}

impl Lag {
    fn time(self, time: Time) -> f64 {
        (time.0 - self.time).max(-LONGEST_TIME as f64)
    }

    fn date(self, date: Date) -> f64 {
        (date.0 - self.calendar).max(-LONGEST_DATE as f64)
    }
}

impl From<format::Source> for Source {
    fn from(source: format::Source) -> Self {
        match source {
            format::Source::None => Self::NONE,
            format::Source::At(position) => Self::at(vector(position)),
            format::Source::Actor(actor) => Self::actor(actor),
        }
    }
}

fn frames(mind: &format::Mind) -> Vec<Frame> {
    mind.path.iter().map(|&(child, progress)| Frame { child, progress: progress.0 }).collect()
}

impl World {
    /// The archetype that takes a saved one's NPCs, and that archetype under the rules of the save.
    pub(super) fn heir_of(&self, saved: &format::Archetype) -> Result<(usize, Archetype)> {
        if saved.short_term_seconds.0.min(saved.long_term_seconds.0) < 0.01 {
            return Err(damaged("a memory has no duration"));
        }
        let heir = self.config.archetypes.position(&saved.name.0).unwrap_or(0);
        let Archetype { mut cube, mut affect, mut memory, mut body, .. } = self.config.archetypes[heir];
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
        Ok((heir, Archetype { cube, affect, memory, body, ..Archetype::default() }))
    }

    /// Refuses a run that its tree could not be in, and otherwise returns the cost of a tick of it. A run of
    /// a tree that has changed needs no check, since it will be aborted.
    pub(super) fn check_run(&self, mind: &format::Mind) -> Result<usize> {
        let (forest, path) = (&self.config.forest, frames(mind));
        let fits = |leaf: Option<&Kind>| match (leaf, &mind.open) {
            (Some(Kind::Task { .. }), Some(open)) => matches!(open.request, format::Request::Task(_)),
            (
                Some(Kind::Dialogue(offered)),
                Some(format::Open { request: format::Request::Dialogue { choices }, answer, .. }),
            ) => offered.len() == *choices as usize && answer.is_none_or(|answer| answer < *choices),
            (leaf, open) => {
                open.is_none() && matches!(leaf, None | Some(Kind::Wait(_) | Kind::Repeat { .. }))
            }
        };
        let (sound, cost) = match (&mind.tree, mind.state.0) {
            (Some(tree), TreeState::Running) => match self.config.trees.get(&tree.0) {
                Some(&root) if forest.nodes[root].fingerprint == mind.fingerprint => {
                    let nodes: Vec<_> = tree::running_branch(forest, root, &path).collect();
                    let leaf_is_whole = path.first().is_none_or(|leaf| leaf.child == 0);
                    (
                        nodes.len() == path.len()
                            && leaf_is_whole
                            && fits(nodes.last().map(|node| &node.kind)),
                        forest.nodes[root].cost,
                    )
                }
                _ => (true, 0),
            },
            (_, state) => (state != TreeState::Running && path.is_empty() && mind.open.is_none(), 0),
        };
        if sound { Ok(cost) } else { Err(damaged("an NPC is at no place in its tree")) }
    }

    /// Adds an NPC just as it was saved. There must be room, its id must be new, and its run checked.
    pub(super) fn restore_npc(
        &mut self,
        archetype: usize,
        saved: format::Npc,
        lag: Lag,
        losses: &mut Losses,
    ) -> usize {
        let format::Npc { id, faction, affect: felt, feeling, body, memories, habits, likings, goals, mind } =
            saved;
        let mut affect = Affect::new(Personality::default());
        affect
            .personality
            .traits_mut()
            .into_iter()
            .zip(felt.personality)
            .for_each(|((_, value), saved)| *value = saved.0);
        (affect.susceptibility, affect.since, affect.mood_offset) =
            (felt.susceptibility.0, lag.time(felt.since), vector(felt.mood_offset));
        felt.emotions.into_iter().for_each(|(emotion, intensity)| affect.stored[emotion.0] = intensity.0);
        let faction = self.faction_named(faction, losses);
        let npc = self.enrol(
            archetype,
            Npc { id, affect, faction, frozen_pleasure: body.frozen_pleasure.0, ..Npc::default() },
        );

        let (row, position) = (self.wake(npc), body.position.map_or(ABSENT, vector));
        let mut lane = self.rows.lane_mut(row);
        lane.set_chemistry(vector(feeling.chemistry), lag.time(feeling.since));
        lane.set_feeling(
            Drive { valence: feeling.valence.0, magnitude: feeling.magnitude.0 },
            feeling.label.0.to_lane(),
        );
        lane.set_vector(Column::Position, position);
        lane.set(Column::ForwardX, body.forward[0].0);
        lane.set(Column::ForwardZ, body.forward[1].0);
        lane.set_vector(Column::Movement, vector(body.movement));
        body.values.put(|column, value| lane.set(column, value));
        self.grid.follow(npc, ABSENT, position);
        self.set_lead(npc, Lead { family: feeling.lead.map(|family| family.0), level: feeling.lead_level.0 });
        self.attach(npc, Channel::Active, feeling.source.into());
        self.attach(npc, Channel::Passive, body.perceived.into());

        for memory in memories {
            let memory = self.restored_memory(memory, lag, losses);
            self.npcs.extras_mut(npc).memories.0.push(memory);
        }
        for format::Habit { actor, action, suffered, dullness, since } in habits {
            let habit = Habit {
                actor,
                action: self.actions.add(&action.0),
                suffered,
                dullness: dullness.0,
                since: lag.date(since),
            };
            self.npcs.extras_mut(npc).habits.0.push(habit);
        }
        for (actor, liking) in likings.into_iter().filter(|&(actor, _)| actor != 0) {
            self.npcs.extras_mut(npc).likings.insert(actor, liking.0);
            self.society.observers.add(actor, npc);
        }
        for format::Goal { name, utility, likelihood, maintenance } in goals {
            let goal = GoalHandle(self.goals.add(&name.0));
            self.npcs
                .extras_mut(npc)
                .goals
                .insert(goal, Goal { utility: utility.0, likelihood: likelihood.0, maintenance });
            self.society.owners.add(goal, npc);
        }
        if let Some(mind) = mind {
            self.npcs.extras_mut(npc).mind = Some(Box::new(self.restored_mind(*mind, lag)));
        }
        npc
    }

    /// A faction that is gone keeps its members, in case it comes back.
    pub(super) fn faction_named(&mut self, name: Option<Name>, losses: &mut Losses) -> FactionHandle {
        name.map_or(FactionHandle::NONE, |name| {
            losses.check("faction", &name.0, &self.config.factions);
            FactionHandle(self.factions.add(&name.0))
        })
    }

    fn restored_memory(&mut self, saved: format::Memory, lag: Lag, losses: &mut Losses) -> Memory {
        let action = saved.action.map_or(0, |name| {
            losses.check("action", &name.0, &self.config.actions);
            self.actions.add(&name.0)
        });
        Memory {
            subject: Subject { actor: saved.actor, action, victim: saved.victim },
            origin: saved.origin.0,
            emotion: saved.emotion.0,
            strength: saved.strength.0,
            impression: Impression {
                nominal: saved.nominal.0,
                scale: saved.scale.0,
                favour: saved.favour.0,
                vividness: saved.vividness.0,
            },
            since: lag.date(saved.since),
            happened_at: lag.date(saved.happened_at),
            latest_at: lag.date(saved.latest_at),
            victim_faction: self.faction_named(saved.victim_faction, losses).0,
            recalled_at: saved.recalled_at.map(|time| lag.time(time)),
            times: saved.times,
            retellings: saved.retellings,
        }
    }

    fn restored_mind(&mut self, saved: format::Mind, lag: Lag) -> Mind {
        let mut path = frames(&saved);
        let root = saved.tree.as_ref().and_then(|tree| self.config.trees.get(&tree.0));
        let leaf = root.and_then(|&root| tree::running_branch(&self.config.forest, root, &path).last());
        if leaf.is_some_and(|leaf| matches!(leaf.kind, Kind::Wait(_))) {
            path[0].progress = lag.time(path[0].progress.into());
        }
        let open = saved.open.map(|format::Open { ticket, request, answer }| {
            let request = match request {
                format::Request::Task(key) => Request::Task(TextHandle(self.texts.add(&key.0))),
                format::Request::Dialogue { choices } => Request::Dialogue(choices),
            };
            Open { ticket, request, answer }
        });
        Mind {
            tree: TreeHandle(saved.tree.map_or(0, |tree| self.trees.add(&tree.0))),
            fingerprint: saved.fingerprint,
            state: saved.state.0,
            partner: saved.partner,
            path,
            open,
            cooldowns: saved
                .cooldowns
                .into_iter()
                .map(|(node, end)| (node.0.into(), lag.time(end)))
                .collect(),
            blackboard: saved.blackboard.into_iter().map(|(name, value)| (name.0, value.0)).collect(),
        }
    }
}
