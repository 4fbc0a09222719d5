//! How an event changes one NPC: its emotions and mood, its chemistry, and the source of its feeling.

use super::Population;
use super::scene::{Channel, Source};
use super::storage::{Column, Instant};
use super::trace::Felt;
use super::view::{NpcMut, NpcRef};
use crate::affect::{
    Affect, AffectParams, ChemistryEffect, ChemistryState, Emotion, Emotions, Lead, Outcome,
};
use crate::config::Archetype;
use crate::cube::{Family, Feeling, Label, label_of};
use crate::math::Vec3;

impl NpcRef<'_> {
    /// An event's emotions, multiplied by `scale` and by the NPC's sensitivity to each.
    pub fn scaled_by_personality(&self, event: &Emotions, scale: f32) -> Emotions {
        self.record().affect.scaled_by_personality(event, scale, &self.archetype.affect)
    }

    /// The chemistry and its lead as they are now.
    #[inline]
    pub fn chemistry(&self) -> ChemistryState {
        self.chemistry_faded_by(self.archetype)
    }

    /// The chemistry and its lead as they are now, if they have faded by this archetype's rules.
    #[inline]
    pub fn chemistry_faded_by(&self, rules: &Archetype) -> ChemistryState {
        let (lane, lead) = (self.lane(), self.record().lead);
        let age = lane.chemistry_age(Instant::of(self.clock.now)) * rules.affect.fading_speed(lead);
        ChemistryState { offset: lane.vector(Column::Chemistry), lead }
            .faded(rules.cube.half_life.fading(age))
    }

    /// A one-off event's emotions, as the NPC's mood and conditions colour them.
    fn coloured(&self, event: &Emotions) -> Felt {
        let (affect, params) = (&self.record().affect, &self.archetype.affect);
        let is_plain =
            !affect.has_conditions && (params.mood_bias == 0.0 || affect.mood_offset == Vec3::ZERO);
        let Some((strongest, _)) = event.strongest().filter(|_| !is_plain) else { return (*event).into() };
        let by_mood = affect.mood_factors(self.mood_shift(), self.clock.now, params);
        let factor = |emotion| {
            if event[emotion] > 0.0 { by_mood(emotion) * self.condition_factor(emotion) } else { 1.0 }
        };
        Felt {
            emotions: event.scaled_by(factor),
            mood: by_mood(strongest),
            conditions: self.condition_factor(strongest),
        }
    }
}

