//! The event that an NPC's present feeling comes from.

use std::ops::Deref;

use super::Town;
use crate::affect::Emotion;
use crate::memory::Origin;
use crate::words::CauseKind;
use crate::world::trace::{Cause, Note};
use crate::world::view::{NpcMut, NpcRef};
use crate::world::{ActionHandle, Id, MemoryReading, NpcHandle, Result, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FeelingCause {
    pub kind: CauseKind,
    /// The emotion that the event raised most.
    pub emotion: Emotion,
    /// Each of these is 0 where the kind has none.
    pub actor: Id,
    pub action: ActionHandle,
    pub victim: Id,
}

impl<W: Deref<Target = World>> Town<W> {
    /// The cause of an NPC's feeling. There is none while it is calm, or if its archetype does not keep it.
    pub fn feeling_cause(&self, npc: NpcHandle) -> Result<Option<FeelingCause>> {
        Ok(self.0.npc(npc)?.feeling_cause())
    }
}

impl NpcRef<'_> {
    pub(super) fn feeling_cause(&self) -> Option<FeelingCause> {
        let is_felt = self.archetype.affect.keeps_cause && self.label_and_magnitude().1 > 0.0;
        self.town()?
            .cause
            .filter(|cause| is_felt && Some(cause.emotion.family()) == self.record().lead.family)
    }
}

impl NpcMut<'_> {
    /// Keeps an event that has just taken the lead as the cause of the feeling.
    #[cold]
    pub fn keep_cause(&mut self, note: &Note) {
        let of_memory = |kind, memory: MemoryReading| (kind, memory.actor, memory.action, memory.victim);
        let without_deed = |kind| (kind, note.actor, ActionHandle::NONE, 0);
        let (kind, actor, action, victim) = match note.cause {
            Cause::Action(action) => (CauseKind::Experienced, note.actor, action, self.record().id),
            Cause::Learnt { deed, .. } if deed.origin == Origin::Heard => of_memory(CauseKind::Heard, deed),
            Cause::Learnt { deed, .. } => of_memory(CauseKind::Witnessed, deed),
            Cause::Recalled(memory) => of_memory(CauseKind::Recalled, memory),
            Cause::Sound(action) => (CauseKind::Sound, 0, action, 0),
            Cause::Met => without_deed(CauseKind::Met),
            Cause::Caught { .. } => without_deed(CauseKind::Caught),
            Cause::Belief { .. } => without_deed(CauseKind::Belief),
            _ => without_deed(CauseKind::Emotion),
        };
        let strongest = note.felt.emotions.strongest();
        self.town().cause =
            strongest.map(|(emotion, _)| FeelingCause { kind, emotion, actor, action, victim });
    }
}
