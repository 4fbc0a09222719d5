//! The face, the eyes and the breath of one character, and the blend shapes that show them.

mod blinks;
mod crowd;
mod expression;
mod eyes;
mod random;
mod shapes;
mod state;
mod target;
mod units;
mod weights;

pub use crowd::CrowdCue;
pub use expression::{Faces, FeelingFace, Manner, MoodHint};
pub use eyes::{Angles, Focus};
pub(super) use random::Random;
pub use shapes::{
    FaceBones, FaceStyle, MAX_GLTF_BYTES, MAX_SHAPE_GAIN, MAX_SHAPE_MAPPINGS, MAX_SHAPES, ShapeMapping,
    Shapes, ShapesDef, VrmBind, VrmOverride, VrmRules,
};
pub use state::{FaceReading, FaceState};
pub(super) use target::{TargetFollower, View};
pub use units::{ActionUnit, Pattern, PlainFace, UNIT_COUNT, WHOLE_COUNT, Whole};
pub use weights::Weight;
pub(super) use weights::WeightMixer;

use super::breath::{Breath, BreathKind, BreathState};
use super::{Channel, Channels, Cue, Eased, Easing, Numbers, Onsets};
use crate::affect::Emotion;
use crate::math::Real;
use blinks::Blinks;
use eyes::{EyeContext, Eyes, LARGE_SHIFT_DEGREES};
use state::{Asymmetry, Weights};

/// The rate at which a face relaxes. Its onset has the rate of its config.
const RELAXING_PER_SECOND: f32 = 6.0;
/// The rate at which the mouth is given up for speech, and taken back.
const YIELDING_PER_SECOND: f32 = 22.0;
/// A new feeling holds the eyes, open, for this long.
const ATTENTION_SECONDS: f32 = 1.4;
/// A rise in relief of this much in one frame brings a sigh.
const SIGHING_RISE: f32 = 0.15;
/// A longer frame counts as this long.
const LONGEST_FRAME_SECONDS: f32 = 5.0;

/// All that a face remembers from frame to frame.
#[derive(Clone, Debug, Default)]
pub struct Face {
    /// While the character speaks, its mouth gives way and it meets the other's eyes less.
    pub is_speaking: bool,
    /// 0..1: how hard the body works.
    pub exertion: f32,
    /// The NPC whose id seeded the random streams. None before the first frame.
    id: Option<u64>,
    asymmetry: Asymmetry,
    /// The character's own factor on how long a peak lasts.
    tempo: f32,
    pattern: Eased<Pattern>,
    manner: Manner,
    /// How much the character speaks, and how far its mouth is open for air.
    mouth: Eased<[f32; 2]>,
    head_offset: Eased<Angles>,
    relief: f32,
    eyes: Eyes,
    blinks: Blinks,
    breath: Breath,
    breath_weight: f32,
    state: FaceState,
}

impl Face {
    pub fn state(&self) -> &FaceState {
        &self.state
    }

    /// The fill is after the breath's weight and the expression scale.
    pub fn breath(&self) -> BreathState {
        let state = self.breath.state();
        BreathState { fill: state.fill * self.breath_weight, ..state }
    }

    /// How far the head should turn along with a glance away.
    pub fn head_offset(&self) -> Angles {
        self.head_offset.value
    }

    /// Shows nothing, for frames that are skipped because every channel of the face is at 0.
    pub fn clear(&mut self) {
        (self.state, self.head_offset, self.breath_weight) = Default::default();
    }

    fn seed(&mut self, id: u64) {
        let mut random = Random::new(id, "face");
        (self.id, self.asymmetry, self.tempo) =
            (Some(id), Asymmetry::new(&mut random), random.between(0.85, 1.25));
        (self.eyes, self.blinks) = (Eyes::new(id), Blinks::new(id));
        self.breath = Breath::new(id, &self.manner, self.exertion);
    }

