//! Mixes the postures of the emotions that show, and eases the result over time.

use super::clip::Clip;
use crate::acting::easing::numbers;
use crate::acting::{Arm, Cue, Eased, Easing, Numbers, Onsets, Posture, Shown, Trunk, smoothstep, variation};
use crate::affect::Emotion;
use crate::math::{Real, sin_turns};

/// An intensity of 0.4 moves the trunk by this share, so that a mild feeling still shows.
const MILD: (f32, f32) = (0.4, 0.62);
/// The arms join in above the first intensity, and stay until it falls below the second. They switch
/// between poses, since an arm held between two looks as if it floats.
const ARMS_JOIN: (f32, f32) = (0.25, 0.18);
/// The band of intensity in which the mild gesture gives way to the peak's.
const STRONG: (f32, f32) = (0.55, 0.62);
/// A peak lets go over this long.
const RELEASE_SECONDS: f32 = 0.5;
/// The rate of easing once a peak is over.
const CALM_RATE: f32 = 4.0;
/// The furthest that a body turns toward a source.
const MAX_TURN_DEGREES: f32 = 50.0;
/// How much of a posture a mood of ±1 shows: joy or distress for pleasure, and pride or shame for dominance.
const MOOD_SHARES: [(Emotion, f32); 4] =
    [(Emotion::Joy, 0.2), (Emotion::Distress, 0.3), (Emotion::Pride, 0.3), (Emotion::Shame, 0.2)];
const SHAKES_PER_SECOND: f32 = 2.8;
/// The bend that an elbow tends to while its arm moves fast.
const FOLDED_DEGREES: f32 = 110.0;
/// A flinch pulls for this long, at this rate, and so is over in half a second.
const FLINCH: (f32, f32) = (0.14, 20.0);

/// The changes to the trunk, with yaws toward +x.
#[derive(Clone, Copy, Debug)]
pub struct Mix {
    pub trunk: Trunk,
    /// The head's pitch and yaw that remain under a full gaze.
    pub averted_degrees: [f32; 2],
    /// Toward the source.
    pub turn_degrees: f32,
    /// 0..1: how much a feeling shows at all.
    pub amount: f32,
}
numbers!(Mix { trunk, averted_degrees, turn_degrees, amount });

/// What sets one character's timing apart from the next one's.
#[derive(Clone, Copy, Debug, Default)]
struct Timing {
    id: u64,
    tempo: f32,
    patience: f32,
    hesitation_seconds: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Mixer {
    timing: Option<Timing>,
    mix: Eased<Mix>,
    /// Left, then right.
    arms: Eased<[Arm; 2]>,
    /// How much each elbow is bent because its arm is on the move.
    folds: Eased<[f32; 2]>,
    /// The phase of a shaken arm.
    shake_turns: f32,
    /// The emotion whose gesture the arms make.
    gesture: Option<Emotion>,
    /// Whether postures are played with left and right swapped.
    is_mirrored: bool,
    flinch: Eased<f32>,
    /// The strength of the latest flinch, and the seconds for which it still pulls.
    startle: (f32, f32),
}

/// What a mix depends on, apart from the feelings.
pub struct Situation<'a> {
    pub clip: &'a Clip,
    /// The source's bearing toward +x.
    pub source_degrees: Option<f32>,
    pub left_sign: f32,
    /// Whether the game has left each arm free.
    pub may_gesture: [bool; 2],
}

impl Mixer {
    pub fn flinch(&mut self, strength: f32) {
        if strength > 0.0 {
            let ongoing = if self.startle.1 > 0.0 { self.startle.0 } else { 0.0 };
            self.startle = (strength.at_least(ongoing), FLINCH.0);
        }
    }

    /// The eased changes to the trunk, and to the left and the right arm.
    pub fn advance(
        &mut self,
        cue: &Cue,
        onsets: &Onsets,
        situation: &Situation<'_>,
        seconds: f32,
    ) -> (Mix, [Arm; 2]) {
        let timing = self.timing(cue.id);
        self.choose_gesture(onsets, situation);
        let (mut mix, mut arms, mut rate) = (Mix::ZERO, <[Arm; 2]>::ZERO, CALM_RATE);
        for shown in onsets.shown() {
            let posture = cue.style.postures.of(shown.emotion);
            let peak =
                smoothstep((posture.peak_seconds * timing.patience - shown.age).ramp(-RELEASE_SECONDS, 0.0));
            let amount = shown.share * graded(shown.intensity) * posture.hold.lerp(1.0, peak);
            let kept = amount * posture.look[1].lerp(posture.look[0], peak).complement();
            mix.trunk = mix.trunk.plus(posture.trunk, amount);
            mix.averted_degrees = mix
                .averted_degrees
                .plus([posture.trunk.head_degrees[0], posture.trunk.head_degrees[1]], kept);
            mix.turn_degrees += shown.share * shown.intensity.ramp(0.0, MILD.0) * posture.turn;
            mix.amount += amount;
            rate += shown.share * peak * (4.0 / posture.onset_seconds - CALM_RATE);
            if self.gesture == Some(shown.emotion) {
                arms = gesture(posture, shown, peak, timing, situation.clip.walking);
            }
        }
        let calm = mix.amount.ramp(0.5, 0.0) * (cue.scale * cue.expressiveness).at_most(1.5);
        for ((emotion, share), level) in
            MOOD_SHARES.into_iter().zip([cue.mood.x, -cue.mood.x, cue.mood.z, -cue.mood.z])
        {
            if level * calm > 0.0 {
                mix.trunk = mix.trunk.plus(cue.style.postures.of(emotion).trunk, level * calm * share);
            }
        }

        let flip = if self.is_mirrored { -situation.left_sign } else { situation.left_sign };
        mix.trunk = mirrored(mix.trunk, flip);
        mix.averted_degrees[1] *= flip;
        // The turn lets go of a source that is behind, where its side could flip.
        mix.turn_degrees *= situation.source_degrees.map_or(0.0, |degrees| {
            degrees.within(-MAX_TURN_DEGREES, MAX_TURN_DEGREES) * degrees.abs().ramp(178.0, 140.0)
        });
        if self.is_mirrored {
            arms.reverse();
        }
        let easing =
            if onsets.joins_late { Easing::AT_ONCE } else { Easing::new(rate * timing.tempo, seconds) };
        let mut mix = self.mix.follow(mix, easing);
        let arms = self.move_arms(arms, easing, seconds * timing.tempo);

        self.flinch(onsets.startle);
        let pulled = self.startle.1.at_most(seconds);
        self.startle.1 -= pulled;
        let pull = self.startle.0 * pulled / seconds.at_least(1e-9);
        if !self.flinch.rests_at(pull) {
            self.flinch.follow(pull, Easing::new(FLINCH.1, seconds));
        }
        let flinch = self.flinch.value;
        if flinch > 0.0 {
            let start = mirrored(cue.style.flinch, flip);
            mix.trunk = mix.trunk.plus(start, flinch);
            mix.averted_degrees =
                mix.averted_degrees.plus([start.head_degrees[0], start.head_degrees[1]], flinch);
        }
        (mix, arms)
    }

