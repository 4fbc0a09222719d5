//! Saving and loading a world or one NPC, and the state hash.

pub mod envelope;
mod format;
mod read_npc;
mod read_world;
mod reconcile;
mod values;
mod write_npc;
mod write_world;

use super::migrate::Losses;
use super::{Id, NpcHandle, Result, Status, World};
use crate::body::is_present;
use envelope::{FORMAT_VERSION, Kind, encode, open, seal, unseal};

/// A save has at least this many bytes for each slot of the slab, free ones too. So a small buffer
/// cannot make a load allocate much.
const BYTES_PER_SLOT: usize = 32;

impl World {
    pub fn save(&self) -> Result<Vec<u8>> {
        seal(Kind::World, &encode(&self.saved()?)?, self.npcs.extent() * BYTES_PER_SLOT)
    }

    /// Replaces the world's state and keeps its config. Returns how many lines the report has.
    pub fn load(&mut self, save: &[u8]) -> Result<usize> {
        *self = self.loaded_from(save)?;
        Ok(self.report.len())
    }

    fn loaded_from(&self, save: &[u8]) -> Result<Self> {
        let mut loaded = self.successor();
        loaded.restore(open(save, Kind::World)?, save.len() / BYTES_PER_SLOT)?;
        loaded.signals.assume_polled_up_to_queue();
        Ok(loaded)
    }

    /// How many saves have been loaded. When it changes, handles from before may be void.
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// The seed that the world was created with, or that of the last save loaded.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn save_npc(&self, npc: NpcHandle) -> Result<Vec<u8>> {
        let npc = self.npcs.resolve(npc)?;
        let lone = format::LoneNpc {
            time: self.now.into(),
            calendar: self.calendar.into(),
            world_expression_scale: self.expression_scale.into(),
            archetype: self.saved_archetype(self.rows.archetype(self.npcs.row(npc))),
            npc: self.saved_npc(npc),
        };
        seal(Kind::Npc, &encode(&lone)?, 0)
    }

    /// Adds a saved NPC, with its id and a new handle. The time by which this world is ahead of the
    /// save has passed for it. If the world is behind, none has.
    pub fn load_npc(&mut self, save: &[u8]) -> Result<NpcHandle> {
        self.add_saved_npc(open(save, Kind::Npc)?)
    }

    /// Adds a saved NPC under another id. Its memories of what was done to it follow it to that id.
    pub fn load_npc_as(&mut self, save: &[u8], id: Id) -> Result<NpcHandle> {
        let mut saved: format::LoneNpc = open(save, Kind::Npc)?;
        let former = std::mem::replace(&mut saved.npc.id, id);
        for memory in saved.npc.memories.iter_mut().filter(|memory| former != 0 && memory.victim == former) {
            memory.victim = id;
        }
        self.add_saved_npc(saved)
    }

    fn add_saved_npc(&mut self, mut saved: format::LoneNpc) -> Result<NpcHandle> {
        self.check_new_id(saved.npc.id)?;
        let cost = saved.npc.mind.as_deref().map_or(Ok(0), |mind| self.check_run(mind))?;
        if cost == 0 {
            // Its run will be aborted, and this world has no open ticket to abort with it.
            saved.npc.mind.iter_mut().for_each(|mind| mind.open = None);
        }
        self.signals.make_room(cost, self.npcs.len())?;
        let (archetype, former) = self.heir_of(&saved.archetype)?;
        self.make_room(archetype, 1)?;

        let lag = read_npc::Lag {
            time: (saved.time.0 - self.now).max(0.0),
            calendar: (saved.calendar.0 - self.calendar).max(0.0),
        };
        let mut losses = Losses::default();
        let npc = self.restore_npc(archetype, saved.npc, lag, &mut losses);
        self.migrate(npc, &saved.archetype.name.0, &former, saved.world_expression_scale.0, &mut losses);
        self.society.members.remove(&self.npcs[npc].id);
        if let Some(actor) = self.npcs.actor(npc).filter(|_| is_present(self.position(npc))) {
            self.actors[actor].position = self.position(npc);
        }
        if self.now > saved.time.0 {
            self.set_stirring(npc, self.stirring(npc));
        }
        self.review_feeling(npc);
        self.review_mood(npc);
        self.reopen_request(npc);
        self.resume_missing_npc(npc);
        self.report = losses.report();
        Ok(self.npcs.handle(npc))
    }

    /// A hash of all that decides the world's future. Handles, events and traces are no part of it.
    pub fn state_hash(&self) -> Result<u64> {
        Ok(xxhash_rust::xxh64::xxh64(&encode(&self.saved_state()?)?, 0))
    }
}

/// A save of either kind as JSON, for people to read.
pub fn inspect(save: &[u8]) -> Result<String> {
    #[derive(serde::Serialize)]
    struct Shown {
        format_version: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        world: Option<format::World>,
        #[serde(skip_serializing_if = "Option::is_none")]
        npc: Option<format::LoneNpc>,
    }
    let (world, npc) = match unseal(save)?.0 {
        Kind::World => (Some(open(save, Kind::World)?), None),
        Kind::Npc => (None, Some(open(save, Kind::Npc)?)),
    };
    Ok(serde_json::to_string_pretty(&Shown { format_version: FORMAT_VERSION, world, npc })
        .map_err(|_| Status::OutOfMemory)?)
}
