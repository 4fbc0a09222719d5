//! One character's acting, from frame to frame.

use std::sync::Arc;

use super::body::{Additions, Body, Bones, FrameInput, Sight};
use super::face::{Angles, Face, TargetFollower, View, Weight, WeightMixer};
use super::{
    Axes, BodyKind, Channel, Channels, Cue, Onsets, Refusal, Skeleton, SkeletonDef, Target, Transform,
};
use crate::math::Real;

/// A longer frame counts as this long. Everything has settled by then.
const LONGEST_FRAME_SECONDS: f32 = 1000.0;
/// With all of these at 0, the face is not worked out.
const FACE_CHANNELS: [Channel; 4] = [Channel::Face, Channel::Eyes, Channel::Blinks, Channel::Breath];
/// How far the fullest breath lifts the chest, and the shoulders. A calm one hardly moves the shoulders.
const CHEST_LIFT_DEGREES: f32 = 3.0;
const SHOULDER_LIFT_DEGREES: f32 = 6.0;
/// Half the distance between the eyes, in radii of the head.
const EYE_SPACING: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct Rig {
    skeleton: Arc<Skeleton>,
    pub channels: Channels,
    /// Whether the left and the right hand hold something. Such an arm moves little, and keeps its grip.
    pub holding: [bool; 2],
    /// How far the spine leans with the posture's blend tree. It is for a rig that does not act.
    pub lean_degrees: f32,
    /// The game says here whether the character speaks or exerts itself, and reads the face and the breath.
    pub face: Face,
    /// A factor on the tremble's roll.
    roll_sign: f32,
    onsets: Onsets,
    body: Body,
    target: TargetFollower,
    weights: WeightMixer,
    /// Whether the last frame worked out the face.
    shows_face: bool,
    /// Whether the game's weights may have a face in them.
    has_added_weights: bool,
}