impl NpcMut<'_> {
    /// Applies emotions that the personality has already scaled. Only the strongest moves the chemistry.
    pub fn apply_emotions(&mut self, event: &Emotions, source: Source) -> Felt {
        let (felt, params) = (self.view().coloured(event), &self.archetype.affect);
        if let Some((strongest, intensity)) = felt.emotions.strongest() {
            self.end_prospects(&felt.emotions);
            let (family, reach) = (strongest.family(), params.lead.small_events_reach);
            let accumulated = self.change_affect(|affect, now, params| {
                affect.feel(&felt.emotions, now, params);
                affect.stored.strongest_of(family)
            });
            self.move_chemistry(source, family, intensity, |chemistry, margin| {
                chemistry.feel(family, intensity, accumulated, reach, margin)
            });
        }
        felt
    }

    /// Raises an emotion to an intensity that is already scaled, and no further. Returns the increase.
    pub fn sustain(&mut self, emotion: Emotion, intensity: f32, source: Source, moves_mood: bool) -> f32 {
        if intensity <= 0.0 {
            return 0.0;
        }
        let increase = self
            .change_affect(|affect, now, params| affect.sustain(emotion, intensity, moves_mood, now, params));
        if emotion.ends().is_some() {
            self.end_prospects(&Emotions::only(emotion, increase));
        }
        self.move_chemistry(source, emotion.family(), increase, |chemistry, margin| {
            chemistry.sustain(emotion.family(), intensity, increase, margin)
        });
        increase
    }

    /// Takes away a share of each emotion. The feeling falls by as much as its family's strongest emotion does.
    pub fn lower_emotions(&mut self, shares: &Emotions) {
        if shares.active().all(|(emotion, _)| self.view().emotion(emotion) == 0.0) {
            return;
        }
        let chemistry = self.view().chemistry();
        let leading =
            |emotions: Emotions| chemistry.lead.family.map_or(0.0, |family| emotions.strongest_of(family));
        let before = leading(self.view().emotions());
        self.change_affect(|affect, now, params| affect.lower(|emotion| shares[emotion], now, params));
        let after = leading(self.view().emotions());
        if after < before {
            self.set_chemistry(chemistry.faded(after / before));
        }
    }

    /// Lets emotions about an outcome, such as relief, end those about its prospect.
    fn end_prospects(&mut self, event: &Emotions) {
        if self.archetype.affect.endings {
            self.lower_emotions(&event.ended());
        }
    }

    /// Adds to the three levels directly.
    pub fn change_chemistry(&mut self, change: Vec3, source: Source) -> ChemistryEffect {
        let mut chemistry = self.view().chemistry();
        let (label, magnitude) = self.view().label_and_magnitude();
        let outcome = chemistry.change(change);
        let effect =
            ChemistryEffect::of(outcome, label, magnitude, self.set_offset_and_lead(chemistry.offset));
        self.set_feeling_source(effect.leads, source);
        effect
    }

    /// Sets the chemistry, and lets the feeling that results lead.
    pub fn set_offset_and_lead(&mut self, offset: Vec3) -> Lead {
        let (label, level) = self.set_offset(offset);
        let lead = Lead { family: label.family(), level };
        self.set_lead(lead);
        lead
    }

    pub fn set_lead(&mut self, lead: Lead) {
        self.record().lead = lead;
        let speed = self.archetype.affect.fading_speed(lead);
        self.lane().set(Column::Urge, lead.urge());
        self.lane().set(Column::FadingSpeed, speed);
    }

    pub fn set_chemistry(&mut self, chemistry: ChemistryState) {
        self.set_lead(chemistry.lead);
        self.set_offset(chemistry.offset);
    }

    /// Follows up a change of feeling: clears the source if the feeling has ended, and queues a new label.
    pub fn review_feeling(&mut self) {
        let label = self.population.clear_ended_source(self.index);
        self.events.changes.queue_if_relabelled(self.index, label);
    }

    /// Every change of personality, emotions or mood goes through here, so that the posture eases and the
    /// game hears of a new mood.
    pub fn change_affect<T>(&mut self, change: impl FnOnce(&mut Affect, f64, &AffectParams) -> T) -> T {
        let shown = self.view().shown_pleasure();
        let affect = &mut self.population.npcs[self.index].affect;
        let result = change(affect, self.clock.now, &self.archetype.affect);
        self.keep_posture(shown);
        self.review_mood();
        result
    }

    /// Lets an event of one family, of which `increase` is new, contend for the lead. `event` is given the margin
    /// by which it must win.
    fn move_chemistry(
        &mut self,
        source: Source,
        family: Family,
        increase: f32,
        event: impl FnOnce(&mut ChemistryState, f32) -> Outcome,
    ) {
        let (now, params, mut chemistry) = (self.clock.now, &self.archetype.affect, self.view().chemistry());
        let former = chemistry.lead;
        let outcome = event(&mut chemistry, self.record().affect.lead_margin(now, params));
        if outcome != Outcome::Outweighed {
            self.set_chemistry(chemistry);
        }
        let soothed = former.soothed_share(family, increase);
        if params.endings && soothed > 0.0 {
            let share =
                |emotion: Emotion| if Some(emotion.family()) == former.family { soothed } else { 0.0 };
            self.change_affect(|affect, now, params| affect.lower(share, now, params));
        }
        if params.lead.hold_seconds > 0.0 && chemistry.lead.has_displaced(former) {
            self.change_affect(Affect::hold_lead);
        }
        self.set_feeling_source(outcome == Outcome::Leads, source);
    }

    /// Gives the feeling the source of an event that leads. Any other event only says where its actor is.
    fn set_feeling_source(&mut self, leads: bool, source: Source) {
        if leads && self.lane().is(Column::Magnitude) {
            self.event_leads = true;
            self.population.attach(self.index, Channel::Active, source);
        } else {
            self.population.update_actor_position(source);
        }
    }

    /// Stores the chemistry with the feeling that it gives, and returns the label and the magnitude.
    fn set_offset(&mut self, offset: Vec3) -> (Label, f32) {
        let (cube, now) = (&self.archetype.cube, self.clock.now);
        let feeling = Feeling::of(offset, cube);
        let mut lane = self.wake();
        let label = label_of(&feeling.axes, lane.get(Column::Label), cube.label_margin);
        lane.set_chemistry(offset, now);
        lane.set_feeling(feeling.drive, label);
        self.review_feeling();
        (Label::from_lane(label), feeling.drive.magnitude)
    }
}

impl Population {
    /// Clears the source of the NPC's feeling if that has ended. Returns the feeling's label.
    pub fn clear_ended_source(&mut self, npc: usize) -> Label {
        let lane = self.lane(npc);
        let label = Label::from_lane(lane.get(Column::Label));
        if !lane.is(Column::Magnitude) {
            self.attach(npc, Channel::Active, Source::NONE);
        }
        label
    }
}
