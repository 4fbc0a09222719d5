//! Watches the clip, to learn what the character is doing without being told.

use super::pose::Pose;
use crate::acting::skeleton::{ArmJoints, Layout};
use crate::acting::{Eased, Easing, smoothstep};
use crate::math::{Quat, Real, Vec3};

/// The averages follow the clip in about a second and a half, so a nod or a hit is not part of them.
const AVERAGE_RATE: f32 = 2.8;
/// The ankles' speed against each other, in leg lengths a second, from standing to walking.
const STRIDE_SPEED: (f32, f32) = (0.25, 0.7);
/// The height of a wrist over its shoulder, in arm lengths, from a hanging arm to one that is in use.
const RAISED_WRIST: (f32, f32) = (-0.3, 0.0);
/// An arm is given up to the clip within a tenth of a second, and taken back after about one.
const YIELD_RATE: f32 = 30.0;
const RETURN_RATE: f32 = 4.0;
/// An arm that stays in its rest pose for this long has no clip, and is not just passing through.
const UNANIMATED_SECONDS: f32 = 0.5;
/// The share of a gesture that an arm makes while its hand holds something.
const HOLDING_SHARE: f32 = 0.25;

/// What the clip is doing in one frame. All shares lie in 0..1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clip {
    /// The level frame that the body faces: the model's own, unless the clip has turned well away from it.
    pub facing: Quat,
    pub chest: Quat,
    pub average_chest: Quat,
    /// Where the head points on average, in the chest's frame.
    pub average_look: Vec3,
    pub leg_length: f32,
    /// 0 for a body that lies, swims or tumbles.
    pub upright: f32,
    /// 0 for a body that sits or kneels.
    pub standing: f32,
    pub walking: f32,
    /// How free the left and the right arm are to gesture.
    pub free: [f32; 2],
    /// How much each arm is left spread in its rest pose, with no clip to move it.
    pub unanimated: [f32; 2],
}

#[derive(Clone, Debug, Default)]
pub struct ClipWatcher {
    /// The seconds watched, up to the first few.
    age: Option<f32>,
    chest: Eased<Quat>,
    look: Eased<Vec3>,
    stride: Option<Vec3>,
    stride_speed: Eased<f32>,
    stance: Eased<[f32; 2]>,
    free: [Eased<f32>; 2],
    /// The seconds since a clip last had each arm away from its rest pose, or None if none has yet.
    seconds_at_rest: [Option<f32>; 2],
    unanimated: [Eased<f32>; 2],
}

impl ClipWatcher {
    /// Forgets the clip, after frames in which it was not watched.
    pub fn restart(&mut self) {
        (self.age, self.stride) = (None, None);
    }

