//! Saves and restores an NPC's coping, relationships and conditions, and the rules by which they fade.

use super::Loader;
use super::envelope::damaged;
use super::sections::Visitor;
use super::v2::{self, FadingRules, Npc};
use super::values::Within;
use super::walk_npc::name;
use crate::affect::{AffectParams, ByFamily, HeldCondition};
use crate::config::Archetype;
use crate::math::HalfLife;
use crate::memory::{Memory, MemoryParams};
use crate::world::Result;
use crate::world::view::NpcRef;

fn half_lives<'a>(affect: &'a mut AffectParams, memory: &'a mut MemoryParams) -> [&'a mut HalfLife; 4] {
    let bonds = &mut memory.relationships;
    [
        &mut affect.coping.half_life,
        &mut bonds.half_life,
        &mut bonds.spacing_half_life,
        &mut bonds.fear_half_life,
    ]
}

pub(super) fn saved_rules(archetype: &Archetype) -> FadingRules {
    let (mut affect, mut memory) = (archetype.affect, archetype.memory);
    FadingRules {
        durations: affect.durations.0.map(Within),
        gravity: memory.gravity.into(),
        halvings_per_second: half_lives(&mut affect, &mut memory)
            .map(|half_life| half_life.halvings_per_second().into()),
    }
}

/// Gives an archetype the rules that its NPCs were saved under. A save with none is of the first release, in which
/// all families faded alike and no deed was grave.
pub(super) fn restore_rules(archetype: &mut Archetype, saved: Option<&FadingRules>) -> Result {
    let Archetype { affect, memory, .. } = archetype;
    let Some(saved) = saved else {
        (affect.durations, memory.gravity) = (ByFamily::default(), 0.0);
        return Ok(());
    };
    if saved.durations.iter().any(|duration| duration.0 < 0.01) {
        return Err(damaged("a feeling has no duration"));
    }
    (affect.durations, memory.gravity) =
        (ByFamily(saved.durations.map(|duration| duration.0)), saved.gravity.0);
    for (half_life, halvings) in half_lives(affect, memory).into_iter().zip(saved.halvings_per_second) {
        *half_life = HalfLife::at_rate(halvings.0);
    }
    Ok(())
}

pub(super) fn walk_mind(out: &mut impl Visitor, npc: NpcRef) {
    let affect = &npc.record().affect;
    out.value(Npc::strain(), affect.strain.into());
    out.value(Npc::lead_hold_seconds(), affect.hold_seconds.into());
    out.value(Npc::dread(), affect.dread.into());
    out.value(Npc::coping(), npc.coping().into());
    let Some(extras) = npc.extras() else { return };

    let details =
        extras.memories.0.iter().zip(0..).filter_map(|(&Memory { impression, persistence, .. }, memory)| {
            let (gravity, seconds) = (impression.stated_gravity, impression.stated_seconds);
            ((gravity, seconds, persistence) != (0.0, 0.0, 1.0)).then_some(v2::MemoryDetail {
                memory,
                stated_gravity: gravity.into(),
                stated_seconds: seconds.into(),
                persistence: persistence.into(),
            })
        });
    out.bulk(Npc::memory_details(), details);
    let relationships = extras.relationships.0.iter().map(|known| v2::Relationship {
        actor: known.actor,
        since: known.since.into(),
        bond: known.bond.into(),
        fear: known.fear.into(),
        familiarity: known.familiarity.into(),
        recent: known.recent.map(Within),
        lost: [known.lost.good, known.lost.best, known.lost.bad].map(Within),
        lost_seconds: known.lost_seconds.map(Within),
    });
    out.bulk(Npc::relationships(), relationships);
    let conditions = extras.conditions.0.iter().filter_map(|held| {
        Some(v2::Condition {
            name: name(&npc.definitions.conditions, held.condition)?,
            since: held.since.into(),
            strength: held.strength.into(),
            halvings_per_second: held.half_life.halvings_per_second().into(),
            about: held.about,
        })
    });
    out.list(Npc::conditions(), conditions);
}

impl Loader<'_> {
    /// Restores what [`walk_mind`] saves, but for what [`Self::read_past`] reads.
    pub(super) fn restore_mind(&mut self, npc: usize, saved: &v2::Npc) {
        let (lag, definitions, npcs) =
            (self.lag, &mut self.world.definitions, &mut self.world.population.npcs);
        let affect = &mut npcs[npc].affect;
        (affect.strain, affect.hold_seconds, affect.dread) =
            (saved.strain.0, saved.lead_hold_seconds.0, saved.dread.0);
        affect.has_conditions = !saved.conditions.0.is_empty();
        if saved.coping.0 != 1.0 {
            npcs.extras_mut(npc).coping = Some(saved.coping.0);
        }
        for held in &saved.conditions.0 {
            self.losses.check("condition", held.name.0, &definitions.config.conditions);
            npcs.extras_mut(npc).conditions.0.push(HeldCondition {
                condition: definitions.conditions.add(held.name.0),
                strength: held.strength.0,
                since: lag.date(held.since),
                half_life: HalfLife::at_rate(held.halvings_per_second.0),
                about: held.about,
            });
        }
    }
}
