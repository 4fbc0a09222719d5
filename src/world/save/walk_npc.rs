//! Hands one NPC's live state to a visitor, which saves it or hashes it.

use serde::{Serialize, Serializer};

use super::sections::{SHORT, Visitor};
use super::v2::{self, Npc, OutputValue};
use super::values::{Finite, Name, Position, Tag, Text, Time, Within, triple};
use crate::body::is_present;
use crate::cube::Label;
use crate::math::Vec3;
use crate::memory::{Habit, Memory};
use crate::names::Named;
use crate::tree::Frame;
use crate::world::actors::ActorSlot;
use crate::world::handles::{Entry, Handles};
use crate::world::storage::{Column, Extras, Output};
use crate::world::trees::{Request, TreeRunState};
use crate::world::view::NpcRef;
use crate::world::{Definitions, TextHandle};

/// The name behind a handle, or none for a zero handle.
pub(super) fn name(names: &Handles, handle: u32) -> Option<Name<'_>> {
    names.name(handle).map(Name)
}

pub(super) fn text(definitions: &Definitions, text: TextHandle) -> Text<'_> {
    Text(definitions.texts.name(text.0).unwrap_or_default())
}

pub(super) fn position(position: Vec3) -> Option<Position> {
    is_present(position).then(|| triple(position))
}

fn saved_frame(frame: &Frame) -> (u32, Time) {
    (frame.child, frame.progress.into())
}

/// A suspended tree's path, which is visited with no copy.
struct Path<'a>(&'a [Frame]);

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(saved_frame))
    }
}

pub(super) fn walk_npc<V: Visitor>(out: &mut V, npc: NpcRef) {
    let (record, lane, links) = (npc.record(), npc.lane(), npc.population.links(npc.index));
    let source = |link: Option<ActorSlot>, column| match link {
        Some(actor) => v2::Source::Actor(npc.population.actors[actor].id),
        None => position(lane.vector(column)).map_or(v2::Source::None, v2::Source::At),
    };
    out.value(Npc::id(), record.id);
    out.value(Npc::faction(), name(&npc.definitions.factions, record.faction.0));

    let (affect, mut personality) = (&record.affect, record.affect.personality);
    out.value(Npc::personality(), personality.traits_mut().map(|(_, value)| Within(*value)));
    out.value(Npc::susceptibility(), affect.susceptibility.into());
    out.value(Npc::affect_since(), affect.since.into());
    out.value(Npc::mood_offset(), triple(affect.mood_offset));
    out.list(
        Npc::emotions(),
        affect.stored.active().map(|(emotion, intensity)| (Tag(emotion), intensity.into())),
    );
    let feeling = v2::Feeling {
        since: lane.chemistry_time().into(),
        chemistry: triple(lane.vector(Column::Chemistry)),
        lead: record.lead.family.map(Tag),
        lead_level: record.lead.level.into(),
        label: Tag(Label::from_lane(lane.get(Column::Label))),
        valence: lane.get(Column::Valence).into(),
        magnitude: lane.get(Column::Magnitude).into(),
        source: source(links.active, Column::ActiveSource),
    };
    out.value(Npc::feeling(), feeling);

    out.value(Npc::position(), position(lane.vector(Column::Position)));
    out.value(Npc::forward(), [Column::ForwardX, Column::ForwardZ].map(|column| lane.get(column).into()));
    out.value(Npc::movement(), triple(lane.vector(Column::Movement)));
    let perception = v2::Perception {
        mood: lane.get(Column::PassiveMood).into(),
        magnitude: lane.get(Column::PassiveMagnitude).into(),
        leads: lane.is(Column::PassiveLeads),
        source: source(links.passive, Column::PassiveSource),
    };
    out.value(Npc::perception(), perception);
    out.list(
        Npc::outputs(),
        OutputValue::list(Output::ALL.iter().map(|&output| (output, lane.output(output)))),
    );
    out.value(Npc::tremble_phase(), lane.get(Column::Phase).into());
    out.value(Npc::expression_scale(), lane.get(Column::Scale).into());
    out.value(Npc::frozen(), lane.is(Column::Frozen));
    out.value(Npc::frozen_pleasure(), record.frozen_pleasure.into());
    if V::SAVES {
        out.value(Npc::at_rest(), !npc.population.rows.is_awake(npc.population.npcs.row(npc.index)));
    }

    if let Some(extras) = npc.extras() {
        walk_relations(out, extras, npc.definitions);
    }
    super::minds::walk_mind(out, npc);
    super::town::walk_npc_in_town(out, npc);
    if let Some(run) = npc.tree_run() {
        walk_tree_run(out, run, npc.definitions);
    }
}

