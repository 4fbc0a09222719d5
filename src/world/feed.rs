//! What happens to an NPC: actions, emotions, and state that the game sets.
//!
//! Each takes effect at once on feeling and mood. The body follows in the next step.

use super::error::Result;
use super::handles::ActionHandle;
use super::scene::{Channel, Source};
use super::storage::NpcHandle;
use super::trace::{Cause, Note};
use super::view::NpcMut;
use super::{World, check};
use crate::affect::{Action, Emotion, Emotions, Personality};
use crate::cube::REST;
use crate::math::Vec3;
use crate::memory::Experience;

impl World {
    pub fn feed_action(
        &mut self,
        npc: NpcHandle,
        action: ActionHandle,
        scale: f32,
        source: Source,
    ) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let definition = npc.definitions.action(action)?;
        let (scale, source) = (check::scale(scale)?, npc.population.validate_source(source)?);
        npc.apply_action(action, definition, scale, source);
        Ok(())
    }

    /// Raises an emotion once. If the source has an actor, the NPC remembers it.
    pub fn feel(&mut self, npc: NpcHandle, emotion: Emotion, intensity: f32, source: Source) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let event = Emotions::only(emotion, check::unit("intensity", intensity)?);
        let source = npc.population.validate_source(source)?;
        npc.feel_and_remember(&event, source, Note::new(Cause::Emotion, source.actor));
        Ok(())
    }

    /// Holds up an emotion that has a lasting cause. It may be called every frame, and leaves no memory.
    pub fn sustain(&mut self, npc: NpcHandle, emotion: Emotion, intensity: f32, source: Source) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let event = Emotions::only(emotion, check::unit("intensity", intensity)?);
        let source = npc.population.validate_source(source)?;
        let felt = npc.view().scaled_by_personality(&event, 1.0);
        npc.traced(|npc| {
            npc.sustain(emotion, felt[emotion], source, true);
            Note { felt, ..Note::new(Cause::Sustained, source.actor) }
        });
        Ok(())
    }

    /// Sets the three levels. It raises no emotion. If the feeling changes family, it loses its source.
    pub fn set_chemistry(&mut self, npc: NpcHandle, levels: Vec3) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let levels = check::levels(levels)?;
        npc.traced(|npc| {
            let former = npc.record().lead.family;
            if npc.set_offset_and_lead(levels - REST).family != former {
                npc.population.attach(npc.index, Channel::Active, Source::NONE);
            }
            Note::new(Cause::Set("chemistry"), 0)
        });
        Ok(())
    }

    /// Sets the five traits. The mood moves by as much as the personality's default mood does.
    pub fn set_personality(&mut self, npc: NpcHandle, mut personality: Personality) -> Result {
        let mut npc = self.npc_mut(npc)?;
        for (name, value) in personality.traits_mut() {
            *value = check::signed(name, *value)?;
        }
        npc.traced(|npc| {
            npc.change_affect(|affect, now, params| affect.set_personality(personality, now, params));
            Note::new(Cause::Set("personality"), 0)
        });
        Ok(())
    }

    pub fn set_mood(&mut self, npc: NpcHandle, mood: Vec3) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let mood = Vec3::new(
            check::signed("pleasure", mood.x)?,
            check::signed("arousal", mood.y)?,
            check::signed("dominance", mood.z)?,
        );
        npc.traced(|npc| {
            npc.change_affect(|affect, now, params| affect.set_mood(mood, now, params));
            Note::new(Cause::Set("mood"), 0)
        });
        Ok(())
    }
}

impl NpcMut<'_> {
    /// Feels emotions that belong to no action, and remembers the note's actor as their cause.
    pub fn feel_and_remember(&mut self, event: &Emotions, source: Source, note: Note) {
        self.remember_emotions(note.actor, event, note.scale);
        self.feel(event, source, note);
    }

    /// Feels emotions at the note's scale, and stores no memory.
    pub fn feel(&mut self, event: &Emotions, source: Source, note: Note) {
        let felt = self.view().scaled_by_personality(event, note.scale);
        self.traced(|npc| {
            npc.apply_emotions(&felt, source);
            Note { felt, ..note }
        });
    }

    /// Does an action to the NPC. The scale and the source must have been validated.
    pub fn apply_action(&mut self, handle: ActionHandle, action: &Action, scale: f32, source: Source) {
        if scale == 0.0 {
            return;
        }
        let habituation = self.habituate(source.actor, handle, true);
        self.traced(|npc| {
            let effect =
                action.chemistry.map(|change| npc.change_chemistry(change * (scale * habituation), source));
            let (affect, params) = (&npc.population.npcs[npc.index].affect, &npc.archetype.affect);
            let experience =
                Experience::of_action(action, scale, habituation, effect.as_ref(), affect, params);
            if effect.is_some() {
                npc.change_affect(|affect, now, params| affect.feel(&experience.felt, now, params));
            } else {
                npc.apply_emotions(&experience.felt, source);
            }
            npc.remember(source.actor, handle, &experience, habituation);
            Note {
                felt: experience.felt,
                scale,
                habituation,
                ..Note::new(Cause::Action(handle), source.actor)
            }
        });
    }
}
