//! Saving and loading a world or one NPC, and the state hash.
//!
//! `v2.rs` lists the sections of a save. The `walk_` files hand the live state to the writer or to the hasher,
//! and the `read_` files put a save's sections back.

mod bulk;
pub mod envelope;
mod hash;
mod headroom;
mod minds;
mod read_memories;
mod read_npc;
mod read_world;
mod reconcile;
mod saver;
mod sections;
mod town;
mod upgrade;
mod v1;
mod v2;
mod values;
mod walk_npc;
mod walk_world;
mod writer;

use std::borrow::Cow;

use super::migrate::Losses;
use super::{Error, Id, NpcHandle, Result, Status, World};
use envelope::{Kind, Unsealed, decode_padded, unseal};
use hash::StateHasher;
pub use headroom::PROBE_BYTES;
pub use saver::{Measure, Saver};
use sections::Payload;
use walk_world::Walk;

/// An upper bound on what an empty world allocates for each archetype of its config.
const EMPTY_BYTES_PER_ARCHETYPE: usize = size_of::<super::Frame>() + 128;

/// The least size of a world's save with this many slots, of which `npcs` are in use. Shorter contents are
/// padded, so that a small buffer cannot make a load allocate much.
fn least_bytes(slots: usize, npcs: usize) -> usize {
    32 * slots + 48 * npcs
}

/// Puts a save's contents into a world.
struct Loader<'a> {
    world: &'a mut World,
    lag: read_npc::Lag,
    losses: Losses,
    headroom: headroom::Headroom,
    /// The lists that each NPC's past is read into, before its size is known.
    scratch: read_memories::Past,
    recent_names: read_memories::RecentNames,
}

impl<'a> Loader<'a> {
    fn new(world: &'a mut World) -> Self {
        let (lag, losses, headroom, scratch, recent_names) = Default::default();
        Self { world, lag, losses, headroom, scratch, recent_names }
    }
}

/// The contents of a save of the wanted kind, in the newest version of the format.
fn open(save: &[u8], wanted: Kind) -> Result<Cow<'_, [u8]>> {
    match unseal(save)? {
        Unsealed { kind: Kind::World, .. } if wanted == Kind::Npc => {
            Err(Error::new(Status::NotASave, "this is a save of a world, not of one NPC"))
        }
        Unsealed { kind: Kind::Npc, .. } if wanted == Kind::World => {
            Err(Error::new(Status::NotASave, "this is a save of one NPC, not of a world"))
        }
        Unsealed { version: 1, kind, contents } => upgrade::upgrade(kind, contents).map(Cow::Owned),
        Unsealed { contents, .. } => Ok(Cow::Borrowed(contents)),
    }
}

/// Reads the one record that a version 2 save holds.
fn read<'a, T: Payload<'a>>(contents: &'a [u8]) -> Result<T> {
    T::read(decode_padded(contents)?)
}

/// Replaces a world's state with a save's, which `finish` may first adjust. Returns how many lines the report has.
///
/// The save goes into a new world, which borrows the config and the names. If it is refused, they go back as they
/// were.
fn replace_world(
    world: &mut World,
    save: &[u8],
    finish: &mut dyn FnMut(&mut World) -> Result,
) -> Result<usize> {
    let contents = open(save, Kind::World)?;
    let saved = read(&contents)?;
    headroom::probe(world.config().archetypes.len() * EMPTY_BYTES_PER_ARCHETYPE)?;
    let (known_goals, known_names) = (world.definitions.goals.len(), world.definitions.name_counts());
    let mut loaded = super::empty_world(std::mem::take(&mut world.definitions), 0, world.space());
    (loaded.backend, loaded.epoch) = (world.backend, world.epoch + 1);
    loaded.crowd.sensing.lines.are_tested = world.crowd.sensing.lines.are_tested;

    let filled = Loader::new(&mut loaded).fill_world(saved, save.len());
    match filled.and_then(|named_goals| finish(&mut loaded).map(|()| named_goals)) {
        Ok(named_goals) => {
            let goals = &mut loaded.definitions.goals;
            let ended = world.society.owners.capacity().saturating_sub(loaded.society.owners.capacity());
            goals.note_load(known_goals, ended, &named_goals);
            goals.forget_oldest(|goal| loaded.society.has_owner(goal));
            *world = loaded;
            Ok(world.report.len())
        }
        Err(error) => {
            world.definitions = loaded.definitions;
            world.definitions.truncate_names(known_names);
            Err(error)
        }
    }
}

/// Adds the NPC of a save, under `id` if one is given.
fn add_npc(world: &mut World, save: &[u8], id: Option<Id>) -> Result<NpcHandle> {
    let (contents, known_names) = (open(save, Kind::Npc)?, world.definitions.name_counts());
    headroom::probe(contents.len())?;
    let added = Loader::new(world).add_lone_npc(read(&contents)?, save.len(), id);
    added.inspect_err(|_| world.definitions.truncate_names(known_names))
}

impl World {
    pub fn save(&self) -> Result<Vec<u8>> {
        Saver::of_world(self)?.to_vec()
    }

    /// Replaces the world's state and keeps its config. Returns how many lines the report has.
    pub fn load(&mut self, save: &[u8]) -> Result<usize> {
        replace_world(self, save, &mut |_| Ok(()))
    }

    /// How many saves have been loaded. When it changes, handles from before may be void.
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// The seed that the world was created with, or that of the last save loaded.
    pub fn seed(&self) -> u64 {
        self.random.seed
    }

    pub fn save_npc(&self, npc: NpcHandle) -> Result<Vec<u8>> {
        Saver::of_npc(self, npc)?.to_vec()
    }

    /// Adds a saved NPC, with its id and a new handle. The time by which this world is ahead of the
    /// save has passed for it. If the world is behind, none has.
    pub fn load_npc(&mut self, save: &[u8]) -> Result<NpcHandle> {
        add_npc(self, save, None)
    }

    /// Adds a saved NPC under another id. Its memories of what was done to it follow it to that id.
    pub fn load_npc_as(&mut self, save: &[u8], id: Id) -> Result<NpcHandle> {
        add_npc(self, save, Some(id))
    }

    /// A hash of all that decides the world's future. Handles, events and traces are no part of it.
    pub fn state_hash(&self) -> Result<u64> {
        Walk::of(self).map(|walk| StateHasher::hash(|out| walk.visit(out)))
    }
}

/// A save of either kind as JSON, for people to read. It has the fields of the version that the save is in.
pub fn inspect(save: &[u8]) -> Result<String> {
    fn json(format_version: u32, key: &str, contents: impl serde::Serialize) -> Result<String> {
        #[derive(serde::Serialize)]
        struct Shown<'a, T> {
            format_version: u32,
            #[serde(flatten)]
            contents: std::collections::BTreeMap<&'a str, T>,
        }
        let shown = Shown { format_version, contents: [(key, contents)].into() };
        serde_json::to_string_pretty(&shown)
            .map_err(|error| Error::new(Status::DamagedSave, error.to_string()))
    }
    let Unsealed { version, kind, contents } = unseal(save)?;
    match (version, kind) {
        (1, Kind::World) => json(version, "world", decode_padded::<v1::World>(contents)?),
        (1, Kind::Npc) => json(version, "npc", decode_padded::<v1::LoneNpc>(contents)?),
        (_, Kind::World) => json(version, "world", read::<v2::World>(contents)?),
        (_, Kind::Npc) => json(version, "npc", read::<v2::LoneNpc>(contents)?),
    }
}
