//! The 24 emotions of ALMA, and surprise.

use std::ops::{Index, IndexMut};

use crate::cube::Family;
use crate::math::{Real, Vec3};
use crate::names::{Named, named_enum};

pub const EMOTION_COUNT: usize = 25;
/// An intensity at or below this is none.
const NEGLIGIBLE: f32 = 1e-7;

named_enum! {
    Emotion, "emotion" {
        Joy = "joy", HappyFor = "happy_for", Gloating = "gloating", Satisfaction = "satisfaction",
        Relief = "relief", Pride = "pride", Admiration = "admiration", Liking = "liking", Love = "love",
        Gratitude = "gratitude", Gratification = "gratification", Hope = "hope", Distress = "distress",
        Pity = "pity", Disappointment = "disappointment", Remorse = "remorse", Shame = "shame",
        FearsConfirmed = "fears_confirmed", Anger = "anger", Reproach = "reproach",
        Resentment = "resentment", Disliking = "disliking", Hate = "hate", Fear = "fear",
        Surprise = "surprise",
    }
}

/// [`Emotion::place`] as a table, which is quicker to read than a `match`.
static PLACES: [([f32; 3], Family); EMOTION_COUNT] = {
    let (mut places, mut index) = ([Emotion::Joy.place(); _], 0);
    while index < EMOTION_COUNT {
        places[index] = Emotion::ALL[index].place();
        index += 1;
    }
    places
};

impl Emotion {
    /// Its point in PAD space (Gebhard, 2005; surprise is ours) and its family in the cube.
    const fn place(self) -> ([f32; 3], Family) {
        match self {
            Self::Joy => ([0.4, 0.2, 0.1], Family::Joy),
            Self::HappyFor => ([0.4, 0.2, 0.2], Family::Joy),
            Self::Gloating => ([0.3, -0.3, -0.1], Family::Joy),
            Self::Satisfaction => ([0.3, -0.2, 0.4], Family::Joy),
            Self::Relief => ([0.2, -0.3, 0.4], Family::Joy),
            Self::Pride => ([0.4, 0.3, 0.3], Family::Joy),
            Self::Admiration => ([0.5, 0.3, -0.2], Family::Joy),
            Self::Liking => ([0.4, 0.16, -0.24], Family::Joy),
            Self::Love => ([0.3, 0.1, 0.2], Family::Joy),
            Self::Gratitude => ([0.4, 0.2, -0.3], Family::Joy),
            Self::Gratification => ([0.6, 0.5, 0.4], Family::Joy),
            Self::Hope => ([0.2, 0.2, -0.1], Family::Anticipation),
            Self::Distress | Self::Pity => ([-0.4, -0.2, -0.5], Family::Sadness),
            Self::Disappointment => ([-0.3, 0.1, -0.4], Family::Sadness),
            Self::Remorse | Self::Shame => ([-0.3, 0.1, -0.6], Family::Sadness),
            Self::FearsConfirmed => ([-0.5, -0.3, -0.7], Family::Sadness),
            Self::Anger => ([-0.51, 0.59, 0.25], Family::Anger),
            Self::Reproach => ([-0.3, -0.1, 0.4], Family::Anger),
            Self::Resentment => ([-0.2, -0.3, -0.2], Family::Anger),
            Self::Disliking => ([-0.4, 0.2, 0.1], Family::Disgust),
            Self::Hate => ([-0.6, 0.6, 0.3], Family::Disgust),
            Self::Fear => ([-0.64, 0.6, -0.43], Family::Fear),
            Self::Surprise => ([0.0, 0.6, -0.1], Family::Surprise),
        }
    }

    #[inline]
    pub fn point(self) -> Vec3 {
        let [pleasure, arousal, dominance] = PLACES[self as usize].0;
        Vec3::new(pleasure, arousal, dominance)
    }

    #[inline]
    pub fn family(self) -> Family {
        PLACES[self as usize].1
    }

    /// The emotion that best stands for a family of feelings.
    pub fn typical_of(family: Family) -> Self {
        match family {
            Family::Joy => Self::Joy,
            Family::Sadness => Self::Distress,
            Family::Anger => Self::Anger,
            Family::Fear => Self::Fear,
            Family::Disgust => Self::Disliking,
            Family::Anticipation => Self::Hope,
            Family::Surprise => Self::Surprise,
        }
    }

