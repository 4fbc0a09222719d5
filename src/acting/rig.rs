//! One character's acting, from frame to frame.

use std::sync::Arc;

use super::body::{Additions, Body, Bones, FrameInput, Sight};
use super::{Channel, Channels, Cue, Onsets, Refusal, Skeleton, Transform};
use crate::math::Real;

/// A longer frame counts as this long. Everything has settled by then.
const LONGEST_FRAME_SECONDS: f32 = 1000.0;

#[derive(Clone, Debug)]
pub struct Rig {
    skeleton: Arc<Skeleton>,
    pub channels: Channels,
    /// Whether the left and the right hand hold something. Such an arm moves little, and keeps its grip.
    pub holding: [bool; 2],
    /// How far the spine leans with the posture's blend tree. It is for a rig that does not act.
    pub lean_degrees: f32,
    onsets: Onsets,
    body: Body,
}

impl Rig {
    pub fn new(skeleton: Arc<Skeleton>) -> Self {
        Self {
            channels: Channels::default(),
            holding: [false; 2],
            lean_degrees: 0.0,
            onsets: Onsets::default(),
            body: Body::new(&skeleton.layout),
            skeleton,
        }
    }

    /// A rig that shows only the gaze, the torso's swing and the tremble.
    pub fn without_acting(skeleton: Arc<Skeleton>) -> Self {
        let mut rig = Self::new(skeleton);
        for &channel in <Channel as crate::names::Named>::ALL {
            rig.channels.set(
                channel,
                matches!(channel, Channel::Gaze | Channel::Swing | Channel::Tremble).into(),
                0.0,
            );
        }
        rig
    }

    pub fn skeleton(&self) -> &Arc<Skeleton> {
        &self.skeleton
    }

    /// Where the last frame left the head.
    pub fn sight(&self) -> Sight {
        self.body.sight
    }

    /// Makes the body start, as at a blow. `strength` lies in 0..1.
    pub fn flinch(&mut self, strength: f32) {
        self.body.mixer.flinch(strength);
    }

    /// For a rig made by [`Self::without_acting`]: whether this frame would change no bone, and may be skipped.
    pub fn may_skip(&mut self, cue: &Cue) -> bool {
        cue.target.is_none() && cue.posture.weight == 0.0 && cue.tremble_degrees == 0.0 && self.body.rests()
    }

    /// Lays one frame of acting over the clip that `bones` hold. `model` is the skeleton's place in the
    /// world. A refusal changes nothing.
    pub fn pose(
        &mut self,
        cue: &Cue,
        seconds: f32,
        model: Transform,
        bones: &mut impl Bones,
    ) -> Result<(), Refusal> {
        if !(seconds + model.reach()).is_finite() {
            return Err(Refusal::NotFinite("seconds or the model's transform is NaN or infinite".into()));
        }
        if seconds < 0.0 || model.reach() > 1e10 {
            return Err(Refusal::OutOfRange(
                "seconds is negative, or the model is further or larger than 1e10".into(),
            ));
        }
        self.body.read(&self.skeleton.layout, bones)?;
        self.act(cue, seconds.at_most(LONGEST_FRAME_SECONDS).snap(1e-9), model.regular(), bones);
        self.body.write(&self.skeleton.layout, bones);
        Ok(())
    }

    fn act(&mut self, cue: &Cue, clip_seconds: f32, model: Transform, bones: &mut dyn Bones) {
        let layout = &self.skeleton.layout;
        let seconds = if cue.frozen { 0.0 } else { clip_seconds };
        self.channels.advance(clip_seconds);
        self.onsets.advance(cue, seconds);
        let input = FrameInput {
            layout,
            cue,
            onsets: &self.onsets,
            channels: &self.channels,
            model,
            holding: self.holding,
            lean_degrees: self.lean_degrees,
            seconds: (clip_seconds, seconds),
        };
        self.body.act(&input, &Additions::default(), bones);
        self.body.finish(layout, [[0.0; 2]; 2], 0.0);
    }
}