fn walk_relations(out: &mut impl Visitor, extras: &Extras, definitions: &Definitions) {
    out.bulk(Npc::memories(), extras.memories.0.iter().map(|memory| saved_memory(memory, definitions)));
    let habits = extras.habits.0.iter().filter_map(|&Habit { actor, action, suffered, dullness, since }| {
        let action = definitions.actions.entry(action)?;
        Some(v2::Habit { actor, action, suffered, dullness: dullness.into(), since: since.into() })
    });
    out.bulk(Npc::habits(), habits);
    out.list(Npc::likings(), extras.likings.iter().map(|(&actor, &liking)| (actor, liking.into())));

    // Goals are in the order of their handles, which for names that collide depends on which was defined first.
    let goals = extras.goals.iter().filter_map(|(handle, goal)| {
        Some(v2::Goal {
            name: name(&definitions.goals, handle.0)?,
            utility: goal.utility.into(),
            likelihood: goal.likelihood.into(),
            maintenance: goal.maintenance,
        })
    });
    out.set(Npc::goals(), goals);
}

fn walk_tree_run(out: &mut impl Visitor, run: &TreeRunState, definitions: &Definitions) {
    let &TreeRunState { tree, fingerprint, state, partner, .. } = run;
    let name = name(&definitions.trees, tree.0);
    out.value(Npc::tree(), Some(v2::TreeRun { name, fingerprint, state: Tag(state), partner }));
    out.list(Npc::tree_path(), run.path.iter().map(saved_frame));
    let open = run.open.map(|open| {
        let request = match open.request {
            Request::Task(key) => v2::Request::Task(text(definitions, key)),
            Request::Dialogue(choices) => v2::Request::Dialogue { choices },
        };
        v2::Open { ticket: open.ticket, request, answer: open.answer }
    });
    out.value(Npc::open_request(), open);
    out.list(Npc::cooldowns(), run.cooldowns.iter().map(|(node, &end)| (Text(node), end.into())));
    out.list(Npc::blackboard(), run.set_names().map(|(name, value)| (Name(name), Finite(value))));
    let suspended = run.suspended().filter_map(|(run, path)| {
        Some(v2::SuspendedTree {
            name: self::name(&definitions.trees, run.tree.0)?,
            fingerprint: run.fingerprint,
            partner: run.partner,
            path: Path(path),
        })
    });
    out.each(Npc::suspended_trees().tag, SHORT, suspended, |out, run| out.put(&run));
    out.value(Npc::hidden_choices(), run.open.map_or(0, |open| open.hidden.0));
    out.list(Npc::last_drawn(), run.last_drawn.iter().map(|(node, &child)| (Text(node), child)));
}

#[inline(always)]
fn saved_memory<'a>(memory: &Memory, definitions: &'a Definitions) -> v2::Memory<&'a Entry> {
    let Memory { subject, impression, times, retellings, .. } = *memory;
    v2::Memory {
        actor: subject.actor,
        action: definitions.actions.entry(subject.action),
        victim: subject.victim,
        victim_faction: definitions.factions.entry(memory.victim_faction),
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
