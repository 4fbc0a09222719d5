//! The conditions that NPCs are in, such as hunger and grief.

use std::ops::Deref;

use smallvec::SmallVec;

use super::trace::{Cause, Note};
use super::view::{NpcMut, NpcRef};
use super::{ConditionHandle, Definitions, Id, Minds, NpcHandle, Result, Status, World, check};
use crate::affect::{Condition, Emotion, HeldCondition};
use crate::math::{Real, Vec3};

/// Listing this many conditions allocates nothing, so a game can do it in each frame.
const USUAL_CONDITIONS: usize = 16;

/// A condition that an NPC is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConditionReading {
    pub condition: ConditionHandle,
    pub strength: f32,
    /// Who is grieved for, or who did the action that started it, or 0.
    pub about: Id,
    /// What it now adds to the mood's pleasure, arousal and dominance.
    pub mood: Vec3,
}

impl<W: Deref<Target = World>> Minds<W> {
    pub fn find_condition(&self, name: &str) -> Result<ConditionHandle> {
        self.0
            .definitions
            .conditions
            .find(&self.0.config().conditions, "condition", name)
            .map(ConditionHandle)
    }

    pub fn condition_name(&self, condition: ConditionHandle) -> Result<&str> {
        Ok(self.0.config().conditions.name(self.0.definitions.condition_position(condition)?))
    }

    /// The strength of one condition, which is 0 if the NPC is not in it.
    pub fn condition(&self, npc: NpcHandle, condition: ConditionHandle) -> Result<f32> {
        let npc = self.0.npc(npc)?;
        self.0.definitions.condition_position(condition)?;
        Ok(npc.held_condition(condition).map_or(0.0, |held| held.strength))
    }

    /// The conditions that an NPC is in, strongest first.
    pub fn conditions(&self, npc: NpcHandle) -> Result<SmallVec<[ConditionReading; USUAL_CONDITIONS]>> {
        let mut readings = SmallVec::<[ConditionReading; USUAL_CONDITIONS]>::new();
        for (held, definition) in self.0.npc(npc)?.conditions() {
            let reading = ConditionReading {
                condition: ConditionHandle(held.condition),
                strength: held.strength,
                about: held.about,
                mood: definition.mood_shift(held.strength),
            };
            readings.insert(readings.partition_point(|other| other.strength >= held.strength), reading);
        }
        Ok(readings)
    }
}

impl Minds<&mut World> {
    /// Sets the strength of a condition, in 0..1, from which it then fades. 0 ends it.
    pub fn set_condition(
        &mut self,
        npc: NpcHandle,
        condition: ConditionHandle,
        strength: f32,
        about: Id,
    ) -> Result {
        let mut npc = self.0.npc_mut(npc)?;
        npc.definitions.condition_position(condition)?;
        let strength = check::unit("strength", strength)?;
        npc.traced(|npc| {
            npc.change_condition(condition, about, |_| strength);
            Note::new(Cause::Condition(condition), about)
        });
        Ok(())
    }
}

impl Definitions {
    fn condition_position(&self, condition: ConditionHandle) -> Result<usize> {
        self.conditions.resolve(condition.0, Status::InvalidCondition)
    }

    /// The definition behind a handle, while the config has it.
    pub fn condition(&self, handle: u32) -> Option<&Condition> {
        self.conditions.position(handle).map(|position| &self.config.conditions[position])
    }
}

impl<'a> NpcRef<'a> {
    /// The conditions that are not over and are in the config, as they are now.
    pub fn conditions(&self) -> impl Iterator<Item = (HeldCondition, &'a Condition)> + use<'a> {
        let (now, definitions) = (self.clock.calendar, self.definitions);
        let held = self.extras().into_iter().flat_map(move |extras| extras.conditions.all(now));
        held.filter_map(move |held| Some((held, definitions.condition(held.condition)?)))
    }

    /// What the conditions add to the mood.
    #[inline(never)]
    pub fn mood_shift(&self) -> Vec3 {
        self.conditions().fold(Vec3::ZERO, |sum, (held, condition)| sum + condition.mood_shift(held.strength))
    }

    /// The factor that the conditions put on an emotion.
    pub fn condition_factor(&self, emotion: Emotion) -> f32 {
        let factors = self.conditions().map(|(held, condition)| condition.factor(emotion, held.strength));
        factors.fold(1.0, |product, factor| (product * factor).at_most(1e6).snap(1e-9))
    }

    fn held_condition(&self, condition: ConditionHandle) -> Option<HeldCondition> {
        self.extras()?.conditions.get(condition.0, self.clock.calendar)
    }
}

impl NpcMut<'_> {
    /// Gives a condition the strength that `change` makes of its present one. It becomes `about` someone only
    /// if it grows. A condition that the config lacks is left alone.
    pub fn change_condition(&mut self, handle: ConditionHandle, about: Id, change: impl FnOnce(f32) -> f32) {
        let Some(&Condition { half_life, .. }) = self.definitions.condition(handle.0) else { return };
        let (former, former_about) =
            self.view().held_condition(handle).map_or((0.0, 0), |held| (held.strength, held.about));
        let strength = change(former).within(0.0, 1.0).snap(1e-9);
        if strength == 0.0 && former == 0.0 {
            return;
        }
        let about = if strength > former || about != 0 && former_about == 0 { about } else { former_about };
        let (shown, since) = (self.view().shown_pleasure(), self.clock.calendar);
        let conditions = &mut self.extras().conditions;
        conditions.set(HeldCondition { condition: handle.0, strength, since, half_life, about });
        self.record().affect.has_conditions = !conditions.0.is_empty();
        self.keep_posture(shown);
        self.review_mood();
    }

    /// [`Self::change_condition`], by the condition's name in the config.
    pub fn change_named_condition(&mut self, name: &str, about: Id, change: impl FnOnce(f32) -> f32) {
        self.change_condition(ConditionHandle(self.definitions.conditions.of(name)), about, change);
    }
}