    /// The typical emotion of a family, or none for Neutral.
    pub fn standing_for(family: Option<Family>, intensity: f32) -> Emotions {
        family.map(|family| Emotions::only(Self::typical_of(family), intensity)).unwrap_or_default()
    }

    pub fn is_pleasant(self) -> bool {
        self.point().x > 0.0
    }

    pub fn is_unpleasant(self) -> bool {
        self.point().x < 0.0
    }

    /// Whether it is felt toward someone, as anger is and distress is not.
    pub fn is_aimed(self) -> bool {
        use Emotion::*;
        matches!(self, HappyFor | Gloating | Admiration | Liking | Love | Gratitude)
            || matches!(self, Pity | Anger | Reproach | Resentment | Disliking | Hate)
    }

    /// The emotion about a prospect that this one, which is about its outcome, puts an end to.
    pub fn ends(self) -> Option<Self> {
        match self {
            Self::Relief | Self::FearsConfirmed => Some(Self::Fear),
            Self::Satisfaction | Self::Disappointment => Some(Self::Hope),
            _ => None,
        }
    }

    /// 1 or −1 if remembering it makes its source liked or disliked. To pity someone or to be ashamed
    /// before them is unpleasant and yet no grudge, so those and their like give 0.
    pub fn regard(self) -> f32 {
        use Emotion::*;
        match self {
            Pity | Gloating | Remorse | Shame | Pride | Surprise => 0.0,
            _ if self.is_pleasant() => 1.0,
            _ => -1.0,
        }
    }
}

/// A factor for each family of feelings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByFamily(pub [f32; Family::ALL.len()]);

impl Default for ByFamily {
    fn default() -> Self {
        Self([1.0; _])
    }
}

impl ByFamily {
    #[inline(always)]
    pub fn of(&self, family: Family) -> f32 {
        self.0[family as usize]
    }
}

/// A factor for each emotion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByEmotion(pub [f32; EMOTION_COUNT]);

impl Default for ByEmotion {
    fn default() -> Self {
        Self([1.0; _])
    }
}

impl ByEmotion {
    #[inline(always)]
    pub fn of(&self, emotion: Emotion) -> f32 {
        self.0[emotion as usize]
    }
}

/// An intensity of which this share is left.
#[inline(always)]
pub fn fade(intensity: f32, left: f64) -> f32 {
    ((f64::from(intensity) * left) as f32).snap(NEGLIGIBLE)
}

/// An intensity times a factor, limited to 1.
#[inline(always)]
pub(super) fn scale<R: Real>(intensity: R, factor: R) -> R {
    (intensity * factor).at_most(1.0).snap(NEGLIGIBLE)
}

/// The mean of some points, from their weighted sum and the total of the weights, which must be above 0.
#[inline(always)]
pub(super) fn mean_point<R: Real>(sum: Vec3<R>, total: R) -> Vec3<R> {
    // Rounding must not decide the octant of a center that lies on an axis plane.
    (sum * (total.splat(1.0) / total)).snap(1e-6)
}

