//! A save that is about to be written: its size first, and then its bytes, straight into the game's buffer.

use super::envelope::{FORMAT_VERSION, Kind, seal_in_place, sealed_size};
use super::sections::{LONG, SHORT, Visitor};
use super::v2::LoneNpc;
use super::walk_world::{Walk, saved_archetype};
use super::writer::{Sizer, Writer};
use super::{least_bytes, minds, walk_npc};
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
}

/// A save of a world or of one NPC that has been measured, and not yet written.
pub struct Saver<'a> {
    subject: Subject<'a>,
    size: usize,
}

impl<'a> Saver<'a> {
    pub fn of_world(world: &'a World) -> Result<Self> {
        let npcs = &world.population.npcs;
        Ok(Self::measure(Subject::World(Walk::to_save(world)?), least_bytes(npcs.extent(), npcs.len())))
    }

    pub fn of_npc(world: &'a World, npc: NpcHandle) -> Result<Self> {
        Ok(Self::measure(Subject::Npc(world, world.npc(npc)?), 0))
    }

    fn measure(subject: Subject<'a>, least_bytes: usize) -> Self {
        let mut sizer = Sizer::default();
        subject.visit(&mut sizer);
        Self { subject, size: sealed_size(sizer.size.max(least_bytes)) }
    }

    /// The save's size in bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Writes the save over exactly [`Self::size`] zeros.
    pub fn write(&self, zeros: &mut [u8]) {
        let kind = if matches!(self.subject, Subject::World(_)) { Kind::World } else { Kind::Npc };
        seal_in_place(FORMAT_VERSION, kind, zeros, |contents| self.subject.visit(&mut Writer::new(contents)));
    }

    pub(super) fn to_vec(&self) -> Result<Vec<u8>> {
        let mut save = super::envelope::zeros(self.size)?;
        self.write(&mut save);
        Ok(save)
    }
}
