//! Lays postures and a gaze over a clip.
//!
//! The work is done in the body's frame, which has y up and z forward. The clip is read into it, each
//! part is given a turn from the clip, and only the bones that have changed are written back.

mod aim;
mod arms;
mod clip;
mod fingers;
mod gaze;
mod legs;
mod mix;
mod pose;
mod sight;
mod trunk;

pub use aim::Aim;
pub use pose::Bones;
pub use sight::Sight;

use super::skeleton::{Layout, ROOT};
use super::{Arm, Channel, Channels, Cue, Eased, Easing, Numbers, Onsets, Refusal, Transform};
use crate::math::{Quat, Real, Vec3, atan2_degrees};
use arms::Arms;
use clip::ClipWatcher;
use fingers::Grip;
use gaze::{Gazer, Tracker};
use mix::{Mixer, Situation};
use pose::Pose;
use sight::LastFrame;
use trunk::Trunk;

/// The tangent of the angle that a head leaves to its eyes, when it aims them rather than its own joint.
const EYE_SLACK: f32 = 0.024;

/// What the face and the breath add to the body. Yaws are to the character's right, and pitches upward.
#[derive(Clone, Copy, Debug, Default)]
pub struct Additions {
    /// The yaw and the pitch with which the head glances away.
    pub glance_degrees: [f32; 2],
    pub chest_lift_degrees: f32,
    pub shoulder_lift_degrees: f32,
}

/// What one frame is posed from.
pub struct FrameInput<'a> {
    pub layout: &'a Layout,
    pub cue: &'a Cue,
    pub onsets: &'a Onsets,
    pub channels: &'a Channels,
    /// The skeleton's place in the world. It is regular.
    pub model: Transform,
    pub holding: [bool; 2],
    pub lean_degrees: f32,
    pub tremble_degrees: f32,
    /// The time that the clip has played, and the time that the acting has. The second is 0 while frozen.
    pub seconds: (f32, f32),
}

#[derive(Clone, Debug)]
pub struct Body {
    pose: Pose,
    watcher: ClipWatcher,
    pub mixer: Mixer,
    tracker: Tracker,
    gazer: Gazer,
    /// How free each hand's wrist and fingers are.
    open: Eased<[f32; 2]>,
    /// What each hand's fingers do in this frame.
    grips: [Option<Grip>; 2],
    /// How far the last frame's head and eyes were from the clip's head.
    head_shift: (Vec3, Vec3),
    /// The acted frame of the head, and the way from the eyes to the target.
    head: (Quat, Option<Vec3>),
    pub last_frame: Option<LastFrame>,
}

impl FrameInput<'_> {
    /// A point of the world in the body's frame.
    fn inside(&self, point: Vec3) -> Vec3 {
        self.layout.root.point(self.model.vector_inside(point - self.model.position)).within(-1e9, 1e9)
    }
}

impl Body {
    pub fn bytes(&self) -> usize {
        crate::heap::bytes(&self.pose.places)
    }

    pub fn new(layout: &Layout) -> Self {
        Self {
            pose: Pose::new(layout),
            watcher: ClipWatcher::default(),
            mixer: Mixer::default(),
            tracker: Tracker::default(),
            gazer: Gazer::default(),
            open: Eased::default(),
            grips: [None; 2],
            head_shift: (Vec3::ZERO, layout.proportions.eye_offset),
            head: (Quat::IDENTITY, None),
            last_frame: None,
        }
    }

    /// Reads the clip. A refusal changes nothing that lasts.
    #[inline]
    pub fn read(&mut self, layout: &Layout, bones: &impl Bones) -> Result<(), Refusal> {
        self.pose.read(layout, bones)
    }

    #[inline]
    pub fn write(&self, layout: &Layout, bones: &mut impl Bones) {
        for (arm, grip) in layout.arms.iter().zip(self.grips) {
            if let (Some(arm), Some(grip)) = (arm, grip) {
                grip.write(arm, bones);
            }
        }
        self.pose.write(layout, bones);
    }

    /// Whether the gaze has let go. If so it forgets the clip, since the caller may now skip frames.
    pub fn rests(&mut self) -> bool {
        let rests = self.gazer.gaze.weight == 0.0;
        if rests {
            self.watcher.restart();
        }
        rests
    }

