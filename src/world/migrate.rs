//! Carrying NPCs over to a new config, by name. A reload and a load both go through here.

use std::collections::BTreeMap;

use super::World;
use super::error::Result;
use super::view::NpcMut;
use crate::affect::HeldCondition;
use crate::body::TrembleClock;
use crate::config::{Archetype, Config, Layer, Table};
use crate::math::HalfLife;

/// A capacity's key in an archetype, and what it counts.
type Capacity = (&'static str, &'static str);
const MEMORIES: Capacity = ("memory.capacity", "memories");
const RELATIONSHIPS: Capacity = ("memory.relationships.capacity", "relationships");

/// What could not be carried over.
#[derive(Default)]
pub(super) struct Losses {
    /// For each archetype that is gone, how many NPCs it had.
    orphans: BTreeMap<String, usize>,
    /// The kind and the name of each definition that is gone, as the report gives them, and how often it was met.
    gone: BTreeMap<String, usize>,
    /// For each tree, how many of its runs were aborted.
    aborted: BTreeMap<String, usize>,
    /// For each archetype's lowered capacity, as the report words it, how many entries no longer fitted.
    dropped: BTreeMap<String, usize>,
}

impl Losses {
    /// Notes a name if `table` does not have it.
    pub fn check<T>(&mut self, kind: &'static str, name: &str, table: &Table<T>) {
        if table.position(name).is_none() {
            *self.gone.entry(format!("{kind} {name:?}")).or_default() += 1;
        }
    }

    pub fn abort(&mut self, tree: &str) {
        *self.aborted.entry(tree.to_owned()).or_default() += 1;
    }

    /// How many lines the report will have.
    pub fn count(&self) -> usize {
        self.orphans.len() + self.gone.len() + self.aborted.len() + self.dropped.len()
    }

    pub fn report(&self) -> Vec<String> {
        let orphans = self
            .orphans
            .iter()
            .map(|(name, count)| format!("archetype {name:?} is gone; NPCs moved to the default: {count}"));
        let gone = self.gone.keys().map(|definition| format!("{definition} is gone"));
        let aborted = self.aborted.iter().map(|(name, count)| {
            format!("tree {name:?} is not as it was; NPCs whose run was aborted: {count}")
        });
        let dropped = self.dropped.iter().map(|(loss, count)| format!("{loss}: {count}"));
        orphans.chain(dropped).chain(gone).chain(aborted).collect()
    }
}

impl World {
    /// Replaces the config and keeps every NPC's state. Returns how many lines the report has.
    pub fn reload(&mut self, text: &str) -> Result<usize> {
        self.reload_layers(&[Layer { name: "", text }])
    }

    /// [`Self::reload`] with a config of several texts.
    pub fn reload_layers(&mut self, layers: &[Layer<'_>]) -> Result<usize> {
        let config = Config::parse_layers(layers)?;
        let population = &self.population;
        let mut former_archetypes = Vec::new();
        former_archetypes.try_reserve_exact(population.npcs.len())?;
        former_archetypes.extend(population.npcs.indices().map(|npc| (npc, population.archetype(npc))));
        self.crowd.contagion.make_room(population.promised_extent() * config.contagion.emotions.len())?;
        super::trees::apply_answers_before_reload(self, &config);
        let population = &mut self.population;

        // Everything that holds a position in the old table of archetypes is pointed at the new table.
        let old = self.definitions.replace_config(config);
        let new = &self.definitions.config;
        let numbers: Vec<usize> =
            old.archetypes.names().map(|name| new.archetypes.position(name).unwrap_or(0)).collect();
        population.renumber_archetypes(&numbers, new.archetypes.len());
        let tremble = |name| {
            old.archetypes.position(name).map_or(TrembleClock::default(), |old| self.clock.trembles[old])
        };
        self.clock.trembles = new.archetypes.names().map(tremble).collect();
        self.scratch.frames = Vec::with_capacity(new.archetypes.len());
        if old.contagion != new.contagion {
            self.crowd.contagion.restart(self.clock.now);
        }

        let mut losses = Losses::default();
        old.actions.names().for_each(|name| losses.check("action", name, &new.actions));
        old.conditions.names().for_each(|name| losses.check("condition", name, &new.conditions));
        old.factions.names().for_each(|name| losses.check("faction", name, &new.factions));
        old.trees.names().for_each(|name| losses.check("tree", name, &new.trees));
        let (scale, mut npcs) = (population.expression_scale, self.borrow_parts().0);
        for (npc, former) in former_archetypes {
            let mut npc = npcs.get(npc);
            npc.migrate(old.archetypes.name(former), &old.archetypes[former], scale, &mut losses);
            if npc.record().affect.has_conditions {
                npc.review_mood();
            }
        }
        self.report = losses.report();
        Ok(self.report.len())
    }

    /// What the last reload or load could not carry over, a line each.
    pub fn report(&self) -> &[String] {
        &self.report
    }
}

impl NpcMut<'_> {
    /// Fits the NPC to its present archetype. The arguments give the name and the rules of its former
    /// archetype, and the expression scale of its former world.
    ///
    /// What fades is stored with the time of its last change. Where the rules have changed, it is read
    /// under the old ones and stored again under the new, so nothing jumps.
    pub fn migrate(&mut self, name: &str, former: &Archetype, world_scale: f32, losses: &mut Losses) {
        if self.definitions.config.archetypes.position(name).is_none() {
            *losses.orphans.entry(name.to_owned()).or_default() += 1;
        }
        let (present, now) = (self.archetype, self.clock.now);
        let left = HalfLife::halved(self.record().affect.mood_halvings(now, &former.affect));
        let shown = self.view().pleasure_shown_by(left, &former.body, world_scale);
        self.migrate_extras(former, losses);
        if former.affect != present.affect {
            self.record().affect.bring_up_to(now, &former.affect);
            self.review_mood();
        }
        if former.cube != present.cube || former.affect.durations != present.affect.durations {
            self.set_chemistry(self.view().chemistry_faded_by(former));
        }
        self.keep_posture(shown);
        self.migrate_tree(losses);
        if !self.definitions.reach.has_senses() {
            self.end_glance_if_over();
        }
    }

    fn migrate_extras(&mut self, former: &Archetype, losses: &mut Losses) {
        let (definitions, present, calendar) =
            (self.definitions, &self.archetype.memory, self.clock.calendar);
        let name = definitions.config.archetypes.name(self.population.archetype(self.index));
        let Some(extras) = &mut self.record().extras else { return };
        if former.memory != *present {
            extras.memories.bring_up_to(calendar, &former.memory);
            extras.habits.bring_up_to(calendar, &former.memory);
            extras.relationships.bring_up_to(calendar, &former.memory.relationships);
        }
        for held in &mut extras.conditions.0 {
            if let Some(new) =
                definitions.condition(held.condition).filter(|new| new.half_life != held.half_life)
            {
                *held = HeldCondition { half_life: new.half_life, ..held.faded_to(calendar) };
            }
        }
        let dropped = [
            (MEMORIES, extras.memories.trim(calendar, present)),
            (RELATIONSHIPS, extras.relationships.trim(calendar, &present.relationships)),
        ];
        for ((key, what), count) in dropped.into_iter().filter(|&(_, count)| count > 0) {
            let loss = format!("archetype {name:?} has a lower {key}; {what} dropped");
            *losses.dropped.entry(loss).or_default() += count;
        }
    }
}
