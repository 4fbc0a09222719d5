//! How an event changes one NPC: its emotions and mood, its chemistry, and the source of its feeling.

use super::World;
use super::scene::{Channel, Source};
use super::storage::{Column, Instant};
use crate::affect::{Affect, AffectParams, Emotion, Emotions, Lead, Outcome, Stirring};
use crate::cube::{Feeling, Label, label_of};
use crate::math::{HalfLife, Real, Vec3};

impl World {
    /// What the NPC's personality makes of an event.
    pub(super) fn taken(&self, npc: usize, event: &Emotions, scale: f32) -> Emotions {
        self.npcs[npc].affect.take(event, scale, &self.archetype_of(npc).affect)
    }

    /// Feels an event whose intensities are final. Only the strongest moves the chemistry.
    pub(super) fn experience(&mut self, npc: usize, event: &Emotions, source: Source) {
        if let Some((strongest, intensity)) = event.strongest() {
            self.change_affect(npc, |affect, now, params| affect.feel(event, now, params));
            self.stir(npc, source, |stirring| stirring.feel(strongest.family(), intensity));
        }
    }

    /// Sustains an emotion whose intensity is final.
    pub(super) fn keep_feeling(
        &mut self,
        npc: usize,
        emotion: Emotion,
        intensity: f32,
        source: Source,
        moves_mood: bool,
    ) {
        if intensity > 0.0 {
            let increase = self.change_affect(npc, |affect, now, params| {
                affect.sustain(emotion, intensity, moves_mood, now, params)
            });
            self.stir(npc, source, |stirring| stirring.sustain(emotion.family(), intensity, increase));
        }
    }

    /// Adds a change. Returns the emotion that best matches what it did, and whether it leads.
    pub(super) fn change_chemistry(&mut self, npc: usize, change: Vec3, source: Source) -> (Emotions, bool) {
        let mut stirring = self.stirring(npc);
        let (label_before, magnitude_before) = self.label_and_magnitude(npc);
        let family_before = label_before.family();

        let outweighs = stirring.change(change) == Outcome::Leads;
        let lead = self.follow_chemistry(npc, stirring.offset);
        let leads =
            outweighs || family_before.is_none() || (lead.family.is_some() && lead.family != family_before);
        self.credit(npc, leads, source);

        // A trifle is not to blame for the feeling that it found, only for what it added.
        let intensity = if leads { lead.level } else { (lead.level - magnitude_before).at_least(0.0) };
        (Emotion::standing_for(lead.family, intensity), leads)
    }

    /// Sets the chemistry, and lets the feeling that results lead.
    pub(super) fn follow_chemistry(&mut self, npc: usize, offset: Vec3) -> Lead {
        let (label, level) = self.set_offset(npc, offset);
        self.set_lead(npc, Lead { family: label.family(), level });
        self.npcs[npc].lead
    }

    pub(super) fn set_lead(&mut self, npc: usize, lead: Lead) {
        self.npcs[npc].lead = lead;
        self.rows.lane_mut(self.npcs.row(npc)).set(Column::Urge, lead.urge());
    }

    fn stir(&mut self, npc: usize, source: Source, event: impl FnOnce(&mut Stirring) -> Outcome) {
        let mut stirring = self.stirring(npc);
        let outcome = event(&mut stirring);
        if outcome != Outcome::Outweighed {
            self.set_stirring(npc, stirring);
        }
        self.credit(npc, outcome == Outcome::Leads, source);
    }

    /// Gives the feeling the source of an event that leads.
    fn credit(&mut self, npc: usize, leads: bool, source: Source) {
        if leads && self.rows.lane(self.npcs.row(npc)).is(Column::Magnitude) {
            self.attach(npc, Channel::Active, source);
        } else {
            self.sight(source);
        }
    }

    /// The chemistry and its lead as they are now.
    pub(super) fn stirring(&self, npc: usize) -> Stirring {
        self.stirring_at(npc, self.archetype_of(npc).cube.half_life)
    }

    pub(super) fn stirring_at(&self, npc: usize, half_life: HalfLife) -> Stirring {
        let lane = self.rows.lane(self.npcs.row(npc));
        let left = half_life.fading(lane.chemistry_age(Instant::of(self.now)));
        Stirring { offset: lane.vector(Column::Chemistry), lead: self.npcs[npc].lead }.faded(left)
    }

    pub(super) fn set_stirring(&mut self, npc: usize, stirring: Stirring) {
        self.set_lead(npc, stirring.lead);
        self.set_offset(npc, stirring.offset);
    }

    /// Stores the chemistry with the feeling that it gives, and returns the label and the magnitude.
    fn set_offset(&mut self, npc: usize, offset: Vec3) -> (Label, f32) {
        let cube = self.archetype_of(npc).cube;
        let feeling = Feeling::of(offset, &cube);
        let row = self.wake(npc);
        let mut lane = self.rows.lane_mut(row);
        let label = label_of(&feeling.axes, lane.get(Column::Label), cube.label_margin);
        lane.set_chemistry(offset, self.now);
        lane.set_feeling(feeling.drive, label);
        self.review_feeling(npc);
        (Label::from_lane(label), feeling.drive.magnitude)
    }

    /// After any change of feeling: a source lapses with its feeling, and a new label is news.
    pub(super) fn review_feeling(&mut self, npc: usize) {
        let label = self.lapse(npc);
        self.notices.see_label(npc, label);
    }

    /// Drops the source of a feeling that has ended, and returns the label.
    pub(super) fn lapse(&mut self, npc: usize) -> Label {
        let (label, magnitude) = self.label_and_magnitude(npc);
        if magnitude == 0.0 {
            self.attach(npc, Channel::Active, Source::NONE);
        }
        label
    }

    /// Every change of personality, emotions or mood goes through here.
    pub(super) fn change_affect<T>(
        &mut self,
        npc: usize,
        change: impl FnOnce(&mut Affect, f64, &AffectParams) -> T,
    ) -> T {
        let shown = self.shown_pleasure(npc);
        let params = self.archetype_of(npc).affect;
        let result = change(&mut self.npcs[npc].affect, self.now, &params);
        self.keep_posture(npc, shown);
        self.review_mood(npc);
        result
    }
}
