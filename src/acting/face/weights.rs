//! Adds a face to the weights that an engine holds, frame after frame, without adding it twice.
//!
//! An engine keeps a blend shape's weight until someone sets it. So a weight that still has the value of
//! the last frame has the face in it already, and any other value was set by a clip or a script.

/// A weight this near to the last one shown is the same. It allows for an engine's own scale, such as 0..100.
const TOLERANCE: f32 = 1e-6;
/// A face raises no weight past this, so that a 1 which the game sets is never taken for the face's own.
const CEILING: f32 = 0.9999;
/// A smaller change than this cannot be seen, and is not worth a call into the engine.
const LEAST_CHANGE: f32 = 0.002;

/// A weight as its owner stores it.
pub trait Weight: Copy + From<f32> + Into<f32> {}

impl Weight for f32 {}

#[derive(Clone, Debug)]
pub struct WeightMixer {
    /// The game's own weights.
    base: Vec<f32>,
    /// The weights that the last frame left.
    shown: Vec<f32>,
    /// The game's weights with this frame's face added.
    wanted: Vec<f32>,
}

#[inline(always)]
fn is_same(one: f32, other: f32) -> bool {
    (one - other).abs() <= TOLERANCE
}

impl WeightMixer {
    pub fn bytes(&self) -> usize {
        [&self.base, &self.shown, &self.wanted].map(crate::heap::bytes).iter().sum()
    }

    pub fn new(count: usize) -> Self {
        Self { base: vec![0.0; count], shown: vec![0.0; count], wanted: vec![0.0; count] }
    }

    /// Replaces the last frame's face in `weights` with `strength` of what `add` adds to the game's own.
    /// A weight that need not change keeps its bits. The loops have no branches, so that they vectorise.
    #[inline]
    pub fn mix<W: Weight>(&mut self, weights: &mut [W], strength: f32, add: impl FnOnce(&mut [f32])) {
        for ((&given, base), shown) in weights.iter().zip(&mut self.base).zip(&mut self.shown) {
            let (given, old_base, old_shown) = (given.into(), *base, *shown);
            *base = if (old_shown != old_base) & is_same(given, old_shown) { old_base } else { given };
            *shown = if *base == old_base { old_shown } else { given };
        }
        self.wanted.copy_from_slice(&self.base);
        add(&mut self.wanted);
        if strength < 1.0 {
            let pairs = self.wanted.iter_mut().zip(&self.base);
            pairs.for_each(|(wanted, base)| *wanted = base + (*wanted - base) * strength);
        }
        let frames = self.base.iter().zip(&self.wanted).zip(&mut self.shown);
        for (weight, ((&base, &wanted), shown)) in weights.iter_mut().zip(frames) {
            let (given, old_shown) = ((*weight).into(), *shown);
            let capped = if wanted < CEILING { wanted } else { CEILING };
            let raised = if (capped - old_shown).abs() < LEAST_CHANGE { old_shown } else { capped };
            *shown = if capped > base { raised } else { base };
            *weight = W::from(if (*shown != base) & is_same(given, *shown) { given } else { *shown });
        }
    }
}
