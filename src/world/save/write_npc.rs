//! One NPC in the format's terms.

use super::format;
use super::values::{Finite, Name, Position, Tag, Text, Within, triple};
use crate::body::is_present;
use crate::cube::Label;
use crate::math::Vec3;
use crate::memory::{Habit, Memory};
use crate::world::actors::ActorSlot;
use crate::world::handles::Handles;
use crate::world::storage::{Column, Extras};
use crate::world::trees::{Mind, Request};
use crate::world::{TextHandle, World};

/// The name behind a handle, or none for a zero one.
pub(super) fn name(names: &Handles, handle: u32) -> Option<Name> {
    names.name(handle).map(|name| Name(name.to_owned()))
}

pub(super) fn position(position: Vec3) -> Option<Position> {
    is_present(position).then(|| triple(position))
}

impl World {
    pub(super) fn saved_npc(&self, npc: usize) -> format::Npc {
        let (record, row, none) = (&self.npcs[npc], self.npcs.row(npc), Extras::default());
        let (lane, links, extras) =
            (self.rows.lane(row), self.rows.links(row), record.extras.as_deref().unwrap_or(&none));
        let source = |link: Option<ActorSlot>, column| match link {
            Some(actor) => format::Source::Actor(self.actors[actor].id),
            None => position(lane.vector(column)).map_or(format::Source::None, format::Source::At),
        };
        let mut goals: Vec<_> = extras
            .goals
            .iter()
            .filter_map(|(handle, goal)| {
                let name = name(&self.goals, handle.0)?;
                Some(format::Goal {
                    name,
                    utility: goal.utility.into(),
                    likelihood: goal.likelihood.into(),
                    maintenance: goal.maintenance,
                })
            })
            .collect();
        goals.sort_by(|a, b| a.name.0.cmp(&b.name.0));
        let (affect, mut personality) = (&record.affect, record.affect.personality);

        format::Npc {
            id: record.id,
            faction: name(&self.factions, record.faction.0),
            affect: format::Affect {
                personality: personality.traits_mut().map(|(_, value)| Within(*value)),
                susceptibility: affect.susceptibility.into(),
                since: affect.since.into(),
                mood_offset: triple(affect.mood_offset),
                emotions: affect
                    .stored
                    .active()
                    .map(|(emotion, intensity)| (Tag(emotion), intensity.into()))
                    .collect(),
            },
            feeling: format::Feeling {
                since: lane.chemistry_time().into(),
                chemistry: triple(lane.vector(Column::Chemistry)),
                lead: record.lead.family.map(Tag),
                lead_level: record.lead.level.into(),
                label: Tag(Label::from_lane(lane.get(Column::Label))),
                valence: lane.get(Column::Valence).into(),
                magnitude: lane.get(Column::Magnitude).into(),
                source: source(links.active, Column::ActiveSource),
            },
            body: format::Body {
                position: position(lane.vector(Column::Position)),
                forward: [Column::ForwardX, Column::ForwardZ].map(|column| lane.get(column).into()),
                movement: triple(lane.vector(Column::Movement)),
                perceived: source(links.passive, Column::PassiveSource),
                values: format::BodyValues::of(|column| lane.get(column)),
                frozen_pleasure: record.frozen_pleasure.into(),
            },
            memories: extras.memories.0.iter().map(|memory| self.saved_memory(memory)).collect(),
            habits: extras.habits.0.iter().filter_map(|habit| self.saved_habit(habit)).collect(),
            likings: extras.likings.iter().map(|(&actor, &liking)| (actor, liking.into())).collect(),
            goals,
            mind: extras.mind.as_ref().map(|mind| Box::new(self.saved_mind(mind))),
        }
    }

    fn saved_memory(&self, memory: &Memory) -> format::Memory {
        let Memory { subject, impression, times, retellings, .. } = *memory;
        format::Memory {
            actor: subject.actor,
            action: name(&self.actions, subject.action),
            victim: subject.victim,
            victim_faction: name(&self.factions, memory.victim_faction),
            origin: Tag(memory.origin),
            emotion: Tag(memory.emotion),
            since: memory.since.into(),
            strength: memory.strength.into(),
            vividness: impression.vividness.into(),
            nominal: impression.nominal.into(),
            scale: impression.scale.into(),
            favour: impression.favour.into(),
            happened_at: memory.happened_at.into(),
            latest_at: memory.latest_at.into(),
            recalled_at: memory.recalled_at.map(Within),
            times,
            retellings,
        }
    }

    fn saved_habit(
        &self,
        &Habit { actor, action, suffered, dullness, since }: &Habit,
    ) -> Option<format::Habit> {
        Some(format::Habit {
            actor,
            action: name(&self.actions, action)?,
            suffered,
            dullness: dullness.into(),
            since: since.into(),
        })
    }

    fn saved_mind(&self, mind: &Mind) -> format::Mind {
        let request = |request| match request {
            Request::Task(key) => format::Request::Task(self.saved_text(key)),
            Request::Dialogue(choices) => format::Request::Dialogue { choices },
        };
        format::Mind {
            tree: name(&self.trees, mind.tree.0),
            fingerprint: mind.fingerprint,
            state: Tag(mind.state),
            partner: mind.partner,
            path: mind.path.iter().map(|frame| (frame.child, frame.progress.into())).collect(),
            open: mind.open.map(|open| format::Open {
                ticket: open.ticket,
                request: request(open.request),
                answer: open.answer,
            }),
            cooldowns: mind
                .cooldowns
                .iter()
                .map(|(node, &end)| (Text(node.to_string()), end.into()))
                .collect(),
            blackboard: mind
                .blackboard
                .iter()
                .map(|(name, &value)| (Name(name.clone()), Finite(value)))
                .collect(),
        }
    }

    pub(super) fn saved_text(&self, text: TextHandle) -> Text {
        Text(self.texts.name(text.0).unwrap_or_default().to_owned())
    }
}
