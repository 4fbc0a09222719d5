//! Putting a new config into a live world. Everything carries over by name.

use super::error::Result;
use super::{TextHandle, World};
use crate::body::TrembleClock;
use crate::config::{Config, Table};

fn gone<T>(kind: &str, old: &Table<T>, new: &Table<T>) -> impl Iterator<Item = String> {
    old.names()
        .filter(|name| new.position(name).is_none())
        .map(move |name| format!("{kind} {name:?} is gone"))
}

impl World {
    /// Replaces the config and keeps every NPC's state. Returns how many lines the report has.
    pub fn reload(&mut self, text: &str) -> Result<usize> {
        let config = Config::parse(text)?;
        let successors: Vec<Option<usize>> =
            self.config.archetypes.names().map(|name| config.archetypes.position(name)).collect();

        // What fades is stored with the time of its last change. Where the rules change, it is read
        // under the old ones and stored again under the new.
        let mut carried = Vec::new();
        carried.try_reserve_exact(self.npcs.len())?;
        let mut orphans = vec![0_usize; successors.len()];
        for npc in self.npcs.indices() {
            let archetype = self.rows.archetype(self.npcs.row(npc));
            let (old, new) =
                (&self.config.archetypes[archetype], &config.archetypes[successors[archetype].unwrap_or(0)]);
            orphans[archetype] += usize::from(successors[archetype].is_none());
            let stirring = (old.cube != new.cube).then(|| self.stirring(npc));
            carried.push((npc, archetype, self.shown_pleasure(npc), stirring));
        }

        self.contagion.make_room(self.npcs.extent() * config.contagion.emotions.len())?;
        let old = std::mem::replace(&mut self.config, config);
        if old.contagion != self.config.contagion {
            self.contagion.restart(self.now);
        }
        self.report_losses(&old, &orphans);
        self.renumber(&old, &successors);
        self.abort_changed_trees(&old);
        for (npc, archetype, shown, stirring) in carried {
            let former = &old.archetypes[archetype];
            if former.affect != self.archetype_of(npc).affect {
                self.npcs[npc].affect.bring_up_to(self.now, &former.affect);
                self.review_mood(npc);
            }
            if former.memory != self.archetype_of(npc).memory
                && let Some(extras) = &mut self.npcs[npc].extras
            {
                extras.memories.bring_up_to(self.calendar, &former.memory);
                extras.habits.bring_up_to(self.calendar, &former.memory);
            }
            if let Some(stirring) = stirring {
                self.set_stirring(npc, stirring);
            }
            self.keep_posture(npc, shown);
        }
        Ok(self.report.len())
    }

    /// What the last reload could not carry over, a line each.
    pub fn report(&self) -> &[String] {
        &self.report
    }

    fn report_losses(&mut self, old: &Config, orphans: &[usize]) {
        let archetypes = old.archetypes.names().zip(orphans).filter(|&(_, &count)| count > 0);
        self.report = archetypes
            .map(|(name, count)| format!("archetype {name:?} is gone; NPCs moved to the default: {count}"))
            .chain(gone("action", &old.actions, &self.config.actions))
            .chain(gone("faction", &old.factions, &self.config.factions))
            .chain(gone("tree", &old.trees, &self.config.trees))
            .collect();
    }

    /// Points everything that holds a position in the old config's tables at the new one's.
    fn renumber(&mut self, old: &Config, successors: &[Option<usize>]) {
        let archetypes = &self.config.archetypes;
        let numbers: Vec<usize> = successors.iter().map(|successor| successor.unwrap_or(0)).collect();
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