    /// Moves the expression and the breath on by one frame. [`Self::look`] completes the frame.
    pub fn feel(&mut self, cue: &Cue, onsets: &Onsets, channels: &Channels, seconds: f32) {
        let seconds = seconds.at_most(LONGEST_FRAME_SECONDS);
        if self.id != Some(cue.id) {
            self.seed(cue.id);
        }
        let wanted =
            cue.style.faces.wanted(onsets.shown(), cue.mood, cue.scale * cue.expressiveness, self.tempo);
        let rate = wanted.onset_seconds.map_or(RELAXING_PER_SECOND, |seconds| 4.0 / seconds);
        self.pattern.follow(
            wanted.pattern,
            if onsets.joins_late { Easing::AT_ONCE } else { Easing::new(rate, seconds) },
        );
        let aroused = |own: f32| (own + 0.35 * cue.mood.y).within(-1.0, 1.0);
        let (blink_rate, breath_rate) =
            (aroused(wanted.manner.blink_rate), aroused(wanted.manner.breath_rate));
        self.manner = Manner { blink_rate, breath_rate, ..wanted.manner };

        if onsets.startle > 0.2 {
            self.blinks.startle();
            self.breath.gasp(onsets.startle);
        }
        let relief = cue.emotions[Emotion::Relief];
        if relief - std::mem::replace(&mut self.relief, relief) > SIGHING_RISE && !onsets.joins_late {
            self.breath.sigh(relief);
        }
        if onsets.has_onset && !onsets.joins_late {
            self.blinks.stare(ATTENTION_SECONDS);
            self.eyes.attend(ATTENTION_SECONDS);
        }
        self.breath.advance(seconds, &self.manner, self.exertion);
        self.breath_weight = channels[Channel::Breath] * cue.scale;

        let breath = self.breath.state();
        let sighing =
            if breath.kind == BreathKind::Sigh { breath.phase.ramp(0.5, 0.55) * breath.fill } else { 0.0 };
        let air = (self.exertion.ramp(0.35, 1.0) * (0.6 + 0.4 * breath.fill)).at_least(0.7 * sighing);
        let mouth = [f32::from(self.is_speaking), air * self.breath_weight];
        if mouth != self.mouth.value {
            self.mouth.follow(mouth, Easing::new(YIELDING_PER_SECOND, seconds));
        }
    }

    /// Moves the eyes and the lids on by one frame, once the head is posed, and works out what shows.
    pub fn look(&mut self, cue: &Cue, channels: &Channels, focus: Option<Focus>, seconds: f32) {
        let seconds = seconds.at_most(LONGEST_FRAME_SECONDS);
        let context =
            EyeContext { manner: &self.manner, personality: &cue.personality, is_speaking: self.is_speaking };
        let (eyes, shift_degrees) = self.eyes.advance(seconds, focus, &context);
        if shift_degrees >= LARGE_SHIFT_DEGREES {
            self.blinks.follow_gaze_shift();
        }
        let blink = self.blinks.advance(seconds, self.manner.blink_rate, focus.is_some(), self.is_speaking);

        let eyes_weight = channels[Channel::Eyes] * cue.scale;
        let head_offset = Angles::ZERO.plus(self.eyes.head_offset(), eyes_weight);
        if head_offset != self.head_offset.value {
            self.head_offset.follow(head_offset, Easing::new(10.0, seconds));
        }
        let [speaking, air] = self.mouth.value;
        let weights =
            Weights { face: channels[Channel::Face], mouth: channels[Channel::Mouth], speaking, air };
        // Half a blink looks like a fault, so a low expression scale leaves blinks whole.
        let blink = blink * channels[Channel::Blinks] * cue.scale.ramp(0.0, 0.1);
        self.state.show(&self.pattern.value, &weights, blink, &self.asymmetry);
        self.state.eyes = <[Angles; 2]>::ZERO.plus(eyes, eyes_weight);
        self.state.has_eye_contact = self.eyes.has_contact() && eyes_weight > 0.0;
    }
}