/// The emotions whose bits are set.
#[inline]
fn emotions_in(mut bits: u32) -> impl Iterator<Item = Emotion> + Clone {
    std::iter::from_fn(move || {
        let emotion = Emotion::from_number(bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(emotion)
    })
}

/// An intensity for each emotion: what an NPC feels, or what one event raises.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emotions([f32; EMOTION_COUNT]);

impl Emotions {
    pub fn only(emotion: Emotion, intensity: f32) -> Self {
        let mut emotions = Self::default();
        emotions[emotion] = intensity;
        emotions
    }

    /// Those above 0.
    #[inline]
    pub fn active(&self) -> impl Iterator<Item = (Emotion, f32)> + Clone + '_ {
        emotions_in(self.active_bits()).map(|emotion| (emotion, self[emotion]))
    }

    /// A bit for each emotion that is above 0. Few are, so the bits are quicker to go through than the intensities.
    #[inline(always)]
    fn active_bits(&self) -> u32 {
        const BITS: [u32; EMOTION_COUNT] = {
            let (mut bits, mut index) = ([0; _], 0);
            while index < EMOTION_COUNT {
                bits[index] = 1 << index;
                index += 1;
            }
            bits
        };
        self.0
            .iter()
            .zip(BITS)
            .fold(0, |bits, (&intensity, bit)| bits | if intensity > 0.0 { bit } else { 0 })
    }

    pub fn is_empty(&self) -> bool {
        self.active_bits() == 0
    }

    /// A tie goes to one that is aimed at someone, and then to the first.
    pub fn strongest(&self) -> Option<(Emotion, f32)> {
        let rank =
            |(emotion, intensity): (Emotion, f32)| (intensity, emotion.is_aimed(), emotion.regard() != 0.0);
        self.active().reduce(|best, next| if rank(next) > rank(best) { next } else { best })
    }

    /// The one that a memory keeps: the strongest that is aimed at someone, if there is any.
    pub fn most_memorable(&self) -> Option<(Emotion, f32)> {
        self.scaled_by(|emotion| emotion.is_aimed().into()).strongest().or(self.strongest())
    }

    /// The emotion center: the mean of the points, weighted by intensity.
    pub fn center(&self) -> Vec3 {
        let add = |(sum, total), (emotion, intensity): (Emotion, f32)| {
            (sum + emotion.point() * intensity, total + intensity)
        };
        let (sum, total) = self.active().fold((Vec3::ZERO, 0.0), add);
        if total > 0.0 { mean_point(sum, total) } else { sum }
    }

    /// Each intensity times a factor of its own, limited to 1.
    pub fn scaled_by(&self, factor: impl Fn(Emotion) -> f32) -> Self {
        let mut scaled = Self::default();
        for (emotion, intensity) in self.active() {
            scaled[emotion] = scale(intensity, factor(emotion));
        }
        scaled
    }

    /// `left` gives the share that is left of an emotion.
    #[inline(always)]
    pub(super) fn fade(&mut self, left: impl Fn(Emotion) -> f64) {
        for emotion in emotions_in(self.active_bits()) {
            self[emotion] = fade(self[emotion], left(emotion));
        }
    }

    /// The same as [`Self::fade`], given every emotion's share. It has no branches, and compiles to vector code.
    #[inline(always)]
    pub(super) fn fade_each(&mut self, left: &[f64; EMOTION_COUNT]) {
        for (intensity, &left) in self.0.iter_mut().zip(left) {
            *intensity = fade(*intensity, left);
        }
    }

    /// These emotions at a share of 0, and the other's at 1. Halfway, both are felt in full, so that the
    /// feeling does not weaken in between.
    pub fn crossfaded(&self, other: &Self, share: f32) -> Self {
        let (own, others) = ((2.0 * share.complement()).at_most(1.0), (2.0 * share).at_most(1.0));
        Self(std::array::from_fn(|index| {
            (self.0[index] * own).at_least(other.0[index] * others).snap(NEGLIGIBLE)
        }))
    }

    /// The share of hope and of fear that these emotions put an end to.
    pub fn ended(&self) -> Self {
        let mut shares = Self::default();
        self.active().filter_map(|(emotion, share)| emotion.ends().zip(Some(share))).for_each(
            |(prospect, share)| {
                shares.add(prospect, share);
            },
        );
        shares
    }

    /// The intensity of a family's strongest emotion.
    pub fn strongest_of(&self, family: Family) -> f32 {
        self.active()
            .filter(|(emotion, _)| emotion.family() == family)
            .fold(0.0, |most, (_, own)| own.max(most))
    }

    /// Adds an intensity so that repeats saturate at 1.
    pub fn add(&mut self, emotion: Emotion, intensity: f32) {
        self[emotion] = self[emotion].lerp(1.0, intensity).at_most(1.0);
    }
}

impl Index<Emotion> for Emotions {
    type Output = f32;
    fn index(&self, emotion: Emotion) -> &f32 {
        &self.0[emotion as usize]
    }
}

impl IndexMut<Emotion> for Emotions {
    fn index_mut(&mut self, emotion: Emotion) -> &mut f32 {
        &mut self.0[emotion as usize]
    }
}