    /// Eases the arms toward a gesture, and works their elbows.
    fn move_arms(&mut self, gesture: [Arm; 2], easing: Easing, seconds: f32) -> [Arm; 2] {
        let mut arms = self.arms.follow(gesture, easing);
        self.shake_turns += SHAKES_PER_SECOND * seconds;
        // A remainder is a slow call, and most frames need none.
        if self.shake_turns >= 1.0 {
            self.shake_turns %= 1.0;
        }
        let speeds = self.arms.lag().map(|lag| lag.upper.vector().length().ramp(0.0, 0.3));
        for (arm, fold) in arms.iter_mut().zip(self.folds.follow(speeds, Easing::new(25.0, seconds))) {
            // A person bends an arm to raise it, and does not sweep it up straight.
            let straightness = (arm.weight * FOLDED_DEGREES - arm.elbow_degrees).at_least(0.0);
            arm.elbow_degrees += straightness * 0.8 * fold;
            if arm.shake_degrees != 0.0 {
                arm.elbow_degrees += arm.shake_degrees * sin_turns(self.shake_turns);
            }
        }
        arms
    }

    fn timing(&mut self, id: u64) -> Timing {
        if self.timing.is_none_or(|timing| timing.id != id) {
            let [tempo, patience, hesitation, side] = [1, 2, 3, 4].map(|topic| variation(id, topic));
            (self.is_mirrored, self.shake_turns) = (side < 0.5, variation(id, 5));
            self.timing = Some(Timing {
                id,
                tempo: 0.85 + 0.3 * tempo,
                patience: 0.8 + 0.4 * patience,
                hesitation_seconds: 0.2 * hesitation,
            });
        }
        self.timing.unwrap_or_default()
    }

    /// The arms serve one emotion at a time. At an onset, the leading arm is a free one, on the source's side.
    fn choose_gesture(&mut self, onsets: &Onsets, situation: &Situation<'_>) {
        let shown = onsets.shown();
        let keeps = |shown: &&Shown| {
            Some(shown.emotion) == self.gesture && shown.intensity > ARMS_JOIN.1 && shown.share > 0.3
        };
        let foremost = shown.first().filter(|shown| shown.intensity > ARMS_JOIN.0);
        let former = self.gesture;
        self.gesture = shown.iter().find(keeps).or(foremost).map(|shown| shown.emotion);
        if onsets.has_onset && (former != self.gesture || self.mix.value.amount < 0.3) {
            self.is_mirrored = match (situation.may_gesture, situation.source_degrees) {
                ([left, right], _) if left != right => right,
                (_, Some(degrees)) if degrees.abs() > 10.0 => degrees * situation.left_sign < 0.0,
                _ => self.is_mirrored,
            };
        }
    }
}

/// The share of a posture that an intensity shows.
fn graded(intensity: f32) -> f32 {
    MILD.1 * intensity.ramp(0.0, MILD.0) + (1.0 - MILD.1) * intensity.ramp(MILD.0, 0.9)
}

fn gesture(posture: &Posture, shown: &Shown, peak: f32, timing: Timing, walking: f32) -> [Arm; 2] {
    let begun = (shown.age - timing.hesitation_seconds).ramp(-0.1, 0.1);
    let strong = shown.intensity.ramp(STRONG.0, STRONG.1) * walking.complement() * begun;
    let stages = [
        (&posture.peak, peak * strong),
        (&posture.mild, peak * strong.complement()),
        (&posture.held, peak.complement()),
    ];
    stages
        .into_iter()
        .filter(|&(_, weight)| weight > 0.0)
        .fold(Numbers::ZERO, |sum: [Arm; 2], (arms, weight)| sum.plus(arms.joints, weight))
}

/// With left and right swapped if `flip` is −1.
fn mirrored(mut trunk: Trunk, flip: f32) -> Trunk {
    trunk.shift[0] *= flip;
    for [_, yaw, roll] in [&mut trunk.hips_degrees, &mut trunk.spine_degrees, &mut trunk.head_degrees] {
        (*yaw, *roll) = (*yaw * flip, *roll * flip);
    }
    trunk
}
