//! Follows the emotions from frame to frame: when each began, which ones show, and what startles.

use super::cue::Cue;
use crate::affect::{EMOTION_COUNT, Emotion};
use crate::math::Real;
use crate::names::Named;

/// A rise of this much, at once or bit by bit, is a new onset.
const ONSET_RISE: f32 = 0.12;
/// A rise within one frame startles from the first of these sizes, and fully from the second.
const STARTLING_RISE: (f32, f32) = (0.2, 0.7);
/// A new emotion counts for this much more than an old one, and for this long.
const FRESH_BONUS: f32 = 0.6;
const FRESH_SECONDS: (f32, f32) = (2.5, 4.5);
/// The emotions in the family of the feeling's label count for this much more than others.
const LEAD_BONUS: f32 = 0.15;
/// An emotion shows beside the foremost one from this share of its prominence.
const BLENDS_FROM: f32 = 0.6;
/// Ages stop here, long after any peak.
const OLD_SECONDS: f32 = 1000.0;
/// An event this recent still startles a rig that has just been made.
const JUST_NOW_SECONDS: f32 = 0.25;

/// An emotion that shows in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    pub emotion: Emotion,
    /// Its part in the blend. The shares add up to 1.
    pub share: f32,
    /// 0..1, after expressiveness and the expression scale.
    pub intensity: f32,
    /// The seconds from its onset to the middle of this frame.
    pub age: f32,
}

#[derive(Clone, Debug)]
pub struct Onsets {
    previous: [f32; EMOTION_COUNT],
    /// Each emotion's lowest intensity since its onset.
    floors: [f32; EMOTION_COUNT],
    ages: [f32; EMOTION_COUNT],
    shown: [Shown; EMOTION_COUNT],
    shown_count: usize,
    has_started: bool,
    /// Whether this is the rig's first frame.
    pub is_first: bool,
    /// Whether this is the first frame and finds an old feeling, which should show with no easing in.
    pub joins_late: bool,
    /// Whether any emotion had its onset in this frame.
    pub has_onset: bool,
    /// 0..1 in the frame of a sudden fright, and otherwise 0.
    pub startle: f32,
}

impl Default for Onsets {
    fn default() -> Self {
        Self {
            previous: [0.0; _],
            floors: [0.0; _],
            ages: [OLD_SECONDS; _],
            shown: [Shown { emotion: Emotion::Joy, share: 0.0, intensity: 0.0, age: 0.0 }; _],
            shown_count: 0,
            has_started: false,
            is_first: false,
            joins_late: false,
            has_onset: false,
            startle: 0.0,
        }
    }
}

impl Onsets {
    /// The emotions that show, the foremost first.
    #[inline]
    pub fn shown(&self) -> &[Shown] {
        &self.shown[..self.shown_count]
    }

    pub fn advance(&mut self, cue: &Cue, seconds: f32) {
        self.is_first = !std::mem::replace(&mut self.has_started, true);
        self.joins_late = self.is_first && cue.seconds_since_change > JUST_NOW_SECONDS;
        (self.has_onset, self.startle, self.shown_count) = (false, 0.0, 0);
        let gain = cue.scale * cue.expressiveness;
        let mut foremost = 0.0;
        for (index, &emotion) in Emotion::ALL.iter().enumerate() {
            let intensity = cue.emotions[emotion];
            let rise = intensity - std::mem::replace(&mut self.previous[index], intensity);
            if intensity < 1e-3 {
                (self.floors[index], self.ages[index]) = (0.0, OLD_SECONDS);
                continue;
            }
            self.floors[index] = self.floors[index].at_most(intensity);
            if intensity - self.floors[index] >= ONSET_RISE {
                self.floors[index] = intensity;
                self.ages[index] = if self.joins_late { cue.seconds_since_change } else { 0.0 };
                self.has_onset = true;
            }
            if rise > STARTLING_RISE.0 && !self.joins_late {
                let startle =
                    rise.ramp(STARTLING_RISE.0, STARTLING_RISE.1) * cue.style.postures.of(emotion).flinch;
                self.startle = self.startle.at_least((startle * gain).at_most(1.0));
            }
            let age = self.ages[index] + seconds / 2.0;
            self.ages[index] = (self.ages[index] + seconds).at_most(OLD_SECONDS);

            let lead = if cue.lead == Some(emotion.family()) { LEAD_BONUS } else { 0.0 };
            let prominence =
                intensity * (1.0 + lead + FRESH_BONUS * age.ramp(FRESH_SECONDS.1, FRESH_SECONDS.0));
            self.shown[self.shown_count] =
                Shown { emotion, share: prominence, intensity: (intensity * gain).at_most(1.0), age };
            if prominence > foremost {
                foremost = prominence;
                self.shown.swap(0, self.shown_count);
            }
            self.shown_count += 1;
        }
        self.share_out(foremost);
    }

    /// Turns prominences into shares, and drops the emotions that get none.
    fn share_out(&mut self, foremost: f32) {
        let (mut kept, mut total) = (0, 0.0);
        for index in 0..self.shown_count {
            let nearness = (self.shown[index].share / foremost).ramp(BLENDS_FROM, 1.0);
            if nearness > 0.0 {
                self.shown[kept] = Shown { share: nearness * nearness, ..self.shown[index] };
                (kept, total) = (kept + 1, total + nearness * nearness);
            }
        }
        self.shown_count = kept;
        self.shown[..kept].iter_mut().for_each(|shown| shown.share /= total);
    }
}