    /// Poses all but the eyes and the jaw. No bone changes until [`Self::write`].
    pub fn act(&mut self, input: &FrameInput<'_>, additions: &Additions) {
        let &FrameInput { layout, cue, onsets, channels, holding, seconds: (clip_seconds, seconds), .. } =
            input;
        let pose = &mut self.pose;
        let head = layout.head.map_or(ROOT, |head| head.link);
        let clip = self.watcher.watch(layout, pose, holding, clip_seconds);
        let source =
            cue.source.map(|source| clip.facing.inverse() * (input.inside(source) - pose.animated(head)));
        let arm_weights = [Channel::LeftArm, Channel::RightArm].map(|channel| channels[channel]);
        let situation = Situation {
            clip: &clip,
            source_degrees: source.map(|offset| atan2_degrees(offset.x, offset.z)),
            left_sign: layout.left_sign,
            may_gesture: [0, 1]
                .map(|index| !holding[index] && arm_weights[index] > 0.5 && layout.arms[index].is_some()),
        };
        let (mix, gestures) = self.mixer.advance(cue, onsets, &situation, seconds);
        let trunk =
            Trunk { layout, cue, clip: &clip, mix: &mix, channels, tremble_degrees: input.tremble_degrees };
        let bend = trunk.bend(pose, input.lean_degrees);

        let target =
            self.tracker.follow(cue.target.map(|target| target.position), seconds).map(|at| input.inside(at));
        let offset = target.map(|target| {
            let (offset, to_eyes) = (target - pose.animated(head) - self.head_shift.0, self.head_shift.1);
            let aims_eyes = layout.eyes.is_some() || cue.target.is_some_and(|target| target.is_character);
            let share = (1.0 - EYE_SLACK * offset.length() / to_eyes.length().at_least(1e-6)).at_least(0.0);
            offset - to_eyes * share.only_if(aims_eyes)
        });
        let chest = trunk.lean(&bend, layout.spine.len().saturating_sub(1)) * bend.chest * clip.average_chest;
        self.gazer.advance(
            cue,
            offset.map(|offset| chest.inverse() * offset),
            if onsets.joins_late { 1e3 } else { seconds },
        );
        let aside = [-additions.glance_degrees[1], -additions.glance_degrees[0] * layout.left_sign];
        let gaze_weight = trunk.finish(pose, &bend, self.gazer.gaze, aside, additions.chest_lift_degrees);

        let arms = Arms::new(layout, &clip, pose);
        let open = holding.map(|holds| f32::from(!holds));
        if !self.open.rests_at(open) {
            self.open.follow(
                open,
                if onsets.is_first { Easing::AT_ONCE } else { Easing::new(20.0, clip_seconds) },
            );
        }
        let present =
            || layout.arms.iter().enumerate().filter_map(|(index, arm)| Some((index, arm.as_ref()?)));
        for (index, arm) in present() {
            let free = arm_weights[index] * clip.free[index];
            let [raised, forward] = mix.trunk.shoulders_degrees.map(|degrees| degrees * free);
            arms.shrug(arm, pose, [raised + additions.shoulder_lift_degrees * free, forward]);
        }
        for (index, arm) in present() {
            let mut gesture = Arm::ZERO.plus(gestures[index], arm_weights[index] * clip.free[index]);
            if clip.unanimated[index] > 0.0 {
                let room = (arm_weights[index] - gesture.weight).at_least(0.0);
                gesture = gesture
                    .plus(cue.style.resting_joints, room * clip.unanimated[index] * cue.scale.ramp(0.0, 0.1));
            }
            self.grips[index] = arms.gesture(arm, pose, &gesture, self.open.value[index]);
        }

        let frame = layout
            .head
            .map_or(Quat::IDENTITY, |head| pose.places[head.link].turn * pose.frame(head.link, head.fit));
        let (joint, to_eyes) = (pose.places[head].position, frame * layout.proportions.eye_offset);
        self.head_shift = (joint - pose.animated(head), to_eyes);
        self.head = (frame, target.map(|target| target - joint - to_eyes));
        self.last_frame = Some(LastFrame {
            model: input.model,
            eyes: joint + to_eyes,
            facing: clip.facing,
            chest,
            shares: cue.gaze.joint_weights,
            gaze_weight,
            turn_degrees: 0.0
                - self.gazer.turn_wanted(cue, offset) * layout.left_sign * input.model.scale.x.signum(),
        });
    }

    /// The way from the posed eyes to the target, in the head's own right, up and forward, and in
    /// units of the head's radius.
    pub fn target_from_eyes(&self, layout: &Layout) -> Option<Vec3> {
        let offset =
            self.head.0.inverse() * self.head.1? * (1.0 / layout.proportions.head_radius.at_least(1e-6));
        Some(Vec3 { x: -offset.x * layout.left_sign, ..offset })
    }

    /// Turns the left and the right eye by a yaw to the right and a pitch upward, opens the jaw, and
    /// brings along the bones that follow others.
    pub fn finish(&mut self, layout: &Layout, eyes_degrees: [[f32; 2]; 2], jaw_degrees: f32) {
        if let Some(head) = layout.head {
            let eyes = layout.eyes.into_iter().flatten().zip(eyes_degrees);
            let eyes =
                eyes.map(|(link, [yaw, pitch])| (link, Vec3::new(-pitch, -yaw * layout.left_sign, 0.0)));
            for (link, degrees) in eyes.chain(layout.jaw.map(|link| (link, Vec3::X * jaw_degrees))) {
                let carried = self.pose.places[head.link].turn;
                let turn = if degrees == Vec3::ZERO {
                    carried
                } else {
                    Quat::from_angles(degrees).seen_outside(self.head.0) * carried
                };
                self.pose.set(link, head.link, turn);
            }
        }
        layout.followers.iter().for_each(|&(link, leader)| self.pose.follow(link, leader));
    }
}
