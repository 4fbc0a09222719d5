//! Prefetching an NPC's data some entries before a batch reaches it. A batch waits on memory far
//! more than it computes, and its addresses come from handles, which the CPU cannot foresee.

use super::{Column, NpcHandle};
use crate::world::World;

/// What a batch is going to touch.
#[derive(Clone, Copy)]
pub enum Access {
    Body,
    Expression,
}

#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(super) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it reads nothing that the program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
}

impl World {
    /// Asks the CPU to load an NPC's data. It changes nothing but speed, and the handle need not be valid.
    #[inline(always)]
    pub fn prefetch(&self, npc: NpcHandle, access: Access) {
        let Ok(npc) = self.population.npcs.resolve(npc) else { return };
        let block = self.population.rows.block(self.population.npcs.row(npc));
        match access {
            Access::Body => block.prefetch(Column::Position, Column::ActiveSource),
            Access::Expression => {
                block.prefetch(Column::Magnitude, Column::Label);
                block.prefetch(Column::Outputs, Column::Frozen);
                prefetch(&self.population.npcs[npc].affect);
                prefetch(&self.population.npcs[npc].affect.personality.neuroticism);
            }
        }
    }
}
