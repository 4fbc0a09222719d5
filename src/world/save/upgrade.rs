//! Turns the contents of a version 1 save into version 2. Nothing else loads version 1.

use super::envelope::{Kind, damaged, decode_padded, zeros};
use super::headroom::probe;
use super::sections::{LONG, SHORT, Visitor};
use super::v1;
use super::v2::{ContagionRound, LoneNpc, Npc, OutputValue, Perception, TreeRun, World};
use super::writer::Writer;
use crate::cube::Label;
use crate::world::Result;
use crate::world::storage::Output;

/// An upper bound on the memory that version 1's lists take as they are read and grow, for each of their bytes.
const READ_BYTES_PER_BYTE: usize = 20;
/// An upper bound on the tags and lengths of one record of version 2.
const TAG_BYTES_PER_RECORD: usize = 256;

/// The one record of a save, with about these contents and this many NPCs. `fill` writes its sections.
fn written(contents: &[u8], npcs: usize, fill: impl FnOnce(&mut Writer)) -> Result<Vec<u8>> {
    let mut bytes = zeros(contents.len() + TAG_BYTES_PER_RECORD * (npcs + 1))?;
    let mut out = Writer::new(&mut bytes);
    let mark = out.begin(None, LONG);
    fill(&mut out);
    out.end(mark);
    let size = out.size;
    bytes.truncate(size);
    Ok(bytes)
}

/// Sections that were added after version 1 are left out, and so have their defaults.
pub(super) fn upgrade(kind: Kind, contents: &[u8]) -> Result<Vec<u8>> {
    probe(contents.len().saturating_mul(READ_BYTES_PER_BYTE))?;
    if kind == Kind::Npc {
        let saved: v1::LoneNpc = decode_padded(contents)?;
        return written(contents, 1, |out| {
            out.value(LoneNpc::time(), saved.time);
            out.value(LoneNpc::calendar(), saved.calendar);
            out.value(LoneNpc::world_expression_scale(), saved.world_expression_scale);
            out.value(LoneNpc::archetype(), Some(saved.archetype));
            out.record(LoneNpc::npc(), |out| write_npc(out, saved.npc));
        });
    }
    let v1::World { state, news, stamps, last_stamp, goal_names } = decode_padded(contents)?;
    if stamps.len() != state.npcs.len() || news.told.len() != state.npcs.len() {
        return Err(damaged("its lists differ in length"));
    }
    written(contents, stamps.len(), |out| {
        out.value(World::seed(), state.seed);
        out.value(World::draws(), state.draws);
        out.value(World::time(), state.time);
        out.value(World::calendar(), state.calendar);
        out.value(World::calendar_rate(), state.calendar_rate);
        out.value(World::expression_scale(), state.expression_scale);
        out.value(World::last_ticket(), state.last_ticket);
        out.list(World::archetypes(), state.archetypes);
        out.list(World::actors(), state.actors);
        // Version 1 was always written in the order of slots, so each NPC's own slot number can be dropped.
        let npcs = state.npcs.into_iter().zip(stamps).zip(news.told);
        out.records(World::npcs(), npcs, |out, ((placed, stamp), told)| {
            write_npc(out, placed.npc);
            out.value(Npc::archetype(), placed.archetype);
            out.value(Npc::stamp(), stamp);
            out.value(Npc::told(), Some(told));
        });
        out.list(World::free_slots(), state.free_slots);
        out.list(World::members(), state.members);
        out.list(World::faction_likings(), state.faction_likings);
        let v1::Contagion { fingerprint, origin, round_began, next_round, turn, carriers } = state.contagion;
        out.value(
            World::contagion(),
            Some(ContagionRound { fingerprint, origin, round_began, next_round, turn }),
        );
        out.list(World::carriers(), carriers);
        out.list(World::tree_events(), news.tree_events);
        out.list(World::change_queue(), news.queue);
        out.value(World::last_stamp(), last_stamp);
        out.list(World::goal_names(), goal_names);
    })
}

fn write_npc(out: &mut Writer, npc: v1::Npc) {
    let v1::Npc { id, faction, affect, feeling, body, memories, habits, likings, goals, mind } = npc;
    out.value(Npc::id(), id);
    out.value(Npc::faction(), faction);
    out.value(Npc::personality(), affect.personality);
    out.value(Npc::susceptibility(), affect.susceptibility);
    out.value(Npc::affect_since(), affect.since);
    out.value(Npc::mood_offset(), affect.mood_offset);
    out.list(Npc::emotions(), affect.emotions);
    let feels_nothing = feeling.label.0 == Label::Neutral && feeling.source == v1::Source::None;
    out.value(Npc::feeling(), feeling);
    out.value(Npc::position(), body.position);
    out.value(Npc::forward(), body.forward);
    out.value(Npc::movement(), body.movement);

    let values = body.values;
    let perception = Perception {
        mood: values.perceived_mood,
        magnitude: values.perceived_magnitude,
        leads: values.perception_leads.0 != 0.0,
        source: body.perceived,
    };
    out.value(Npc::perception(), perception);
    let outputs = [
        (Output::Speed, values.speed_less_one.0),
        (Output::Yaw, values.yaw_degrees.0),
        (Output::Pitch, values.pitch_degrees.0),
        (Output::GazeWeight, values.gaze_weight.0),
        (Output::GazeSide, values.gaze_side.0),
        (Output::PostureMood, values.posture_mood.0),
        (Output::PostureMagnitude, values.posture_magnitude.0),
        (Output::Tremble, values.tremble_degrees.0),
    ];
    out.list(Npc::outputs(), OutputValue::list(outputs));
    // Version 1 does not say who rests. A load wakes any of these that still feels or perceives something.
    let shows_nothing = OutputValue::list(outputs).next().is_none() && values.perception_leads.0 == 0.0;
    out.value(Npc::at_rest(), feels_nothing && shows_nothing);
    out.value(Npc::tremble_phase(), values.tremble_phase);
    out.value(Npc::expression_scale(), values.expression_scale);
    out.value(Npc::frozen(), values.frozen.0 != 0.0);
    out.value(Npc::frozen_pleasure(), body.frozen_pleasure);

    out.each(Npc::memories().tag, SHORT, memories, |out, memory| out.put(&memory));
    out.each(Npc::habits().tag, SHORT, habits, |out, habit| out.put(&habit));
    out.list(Npc::likings(), likings);
    out.list(Npc::goals(), goals);
    if let Some(mind) = mind {
        let v1::Mind { tree, fingerprint, state, partner, path, open, cooldowns, blackboard } = *mind;
        out.value(Npc::tree(), Some(TreeRun { name: tree, fingerprint, state, partner }));
        out.list(Npc::tree_path(), path);
        out.value(Npc::open_request(), open);
        out.list(Npc::cooldowns(), cooldowns);
        out.list(Npc::blackboard(), blackboard);
    }
}
