//! One NPC's personality, emotions and mood.
//!
//! Emotions and mood are each a value and the time of its last change. Reading works out the decay
//! and writes nothing back, so they cost nothing between events.

use super::coping::CopingParams;
use super::emotion::{ByEmotion, ByFamily, EMOTION_COUNT, Emotion, Emotions, fade, scale};
use super::lead::{Lead, LeadParams};
use super::mood::{Center, MoodParams, moved, share_unchanged};
use super::personality::Personality;
use crate::math::{HalfLife, Real, Vec3};
use crate::names::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AffectParams {
    pub emotion_half_life: HalfLife,
    /// A trait of ±1 scales an emotion by 1 ± this.
    pub personality_influence: f32,
    /// A factor on each emotion that any event raises.
    pub sensitivity: ByEmotion,
    /// Whether the NPC keeps the cause of its present feeling.
    pub keeps_cause: bool,
    pub mood: MoodParams,
    /// For each family, a factor on the half-lives of its emotions and of its feeling.
    pub durations: ByFamily,
    /// Whether an outcome ends the hope or the fear before it, and soothing lowers the emotion too.
    pub endings: bool,
    /// The most by which the mood strengthens or weakens a one-off event, as a share.
    pub mood_bias: f32,
    pub lead: LeadParams,
    pub coping: CopingParams,
}

impl AffectParams {
    /// The share of an emotion that is left after some seconds.
    #[inline]
    pub fn left_of(&self, emotion: Emotion, seconds: f64) -> f64 {
        self.emotion_half_life.left_after(seconds / f64::from(self.durations.of(emotion.family())))
    }

    #[inline(always)]
    fn sensitivity_of<R: Real>(&self, personality: &Personality<R>, emotion: Emotion) -> R {
        personality.sensitivity(emotion, self.personality_influence) * self.sensitivity.of(emotion)
    }

    /// What a personality makes of one emotion, first multiplied by `factor`.
    #[inline(always)]
    pub fn scaled<R: Real>(
        &self,
        personality: &Personality<R>,
        emotion: Emotion,
        intensity: R,
        factor: f32,
    ) -> R {
        scale(intensity, self.sensitivity_of(personality, emotion) * factor)
    }

    /// How many of the mood's half-lives some seconds are.
    #[inline(always)]
    pub fn mood_halvings<R: Real>(&self, seconds: R) -> R {
        seconds * self.mood.half_life.halvings_per_second()
    }

    pub fn shares_left(&self, seconds: f64) -> SharesLeft {
        let usual = self.emotion_half_life.left_after(seconds);
        let of_family = |duration: f32| match duration {
            1.0 => usual,
            _ => self.emotion_half_life.left_after(seconds / f64::from(duration)),
        };
        let families = self.durations.0.map(of_family);
        SharesLeft {
            emotions: std::array::from_fn(|number| families[Emotion::ALL[number].family() as usize]),
            mood: self.mood.half_life.left_after(seconds),
        }
    }

    /// A factor on the rate at which the chemistry fades under a lead.
    #[inline]
    pub fn fading_speed(&self, lead: Lead) -> f32 {
        lead.family.map_or(1.0, |family| 1.0 / self.durations.of(family))
    }
}

/// The share of each emotion, and of a change of mood, that is left after some time.
#[derive(Clone, Copy)]
pub struct SharesLeft {
    pub emotions: [f64; EMOTION_COUNT],
    pub mood: f64,
}

/// A coordinate of the mood's offset, of which this share is left.
#[inline(always)]
pub fn fade_offset(offset: f32, left: f64) -> f32 {
    ((f64::from(offset) * left) as f32).snap(1e-9)
}

/// The pleasure of a mood that was `offset` from its default, when this share of that is left.
#[inline(always)]
pub fn faded_pleasure<R: Real>(default: R, offset: R, left: R) -> R {
    (default + offset * left).within(-1.0, 1.0)
}

/// The fields that every reading of the posture needs come first, on one cache line.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Affect {
    /// When the mood and the emotions last changed.
    pub since: f64,
    /// The mood less the personality's default.
    pub mood_offset: Vec3,
    pub personality: Personality,
    /// Whether the NPC has conditions, which lie elsewhere and shift its mood.
    pub has_conditions: bool,
    /// Whether the NPC has a trace, which lies elsewhere too. Every event asks.
    pub is_traced: bool,
    /// The emotions as of `since`.
    pub stored: Emotions,
    /// To the feelings of neighbours, as a factor on the archetype's.
    pub susceptibility: f32,
    /// 0..1, as of `since`: the share of its coping that harm has worn away.
    pub strain: f32,
    /// For how long after `since` the lead is held against other families.
    pub hold_seconds: f32,
    /// How much fear the source of its feeling has kept up, since that last left a mark.
    pub dread: f32,
}

