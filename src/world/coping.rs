//! How well an NPC copes with threats, and the morale that follows.

use std::ops::Deref;

use super::trace::{Cause, Note};
use super::view::NpcRef;
use super::{Minds, NpcHandle, Result, World, check};
use crate::affect::{Emotion, Nerve};
use crate::math::Real;

impl<W: Deref<Target = World>> Minds<W> {
    /// The coping that the game last set.
    pub fn coping(&self, npc: NpcHandle) -> Result<f32> {
        Ok(self.0.npc(npc)?.coping())
    }

    /// 1 if the NPC would stand up to a threat, and 0 if it would be cowed.
    pub fn morale(&self, npc: NpcHandle) -> Result<f32> {
        Ok(self.0.npc(npc)?.nerve().morale)
    }
}

impl Minds<&mut World> {
    /// Says how well an NPC can cope, in 0..1, as from its health or its odds. It starts at 1.
    pub fn set_coping(&mut self, npc: NpcHandle, coping: f32) -> Result {
        let mut npc = self.0.npc_mut(npc)?;
        let coping = check::unit("coping", coping)?;
        if coping != npc.view().coping() {
            npc.extras().coping = Some(coping);
            npc.note_if_traced(|| Note::new(Cause::Set("coping"), 0));
        }
        Ok(())
    }
}

impl NpcRef<'_> {
    pub fn coping(&self) -> f32 {
        self.extras().and_then(|extras| extras.coping).unwrap_or(1.0)
    }

    pub fn nerve(&self) -> Nerve {
        let (affect, params) = (&self.record().affect, &self.archetype.affect);
        params
            .coping
            .nerve(&affect.personality, self.coping() * affect.strain(self.clock.now, params).complement())
            .for_sensitivity(params.sensitivity.of(Emotion::Fear))
    }
}