impl Rig {
    /// Its own size, and what it holds on the heap apart from its skeleton.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.body.bytes() + self.weights.bytes()
    }

    pub fn new(skeleton: Arc<Skeleton>) -> Self {
        Self {
            channels: Channels::default(),
            holding: [false; 2],
            lean_degrees: 0.0,
            roll_sign: skeleton.layout.left_sign,
            onsets: Onsets::default(),
            body: Body::new(&skeleton.layout),
            face: Face::default(),
            target: TargetFollower::default(),
            weights: WeightMixer::new(skeleton.shapes.count()),
            shows_face: false,
            has_added_weights: false,
            skeleton,
        }
    }

    /// A rig with no bones and no blend shapes, for a face that the game draws from [`Face::state`].
    pub fn drawn(axes: Axes) -> Result<Self, Refusal> {
        Ok(Self::new(Arc::new(Skeleton::new(&SkeletonDef::default(), axes)?)))
    }

    /// A rig that shows only the gaze, the torso's swing and the tremble. It rolls by `tremble_degrees` in the
    /// game's own sense of rotation, whereas a rig that acts rolls to the same side in any axes.
    pub fn without_acting(skeleton: Arc<Skeleton>) -> Self {
        let mut rig = Self { roll_sign: 1.0, ..Self::new(skeleton) };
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
        self.body.sight(&self.skeleton.layout)
    }

    /// The last frame's gaze, for an engine's own aim constraints.
    pub fn aim(&self) -> super::Aim {
        self.body.aim(&self.skeleton.layout)
    }

    /// Makes the body start, as at a blow. `strength` lies in 0..1.
    pub fn flinch(&mut self, strength: f32) {
        self.body.mixer.flinch(strength);
    }

    /// For a rig made by [`Self::without_acting`]: whether this frame would change no bone, and may be skipped.
    pub fn may_skip(&mut self, cue: &Cue) -> bool {
        let is_calm = cue.target.is_none() && cue.posture.weight == 0.0 && cue.tremble_degrees == 0.0;
        is_calm
            && !self.shows_face
            && FACE_CHANNELS.iter().all(|&channel| self.channels.target(channel) == 0.0)
            && self.body.rests()
    }

    /// Lays one frame of acting over the clip that `bones` hold. `model` is the skeleton's place in the
    /// world. A refusal changes nothing. [`Self::show_face`] then gives the weights of the blend shapes.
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
        self.act(cue, seconds.at_most(LONGEST_FRAME_SECONDS).snap(1e-9), model.regular());
        self.body.write(&self.skeleton.layout, bones);
        Ok(())
    }

    /// Adds the face of the last [`Self::pose`] to the weights of the skeleton's blend shapes. They may be
    /// the clip's alone, or still have the last frame's face in them, which is then replaced. Only those
    /// that differ afterward need be sent to the engine.
    pub fn show_face(&mut self, weights: &mut [impl Weight]) {
        self.show_face_at(weights, 1.0);
    }

    /// [`Self::show_face`] at a `strength` in 0..1, for an engine that fades the whole rig itself.
    #[inline]
    pub fn show_face_at(&mut self, weights: &mut [impl Weight], strength: f32) {
        if self.shows_face {
            self.has_added_weights = true;
            self.weights
                .mix(weights, strength, |weights| self.skeleton.shapes.add_face(self.face.state(), weights));
        } else {
            self.remove_face(weights);
        }
    }

    /// Takes the last frame's face out of the weights, for a rig that stops.
    pub fn remove_face(&mut self, weights: &mut [impl Weight]) {
        if std::mem::take(&mut self.has_added_weights) {
            self.weights.mix(weights, 1.0, |_| ());
        }
    }

    /// Whether [`Self::show_face`] may change a weight. If not, an engine need not read its weights.
    pub fn changes_weights(&self) -> bool {
        self.shows_face || self.has_added_weights
    }

    fn act(&mut self, cue: &Cue, clip_seconds: f32, model: Transform) {
        let seconds = if cue.frozen { 0.0 } else { clip_seconds };
        self.channels.advance(clip_seconds);
        self.onsets.advance(cue, seconds);
        let additions = self.advance_expression(cue, seconds);
        let input = FrameInput {
            layout: &self.skeleton.layout,
            cue,
            onsets: &self.onsets,
            channels: &self.channels,
            model,
            holding: self.holding,
            lean_degrees: self.lean_degrees,
            tremble_degrees: cue.tremble_degrees * self.roll_sign,
            seconds: (clip_seconds, seconds),
        };
        // A skeleton with no bones has no body to pose.
        if self.skeleton.bone_count > 0 {
            self.body.act(&input, &additions);
        }
        let (eyes_degrees, jaw_degrees) = self.advance_eyes(cue, seconds);
        self.body.finish(&self.skeleton.layout, eyes_degrees, jaw_degrees);
    }

    /// Moves the expression and the breath on, and returns what they add to the body.
    fn advance_expression(&mut self, cue: &Cue, seconds: f32) -> Additions {
        let shows_face = FACE_CHANNELS.iter().any(|&channel| self.channels[channel] > 0.0);
        if std::mem::replace(&mut self.shows_face, shows_face) && !shows_face {
            self.face.clear();
        }
        if !shows_face {
            return Additions::default();
        }
        self.face.feel(cue, &self.onsets, &self.channels, seconds);
        let fill = self.face.breath().fill;
        // A glance away is a part of the gaze, so a game that keeps the head for itself gets none.
        let glance_degrees = yaw_and_pitch(self.face.head_offset());
        Additions {
            glance_degrees: glance_degrees.map(|degrees| degrees * self.channels[Channel::Gaze]),
            chest_lift_degrees: CHEST_LIFT_DEGREES * fill,
            shoulder_lift_degrees: SHOULDER_LIFT_DEGREES * fill * fill,
        }
    }

    /// Moves the eyes on, once the head is posed. Returns how far the eye bones turn and the jaw bone opens.
    fn advance_eyes(&mut self, cue: &Cue, seconds: f32) -> ([[f32; 2]; 2], f32) {
        if !self.shows_face {
            return Default::default();
        }
        let seen = cue.target.and_then(|target| Some((self.view(&target)?, target.interest)));
        self.face.look(cue, &self.channels, self.target.focus(seen, seconds), seconds);
        let (shapes, state) = (&self.skeleton.shapes, self.face.state());
        let eyes = shapes.eye_bone_angles(state).unwrap_or_default();
        (eyes.map(yaw_and_pitch), shapes.jaw_bone_degrees(state).unwrap_or_default())
    }

    fn view(&self, target: &Target) -> Option<View> {
        if self.skeleton.kind == BodyKind::None {
            return View::from_body(target);
        }
        let last = self.body.last_frame.as_ref()?;
        let (eyes, gaze_weight) = (last.eyes_outside(&self.skeleton.layout), last.gaze_weight);
        let offset = self.body.target_from_eyes(&self.skeleton.layout)?;
        Some(View { offset, eye_spacing: EYE_SPACING, steady_offset: target.position - eyes, gaze_weight })
    }
}

/// The body's yaws are to the right.
fn yaw_and_pitch(angles: Angles) -> [f32; 2] {
    [0.0 - angles.left, angles.up]
}
