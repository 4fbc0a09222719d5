//! Carrying NPCs over to a new config, by name. A reload and a load both go through here.

use std::collections::{BTreeMap, BTreeSet};

use super::error::Result;
use super::{TextHandle, World};
use crate::body::TrembleClock;
use crate::config::{Archetype, Config, Table};
use crate::math::HalfLife;

/// What could not be carried over.
#[derive(Default)]
pub(super) struct Losses {
    /// The NPCs of each archetype that is gone.
    orphans: BTreeMap<String, usize>,
    gone: BTreeSet<(&'static str, String)>,
    /// The runs of each tree that were aborted.
    aborted: BTreeMap<String, usize>,
}

impl Losses {
    /// Notes a name if `table` does not have it.
    pub fn check<T>(&mut self, kind: &'static str, name: &str, table: &Table<T>) {
        if table.position(name).is_none() {
            self.gone.insert((kind, name.to_owned()));
        }
    }

    pub fn abort(&mut self, tree: &str) {
        *self.aborted.entry(tree.to_owned()).or_default() += 1;
    }

    pub fn report(&self) -> Vec<String> {
        let orphans = self
            .orphans
            .iter()
            .map(|(name, count)| format!("archetype {name:?} is gone; NPCs moved to the default: {count}"));
        let gone = self.gone.iter().map(|(kind, name)| format!("{kind} {name:?} is gone"));
        let aborted = self.aborted.iter().map(|(name, count)| {
            format!("tree {name:?} is not as it was; NPCs whose run was aborted: {count}")
        });
        orphans.chain(gone).chain(aborted).collect()
    }
}

impl World {
    /// Replaces the config and keeps every NPC's state. Returns how many lines the report has.
    pub fn reload(&mut self, text: &str) -> Result<usize> {
        let config = Config::parse(text)?;
        let mut kinds = Vec::new();
        kinds.try_reserve_exact(self.npcs.len())?;
        kinds.extend(self.npcs.indices().map(|npc| (npc, self.rows.archetype(self.npcs.row(npc)))));
        self.contagion.make_room(self.npcs.extent() * config.contagion.emotions.len())?;

        let old = std::mem::replace(&mut self.config, config);
        self.renumber(&old);
        if old.contagion != self.config.contagion {
            self.contagion.restart(self.now);
        }
        let mut losses = Losses::default();
        old.actions.names().for_each(|name| losses.check("action", name, &self.config.actions));
        old.factions.names().for_each(|name| losses.check("faction", name, &self.config.factions));
        old.trees.names().for_each(|name| losses.check("tree", name, &self.config.trees));
        for (npc, kind) in kinds {
            self.migrate(
                npc,
                old.archetypes.name(kind),
                &old.archetypes[kind],
                self.expression_scale,
                &mut losses,
            );
        }
        self.report = losses.report();
        Ok(self.report.len())
    }

    /// What the last reload or load could not carry over, a line each.
    pub fn report(&self) -> &[String] {
        &self.report
    }

    /// Fits an NPC to its present archetype. It was a `name`, under the rules of `former`, in a world
    /// with this expression scale.
    ///
    /// What fades is stored with the time of its last change. Where the rules have changed, it is read
    /// under the old ones and stored again under the new, so nothing jumps.
    pub(super) fn migrate(
        &mut self,
        npc: usize,
        name: &str,
        former: &Archetype,
        world_scale: f32,
        losses: &mut Losses,
    ) {
        if self.config.archetypes.position(name).is_none() {
            *losses.orphans.entry(name.to_owned()).or_default() += 1;
        }
        let Archetype { cube, affect, memory, .. } = *self.archetype_of(npc);
        let left = HalfLife::halved(self.npcs[npc].affect.mood_halvings(self.now, &former.affect));
        let shown = self.pleasure_shown_by(npc, left, &former.body, world_scale);
        if former.affect != affect {
            self.npcs[npc].affect.bring_up_to(self.now, &former.affect);
            self.review_mood(npc);
        }
        if former.memory != memory
            && let Some(extras) = &mut self.npcs[npc].extras
        {
            extras.memories.bring_up_to(self.calendar, &former.memory);
            extras.habits.bring_up_to(self.calendar, &former.memory);
        }
        if former.cube != cube {
            self.set_stirring(npc, self.stirring_at(npc, former.cube.half_life));
        }
        self.keep_posture(npc, shown);
        self.migrate_mind(npc, losses);
    }

    /// Points everything that holds a position in the old config's tables at the new one's.
    fn renumber(&mut self, old: &Config) {
        let archetypes = &self.config.archetypes;
        let numbers: Vec<usize> =
            old.archetypes.names().map(|name| archetypes.position(name).unwrap_or(0)).collect();
        self.rows.renumber(&numbers, archetypes.len());
        let clock = |name| {
            old.archetypes.position(name).map_or(TrembleClock::default(), |old| self.tremble_clocks[old])
        };
        self.tremble_clocks = archetypes.names().map(clock).collect();
        self.frames = Vec::with_capacity(archetypes.len());
        self.define_names();
    }

    /// Points each handle at its name's definition in the present config.
    pub(super) fn define_names(&mut self) {
        self.actions.define_only(self.config.actions.names());
        self.factions.define_only(self.config.factions.names());
        self.trees.define_only(self.config.trees.names());
        self.text_handles =
            self.config.forest.texts.iter().map(|text| TextHandle(self.texts.add(text))).collect();
    }
}