impl Affect {
    pub fn new(personality: Personality) -> Self {
        Self { personality, susceptibility: 1.0, ..Self::default() }
    }

    pub fn emotions(&self, now: f64, params: &AffectParams) -> Emotions {
        let (mut emotions, usual) = (self.stored, params.emotion_half_life.left_after(now - self.since));
        let is_usual = |emotion: Emotion| params.durations.of(emotion.family()) == 1.0;
        emotions.fade(
            |emotion| if is_usual(emotion) { usual } else { params.left_of(emotion, now - self.since) },
        );
        emotions
    }

    pub fn emotion(&self, emotion: Emotion, now: f64, params: &AffectParams) -> f32 {
        match self.stored[emotion] {
            0.0 => 0.0,
            intensity => fade(intensity, params.left_of(emotion, now - self.since)),
        }
    }

    /// An emotion as of its last change, and its half-lives since. Their product with [`HalfLife::halved`]
    /// is [`Self::emotion`] to within 1e-6, and can be worked out for many NPCs at once.
    #[inline(always)]
    pub fn unfaded(&self, emotion: Emotion, now: f64, params: &AffectParams) -> (f32, f32) {
        let rate = params.emotion_half_life.halvings_per_second() / params.durations.of(emotion.family());
        (self.stored[emotion], (now - self.since) as f32 * rate)
    }

    #[inline]
    pub fn strain(&self, now: f64, params: &AffectParams) -> f32 {
        match self.strain {
            0.0 => 0.0,
            strain => fade(strain, params.coping.half_life.left_after(now - self.since)),
        }
    }

    /// Wears the coping down by a threat, in 0..4.
    pub fn suffer_threat(&mut self, threat: f32, now: f64, params: &AffectParams) {
        if threat * params.coping.wear > 0.0 {
            self.bring_up_to(now, params);
            self.strain = params.coping.worn(self.strain, threat);
        }
    }

    /// The share by which another family must now beat the lead.
    #[inline]
    pub fn lead_margin(&self, now: f64, params: &AffectParams) -> f32 {
        if now - self.since < self.hold_seconds.into() { params.lead.margin } else { 0.0 }
    }

    pub fn hold_lead(&mut self, now: f64, params: &AffectParams) {
        if params.lead.hold_seconds > 0.0 {
            self.bring_up_to(now, params);
            self.hold_seconds = params.lead.hold_seconds;
        }
    }

    /// The factor by which the mood colours each one-off emotion: above 1 if the mood has moved from its rest
    /// toward that emotion, and below 1 if away from it. `shift` is what conditions add to the mood.
    pub fn mood_factors(
        &self,
        shift: Vec3,
        now: f64,
        params: &AffectParams,
    ) -> impl Fn(Emotion) -> f32 + use<> {
        let (bias, offset) = (params.mood_bias, self.offset(now, params) + shift);
        move |emotion| 1.0 + bias * (offset.dot(emotion.point()) / emotion.point().length()).within(-1.0, 1.0)
    }

    #[inline]
    fn offset(&self, now: f64, params: &AffectParams) -> Vec3 {
        if self.mood_offset == Vec3::ZERO {
            return Vec3::ZERO;
        }
        let left = params.mood.half_life.left_after(now - self.since);
        let [x, y, z] = self.mood_offset.to_array();
        Vec3::new(fade_offset(x, left), fade_offset(y, left), fade_offset(z, left))
    }

    #[inline]
    pub fn mood(&self, now: f64, params: &AffectParams) -> Vec3 {
        (self.personality.default_mood() + self.offset(now, params)).within(-1.0, 1.0)
    }

    /// The mood's half-lives since it last changed.
    #[inline(always)]
    pub fn mood_halvings(&self, now: f64, params: &AffectParams) -> f32 {
        params.mood_halvings((now - self.since) as f32)
    }

