//! A save that is about to be written: its size first, and then its bytes, straight into the game's buffer.

use super::envelope::{FORMAT_VERSION, Kind, seal_in_place, sealed_size};
use super::sections::{LONG, SHORT, Visitor};
use super::v2::LoneNpc;
use super::walk_world::{Walk, saved_archetype};
use super::writer::{Sizer, Writer};
use super::{least_bytes, minds, walk_npc};
use crate::world::storage::last_stamp;
use crate::world::view::NpcRef;
use crate::world::{NpcHandle, Result, World};

enum Subject<'a> {
    World(Walk<'a>),
    Npc(&'a World, NpcRef<'a>),
}

impl Subject<'_> {
    /// Visits the one record that a save holds.
    fn visit(&self, out: &mut impl Visitor) {
        let mark = out.begin(None, if matches!(self, Self::World(_)) { LONG } else { SHORT });
        match *self {
            Self::World(ref walk) => walk.visit(out),
            Self::Npc(world, npc) => {
                out.value(LoneNpc::time(), world.clock.now.into());
                out.value(LoneNpc::calendar(), world.clock.calendar.into());
                out.value(LoneNpc::world_expression_scale(), world.population.expression_scale.into());
                let archetype = saved_archetype(world, world.population.archetype(npc.index));
                out.value(LoneNpc::archetype(), Some(archetype));
                out.record(LoneNpc::npc(), |out| walk_npc::walk_npc(out, npc));
                out.value(LoneNpc::fading_rules(), Some(minds::saved_rules(npc.archetype)));
            }
        }
        out.end(mark);
    }

    /// The size of its save, whose contents are padded to `least_bytes`.
    fn size(&self, least_bytes: usize) -> usize {
        let mut sizer = Sizer::default();
        self.visit(&mut sizer);
        sealed_size(sizer.size.max(least_bytes))
    }
}

/// What measuring a world's save has found. It holds until that world changes.
#[derive(Clone, Copy)]
pub struct Measure {
    size: usize,
    /// Other worlds raise this, which could change the size.
    last_stamp: u64,
}

/// A save of a world or of one NPC that has been measured, and not yet written.
pub struct Saver<'a> {
    subject: Subject<'a>,
    size: usize,
}

impl<'a> Saver<'a> {
    pub fn of_world(world: &'a World) -> Result<Self> {
        Self::of_measured_world(world, &mut None)
    }

    /// Measures the world only if `known` is empty, and then fills that. Empty it whenever the world changes.
    pub fn of_measured_world(world: &'a World, known: &mut Option<Measure>) -> Result<Self> {
        let last_stamp = known.map_or_else(last_stamp, |known| known.last_stamp);
        let (subject, npcs) = (Subject::World(Walk::to_save(world, last_stamp)?), &world.population.npcs);
        let measure = || Measure { size: subject.size(least_bytes(npcs.extent(), npcs.len())), last_stamp };
        Ok(Self { size: known.get_or_insert_with(measure).size, subject })
    }

    pub fn of_npc(world: &'a World, npc: NpcHandle) -> Result<Self> {
        let subject = Subject::Npc(world, world.npc(npc)?);
        Ok(Self { size: subject.size(0), subject })
    }

    /// The save's size in bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Writes the save over exactly [`Self::size`] bytes, and reads none of them before it has written it.
    pub fn write(&self, buffer: &mut [u8]) {
        let kind = if matches!(self.subject, Subject::World(_)) { Kind::World } else { Kind::Npc };
        seal_in_place(FORMAT_VERSION, kind, buffer, |contents| {
            let mut writer = Writer::new(contents);
            self.subject.visit(&mut writer);
            let written = writer.size;
            contents[written..].fill(0);
        });
    }

    pub(super) fn to_vec(&self) -> Result<Vec<u8>> {
        let mut save = super::envelope::zeros(self.size)?;
        self.write(&mut save);
        Ok(save)
    }
}
