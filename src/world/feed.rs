//! What happens to an NPC: actions, emotions, and state that the game sets.
//!
//! Each takes effect at once on feeling and mood. The body follows in the next step.

use super::error::Result;
use super::handles::ActionHandle;
use super::scene::{Channel, Source};
use super::storage::NpcHandle;
use super::trace::{Cause, Felt, Note};
use super::view::NpcMut;
use super::{Id, World, check};
use crate::affect::{Action, Emotion, Emotions, Personality};
use crate::cube::REST;
use crate::math::Vec3;
use crate::memory::{Circumstances, Experience};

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

    /// Holds up an emotion that has a lasting cause. It may be called every frame. It leaves no memory, but a long
    /// fear of someone leaves a lasting fear of them.
    pub fn sustain(&mut self, npc: NpcHandle, emotion: Emotion, intensity: f32, source: Source) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let intensity = check::unit("intensity", intensity)?;
        let source = npc.population.validate_source(source)?;
        let (conditions, params) = (npc.view().condition_factor(emotion), &npc.archetype.affect);
        let intensity = params.scaled(&npc.record().affect.personality, emotion, intensity, conditions);
        npc.traced(|npc| {
            let former_source = npc.view().toward();
            let increase = npc.sustain(emotion, intensity, source, true);
            if emotion == Emotion::Fear {
                npc.dread(source.actor, former_source, intensity, increase);
            }
            Note::of_sustained(emotion, intensity, conditions, source.actor)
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
        self.traced(|npc| Note { felt: npc.apply_emotions(&felt, source), ..note });
    }

    /// Does an action to the NPC. The scale and the source must have been validated.
    pub fn apply_action(&mut self, handle: ActionHandle, action: &Action, scale: f32, source: Source) {
        if scale == 0.0 {
            return;
        }
        let own =
            self.definitions.response(&self.archetype.tastes, handle).map(|&taste| action.to_taste(taste));
        let action = own.as_ref().unwrap_or(action);
        let circumstances = self.circumstances(handle, action, scale, source.actor);
        let Circumstances { habituation, nerve, welcome, .. } = circumstances;
        for (name, share) in action.forgives.iter() {
            self.accept_amends(source.actor, name, share * scale * habituation);
        }
        self.traced(|npc| {
            npc.lower_emotions(&action.lowers.scaled_by(|_| scale * habituation * welcome));
            let (experience, felt) = npc.experience(action, &circumstances, source);
            npc.remember(source.actor, handle, &experience, habituation);
            for (name, amount) in action.conditions.iter() {
                npc.change_named_condition(name, source.actor, |strength| strength + amount * scale);
            }
            let threat = action.threat() * scale;
            if threat * npc.archetype.affect.coping.wear > 0.0 {
                npc.change_affect(|affect, now, params| affect.suffer_threat(threat, now, params));
            }
            let is_blended = action.submissive_emotions.is_some() && npc.archetype.affect.coping.blend > 0.0;
            Note {
                felt,
                scale,
                habituation,
                welcome,
                morale: if is_blended { nerve.morale } else { 1.0 },
                gravity: experience.impression.gravity(&npc.archetype.memory),
                ..Note::new(Cause::Action(handle), source.actor)
            }
        });
    }

    /// Counts one more repeat of an action, and returns how the NPC stands to it.
    fn circumstances(
        &mut self,
        handle: ActionHandle,
        action: &Action,
        scale: f32,
        actor: Id,
    ) -> Circumstances {
        let params = &self.archetype.memory;
        let never_dulls = params.wrongs_add_up && action.is_wrong();
        let habituation = if never_dulls { 1.0 } else { self.habituate(actor, handle, true) };
        let is_kindness = actor != 0 && action.is_kindness();
        let welcome =
            if is_kindness { params.context.welcome(|| self.view().stance(actor).trust) } else { 1.0 };
        Circumstances { scale, habituation, nerve: self.view().nerve(), welcome }
    }

    /// Applies an action's chemistry and emotions.
    fn experience(
        &mut self,
        action: &Action,
        circumstances: &Circumstances,
        source: Source,
    ) -> (Experience, Felt) {
        let Circumstances { scale, habituation, nerve, welcome } = *circumstances;
        let share = scale * habituation * (welcome * welcome);
        let effect = action.chemistry.map(|change| self.change_chemistry(change * share, source));
        let (affect, params) = (&self.view().record().affect, &self.archetype.affect);
        let experience = match effect.filter(|_| action.emotions_at(nerve.morale).is_empty()) {
            Some(effect) => Experience::of_chemistry(&effect, affect, params),
            None => Experience::of_action(action, circumstances, affect, params, &self.archetype.memory),
        };
        if effect.is_none() {
            return (experience, self.apply_emotions(&experience.felt, source));
        }
        self.change_affect(|affect, now, params| affect.feel(&experience.felt, now, params));
        (experience, experience.felt.into())
    }
}