    /// The mood's pleasure, when this share of its last change is left.
    #[inline(always)]
    pub fn pleasure(&self, left: f32) -> f32 {
        faded_pleasure(self.personality.default_mood().x, self.mood_offset.x, left)
    }

    /// How long the mood is sure to keep its octant and strength if nothing happens; `None` is for ever.
    #[inline]
    pub fn seconds_until_renamed(&self, now: f64, params: &AffectParams) -> Option<f64> {
        params
            .mood
            .seconds_unchanged(share_unchanged(self.mood(now, params), self.personality.default_mood()))
    }

    /// Makes `now` the time of the last change, as is needed before a half-life changes.
    pub fn bring_up_to(&mut self, now: f64, params: &AffectParams) {
        if now != self.since {
            (self.stored, self.mood_offset) = (self.emotions(now, params), self.offset(now, params));
            self.advance(now, params);
        }
    }

    /// The rest of [`Self::bring_up_to`], once the emotions and the mood have faded.
    #[inline(always)]
    fn advance(&mut self, now: f64, params: &AffectParams) {
        if self.strain > 0.0 {
            self.strain = self.strain(now, params);
        }
        if self.hold_seconds > 0.0 {
            let held = f64::from(self.hold_seconds);
            self.hold_seconds = (held - (now - self.since)).min(held).max(0.0) as f32;
        }
        self.since = now;
    }

    #[inline]
    pub fn set_mood(&mut self, mood: Vec3, now: f64, params: &AffectParams) {
        self.bring_up_to(now, params);
        self.mood_offset = (mood - self.personality.default_mood()).snap(1e-9);
    }

    pub fn set_personality(&mut self, personality: Personality, now: f64, params: &AffectParams) {
        self.bring_up_to(now, params);
        self.personality = personality;
        self.set_mood(self.mood(now, params), now, params);
    }

    /// What this personality makes of an event's emotions, each first multiplied by `scale`.
    pub fn scaled_by_personality(&self, event: &Emotions, scale: f32, params: &AffectParams) -> Emotions {
        event.scaled_by(|emotion| scale * self.sensitivity(emotion, params))
    }

    /// The factor that the personality and the archetype put on an emotion.
    #[inline]
    pub fn sensitivity(&self, emotion: Emotion, params: &AffectParams) -> f32 {
        params.sensitivity_of(&self.personality, emotion)
    }

    /// Adds one event's emotions, and moves the mood once.
    pub fn feel(&mut self, event: &Emotions, now: f64, params: &AffectParams) {
        self.bring_up_to(now, params);
        for (emotion, intensity) in event.active() {
            self.stored.add(emotion, intensity);
        }
        self.move_mood(event, now, params);
    }

    /// Takes away a share of each emotion. The mood stays.
    pub fn lower(&mut self, share: impl Fn(Emotion) -> f32, now: f64, params: &AffectParams) {
        self.bring_up_to(now, params);
        self.stored.fade(|emotion| share(emotion).at_most(1.0).complement().into());
    }

    /// Raises an emotion to `intensity` and no further. Returns the increase, by which alone the mood may move.
    pub fn sustain(
        &mut self,
        emotion: Emotion,
        intensity: f32,
        moves_mood: bool,
        now: f64,
        params: &AffectParams,
    ) -> f32 {
        let increase = intensity - self.emotion(emotion, now, params);
        if increase <= 0.0 {
            return 0.0;
        }
        self.bring_up_to(now, params);
        self.stored[emotion] = intensity;
        if moves_mood {
            self.move_mood(&Emotions::only(emotion, increase), now, params);
        }
        increase
    }

    /// Stores a [`Self::sustain`] whose increase is above 0, and whose new mood has been worked out already.
    /// `left` is for the time since the last change.
    #[inline(always)]
    pub fn raise(
        &mut self,
        (emotion, intensity): (Emotion, f32),
        mood_offset: Vec3,
        (now, left): (f64, &SharesLeft),
        params: &AffectParams,
    ) {
        if now != self.since {
            self.stored.fade_each(&left.emotions);
            self.advance(now, params);
        }
        (self.stored[emotion], self.mood_offset) = (intensity, mood_offset);
    }

    fn move_mood(&mut self, event: &Emotions, now: f64, params: &AffectParams) {
        let center = match params.mood.center {
            Center::Event => event.center(),
            Center::All => self.stored.center(),
        };
        self.set_mood(moved(self.mood(now, params), center, event, params.mood.gain), now, params);
    }
}
