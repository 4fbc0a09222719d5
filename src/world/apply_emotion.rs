//! How an event changes one NPC: its emotions and mood, its chemistry, and the source of its feeling.

use super::Population;
use super::scene::{Channel, Source};
use super::storage::{Column, Instant};
use super::view::{NpcMut, NpcRef};
use crate::affect::{
    Affect, AffectParams, ChemistryEffect, ChemistryState, Emotion, Emotions, Lead, Outcome,
};
use crate::cube::{Feeling, Label, label_of};
use crate::math::{HalfLife, Vec3};

impl NpcRef<'_> {
    /// An event's emotions, multiplied by `scale` and by the NPC's sensitivity to each.
    pub fn scaled_by_personality(&self, event: &Emotions, scale: f32) -> Emotions {
        self.record().affect.scaled_by_personality(event, scale, &self.archetype.affect)
    }

    /// The chemistry and its lead as they are now.
    #[inline]
    pub fn chemistry(&self) -> ChemistryState {
        self.chemistry_faded_by(self.archetype.cube.half_life)
    }

    /// The chemistry and its lead as they are now, if they have faded with this half-life.
    #[inline]
    pub fn chemistry_faded_by(&self, half_life: HalfLife) -> ChemistryState {
        let lane = self.lane();
        let left = half_life.fading(lane.chemistry_age(Instant::of(self.clock.now)));
        ChemistryState { offset: lane.vector(Column::Chemistry), lead: self.record().lead }.faded(left)
    }
}

impl NpcMut<'_> {
    /// Applies emotions that are already scaled. Only the strongest moves the chemistry.
    pub fn apply_emotions(&mut self, event: &Emotions, source: Source) {
        if let Some((strongest, intensity)) = event.strongest() {
            self.change_affect(|affect, now, params| affect.feel(event, now, params));
            self.move_chemistry(source, |chemistry| chemistry.feel(strongest.family(), intensity));
        }
    }

    /// Raises an emotion to an intensity that is already scaled, and no further.
    pub fn sustain(&mut self, emotion: Emotion, intensity: f32, source: Source, moves_mood: bool) {
        if intensity > 0.0 {
            let increase = self.change_affect(|affect, now, params| {
                affect.sustain(emotion, intensity, moves_mood, now, params)
            });
            self.move_chemistry(source, |chemistry| chemistry.sustain(emotion.family(), intensity, increase));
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
        self.lane().set(Column::Urge, lead.urge());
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

    fn move_chemistry(&mut self, source: Source, event: impl FnOnce(&mut ChemistryState) -> Outcome) {
        let mut chemistry = self.view().chemistry();
        let outcome = event(&mut chemistry);
        if outcome != Outcome::Outweighed {
            self.set_chemistry(chemistry);
        }
        self.set_feeling_source(outcome == Outcome::Leads, source);
    }

    /// Gives the feeling the source of an event that leads. Any other event only says where its actor is.
    fn set_feeling_source(&mut self, leads: bool, source: Source) {
        if leads && self.lane().is(Column::Magnitude) {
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
