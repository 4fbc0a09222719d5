//! What happens to an NPC: actions, emotions, and state that the game sets.
//!
//! Each takes effect at once on feeling and mood. The body follows in the next step.

use super::error::Result;
use super::handles::ActionHandle;
use super::scene::{Channel, Source};
use super::storage::NpcHandle;
use super::trace::{Cause, Note};
use super::{World, check};
use crate::affect::{Action, Emotion, Emotions, Personality};
use crate::cube::REST;
use crate::math::Vec3;
use crate::memory::Impression;

impl World {
    pub fn feed_action(
        &mut self,
        npc: NpcHandle,
        action: ActionHandle,
        scale: f32,
        source: Source,
    ) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let definition = self.action(action)?.clone();
        let (scale, source) = (check::scale(scale)?, self.admit(source)?);
        self.undergo(npc, action, &definition, scale, source);
        Ok(())
    }

    /// A one-off emotion. With an actor, it is remembered.
    pub fn feel(&mut self, npc: NpcHandle, emotion: Emotion, intensity: f32, source: Source) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let event = Emotions::only(emotion, check::unit("intensity", intensity)?);
        let source = self.admit(source)?;
        self.feel_once(npc, &event, source, Note::new(Cause::Emotion, source.actor));
        Ok(())
    }

    /// An emotion with a lasting cause. It may be called every frame, and leaves no memory.
    pub fn sustain(&mut self, npc: NpcHandle, emotion: Emotion, intensity: f32, source: Source) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let event = Emotions::only(emotion, check::unit("intensity", intensity)?);
        let source = self.admit(source)?;
        let felt = self.taken(npc, &event, 1.0);
        self.traced(npc, |world| {
            world.keep_feeling(npc, emotion, felt[emotion], source, true);
            Note { felt, ..Note::new(Cause::Sustained, source.actor) }
        });
        Ok(())
    }

    /// Sets the three levels. It raises no emotion, and a feeling of another family has no source.
    pub fn set_chemistry(&mut self, npc: NpcHandle, levels: Vec3) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let levels = check::levels(levels)?;
        self.traced(npc, |world| {
            let former = world.npcs[npc].lead.family;
            if world.follow_chemistry(npc, levels - REST).family != former {
                world.attach(npc, Channel::Active, Source::NONE);
            }
            Note::new(Cause::Set("chemistry"), 0)
        });
        Ok(())
    }

    /// The mood moves by as much as the personality's default does.
    pub fn set_personality(&mut self, npc: NpcHandle, mut personality: Personality) -> Result {
        let npc = self.npcs.resolve(npc)?;
        for (name, value) in personality.traits_mut() {
            *value = check::signed(name, *value)?;
        }
        self.traced(npc, |world| {
            world.change_affect(npc, |affect, now, params| affect.set_personality(personality, now, params));
            Note::new(Cause::Set("personality"), 0)
        });
        Ok(())
    }

    pub fn set_mood(&mut self, npc: NpcHandle, mood: Vec3) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let mood = Vec3::new(
            check::signed("pleasure", mood.x)?,
            check::signed("arousal", mood.y)?,
            check::signed("dominance", mood.z)?,
        );
        self.traced(npc, |world| {
            world.change_affect(npc, |affect, now, params| affect.set_mood(mood, now, params));
            Note::new(Cause::Set("mood"), 0)
        });
        Ok(())
    }

    /// Feels emotions that belong to no action, and remembers them of the note's actor.
    pub(super) fn feel_once(&mut self, npc: usize, event: &Emotions, source: Source, note: Note) {
        self.remember_feeling(npc, note.actor, event, note.scale);
        self.feel_in_passing(npc, event, source, note);
    }

    /// The same, with no memory of it.
    pub(super) fn feel_in_passing(&mut self, npc: usize, event: &Emotions, source: Source, note: Note) {
        let felt = self.taken(npc, event, note.scale);
        self.traced(npc, |world| {
            world.experience(npc, &felt, source);
            Note { felt, ..note }
        });
    }

    /// Does an action to an NPC. The scale is checked and the source admitted.
    pub(super) fn undergo(
        &mut self,
        npc: usize,
        handle: ActionHandle,
        action: &Action,
        scale: f32,
        source: Source,
    ) {
        if scale == 0.0 {
            return;
        }
        let habituation = self.habituate(npc, source.actor, handle, true);
        self.traced(npc, |world| {
            let named = action.emotions_for(&world.npcs[npc].affect.personality);
            let mut felt = world.taken(npc, named, scale * habituation);
            let mut impression = Impression::of(named, scale);
            let mut blamed = source.actor;
            if let Some(change) = action.chemistry {
                let (implied, leads) = world.change_chemistry(npc, change * (scale * habituation), source);
                if named.is_empty() {
                    blamed = if leads { blamed } else { 0 };
                    (felt, impression) = (world.taken(npc, &implied, 1.0), Impression::of(&implied, 1.0));
                }
                world.change_affect(npc, |affect, now, params| affect.feel(&felt, now, params));
            } else {
                world.experience(npc, &felt, source);
            }
            world.remember(npc, blamed, handle, impression, &felt, habituation);
            Note { felt, scale, habituation, ..Note::new(Cause::Action(handle), source.actor) }
        });
    }
}
