//! What meeting someone stirs: a memory, a fear of them, or the attitude alone.

use super::{Memory, MemoryParams, Stance};
use crate::affect::Emotion;
use crate::math::Real;

/// An attitude within this of 0 lets any memory be recalled.
const INDIFFERENT: f32 = 0.05;
/// An attitude stirs something by itself from the size of that within a faction.
const STRONG_ATTITUDE: f32 = 0.5;
/// The intensity that it stirs at its strongest.
const MOST_STIRRED: f32 = 0.5;
/// A fainter fear is not felt again.
const LEAST_FEAR: f32 = 0.02;
/// A fear of someone prevails over whatever else they stir, from this share of that.
const PREVAILING_FEAR: f32 = 0.75;

pub struct Meeting<'a> {
    pub stance: Stance,
    pub params: &'a MemoryParams,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stirred {
    pub emotion: Emotion,
    pub intensity: f32,
    /// The memory that is recalled, unless the stance alone stirs it.
    pub memory: Option<Memory>,
}

impl Meeting<'_> {
    /// The strongest of what the NPC's memories of someone and its stance toward them can stir.
    pub fn stirs(&self, memories: impl Iterator<Item = Memory>) -> Option<Stirred> {
        let (Stance { liking, fear, .. }, by_attitude) = (self.stance, self.params.context.attitude);
        let agrees = |memory: &Memory| !by_attitude || memory.regard(self.params) * liking > -INDIFFERENT;
        let recalled = |memory: Memory| Stirred {
            emotion: memory.emotion,
            intensity: memory.strength,
            memory: Some(memory),
        };
        let unrecalled = |emotion, intensity| Stirred { emotion, intensity, memory: None };

        let attitude = if liking > 0.0 { Emotion::Liking } else { Emotion::Anger };
        let attitude = unrecalled(attitude, MOST_STIRRED * liking.abs().ramp(STRONG_ATTITUDE, 1.0));
        let attitude = Some(attitude).filter(|stirred| by_attitude && stirred.intensity > 0.0);
        let fear = Some(unrecalled(Emotion::Fear, fear)).filter(|_| fear >= LEAST_FEAR);
        // A tie goes to the last, and so to a memory.
        let all = attitude.into_iter().chain(fear).chain(memories.filter(agrees).map(recalled));
        let strongest = all.max_by(|a, b| a.intensity.total_cmp(&b.intensity))?;
        let prevails = |fear: &Stirred| {
            by_attitude
                && strongest.emotion != Emotion::Fear
                && fear.intensity >= PREVAILING_FEAR * strongest.intensity
        };
        fear.filter(prevails).or(Some(strongest))
    }
}