    pub fn watch(&mut self, layout: &Layout, pose: &Pose, holding: [bool; 2], seconds: f32) -> Clip {
        let ease = |rate: f32| self.age.map_or(Easing::AT_ONCE, |_| Easing::new(rate, seconds));
        // The first frames may come before the clip starts, so they are soon forgotten.
        let averaging = ease(AVERAGE_RATE + 12.0 * (self.age.unwrap_or(0.0) + seconds / 2.0).ramp(0.6, 0.2));
        let (quick, yielding, returning) = (ease(9.0), ease(YIELD_RATE), ease(RETURN_RATE));
        self.age = Some(self.age.map_or(0.0, |age| (age + seconds).at_most(10.0)));

        let (hips, chest) =
            (pose.frame(layout.hips.link, layout.hips.fit), pose.frame(layout.chest.link, layout.chest.fit));
        let look =
            layout.head.map_or(Vec3::Z, |head| (chest.inverse() * pose.frame(head.link, head.fit)).forward());
        let mut clip = Clip {
            facing: facing(hips.forward()),
            chest,
            average_chest: self.chest.follow(chest.nearest_to(self.chest.value), averaging).normalized(),
            average_look: self.look.follow(look, averaging),
            ..Clip::default()
        };

        let mut standing = 0.0;
        if let Some([left, right]) = &layout.legs {
            let [thigh, knee, foot] = [left.thigh.link, left.knee, left.foot].map(|link| pose.animated(link));
            clip.leg_length = ((thigh - knee).length() + (knee - foot).length()).at_least(1e-6);
            let other_foot = pose.animated(right.foot);
            standing = ((thigh.y - foot.y.at_most(other_foot.y)) / clip.leg_length).ramp(0.55, 0.8);
            let stride = (foot - other_foot) * (1.0 / clip.leg_length);
            if seconds > 1e-6 {
                let speed = self.stride.map_or(0.0, |last| (stride - last).length() / seconds);
                self.stride_speed.follow(speed.at_most(6.0), Easing::new(6.0, seconds));
            }
            self.stride = Some(stride);
            clip.walking = smoothstep(self.stride_speed.value.ramp(STRIDE_SPEED.0, STRIDE_SPEED.1));
        }
        let upright = (hips.up().y + chest.up().y).ramp(0.7, 1.4);
        [clip.upright, clip.standing] = self.stance.follow([upright, standing * upright], quick);

        // A hand that is near one that holds something has a grip on it too.
        let is_two_handed = holding != [false; 2] && hands_are_together(layout, pose);
        for (index, arm) in layout.arms.iter().enumerate() {
            let Some(arm) = arm else { continue };
            let at_rest = &mut self.seconds_at_rest[index];
            *at_rest = if is_at_rest(arm, pose) { at_rest.map(|time| time + seconds) } else { Some(0.0) };
            let is_unanimated = at_rest.is_none_or(|time| time > UNANIMATED_SECONDS);
            clip.unanimated[index] = match is_unanimated && arm.is_spread {
                true => self.unanimated[index].follow(1.0, returning),
                false => self.unanimated[index].follow(0.0, yielding),
            };
            let idleness = if is_unanimated { 1.0 } else { idleness(arm, pose, chest) };
            let share = if holding[index] { HOLDING_SHARE } else { 1.0 };
            let free = if is_two_handed { 0.0 } else { share * idleness * upright };
            let eased = &mut self.free[index];
            clip.free[index] = eased.follow(free, if free < eased.value { yielding } else { returning });
        }
        clip
    }
}

/// A side-on stance still faces the model's forward. Hips that have turned further take the frame with them.
fn facing(hips: Vec3) -> Quat {
    let kept = smoothstep(hips.z.ramp(0.0, 0.5));
    let (x, z) = (hips.x * (1.0 - kept), hips.z);
    if x == 0.0 && z >= 0.0 { Quat::IDENTITY } else { Quat::about(Vec3::Y, crate::math::atan2_degrees(x, z)) }
}

fn is_at_rest(arm: &ArmJoints, pose: &Pose) -> bool {
    pose.places[arm.upper.link].local_rotation.dot(arm.upper_at_rest).abs() > 0.99995
}

/// 1 for an arm that hangs, and 0 for one that the clip has raised to do something.
fn idleness(arm: &ArmJoints, pose: &Pose, chest: Quat) -> f32 {
    let (shoulder, elbow) = (pose.animated(arm.upper.link), pose.animated(arm.lower.link));
    let wrist = match arm.hand {
        Some(hand) => pose.animated(hand.link),
        None => {
            let length = (elbow - shoulder).length() * arm.forearm_ratio;
            elbow - pose.frame(arm.lower.link, arm.lower.fit).up() * length
        }
    };
    let length = ((elbow - shoulder).length() + (wrist - elbow).length()).at_least(1e-6);
    ((wrist - shoulder).dot(chest.up()) / length).ramp(RAISED_WRIST.1, RAISED_WRIST.0)
}

fn hands_are_together(layout: &Layout, pose: &Pose) -> bool {
    let [Some(left), Some(right)] = &layout.arms else { return false };
    let gap = |a: usize, b: usize| (pose.animated(a) - pose.animated(b)).length();
    left.hand
        .zip(right.hand)
        .is_some_and(|(a, b)| gap(a.link, b.link) < 1.1 * gap(left.upper.link, left.lower.link))
}
