//! Poses the clavicles, the arms and the hands.

use super::clip::Clip;
use super::fingers::Grip;
use super::pose::Pose;
use crate::acting::skeleton::{ArmJoints, Layout};
use crate::acting::{Arm, Numbers};
use crate::math::{Quat, Real, Vec3, atan2_degrees};

const MAX_ELBOW_DEGREES: f32 = 150.0;
/// How far a stubby body's goals move outward, up and forward, to stay outside its head, chest and hips.
const STUBBY_GOALS: [Vec3; 3] =
    [Vec3::new(0.3, -0.15, 0.55), Vec3::new(0.1, 0.0, 0.3), Vec3::new(0.25, 0.36, 0.1)];

/// What one frame of both arms is made from.
pub struct Arms<'a> {
    pub layout: &'a Layout,
    /// The acted frames of the head, the chest and the hips.
    frames: [Quat; 3],
    /// How far the left arm has swung forward of the right in a walk, halved.
    swing_degrees: f32,
}

/// An arm as a shoulder's rotation and an elbow's bend.
#[derive(Clone, Copy)]
struct Reach {
    upper: Quat,
    elbow_degrees: f32,
    /// The same bend as a rotation.
    elbow: Quat,
    lengths: (f32, f32),
}

impl Reach {
    #[inline(always)]
    fn new(upper: Quat, elbow_degrees: f32, lengths: (f32, f32)) -> Self {
        Self { upper, elbow_degrees, elbow: Quat::about(Vec3::X, -elbow_degrees), lengths }
    }

    /// From the shoulder to the wrist, and the forearm's direction.
    #[inline(always)]
    fn wrist(&self) -> (Vec3, Vec3) {
        let (upper, forearm) =
            (self.upper * (Vec3::Y * -self.lengths.0), self.upper * (self.elbow.up() * -1.0));
        (upper + forearm * self.lengths.1, forearm)
    }

    /// Two-bone IK that keeps the elbow's hinge: bends the elbow to the right distance, and swings the arm.
    fn toward(self, wrist: Vec3) -> Self {
        let (upper, lower) = self.lengths;
        let cosine = (wrist.dot(wrist) - upper * upper - lower * lower) / (2.0 * upper * lower);
        let change = soft_elbow_degrees(cosine) - soft_elbow_degrees(self.elbow.up().y);
        let bent =
            Self::new(self.upper, (self.elbow_degrees + change).within(0.0, MAX_ELBOW_DEGREES), self.lengths);
        Self { upper: Quat::between(bent.wrist().0, wrist) * self.upper, ..bent }
    }
}

/// The bend that has this cosine, down to 30 degrees. It nears 0 only slowly after that, since an elbow
/// that is solved exactly snaps straight as its goal goes out of reach.
fn soft_elbow_degrees(cosine: f32) -> f32 {
    const COSINE_OF_30: f32 = 0.866;
    if cosine > COSINE_OF_30 {
        return 30.0 / (1.0 + 3.82 * (cosine - COSINE_OF_30));
    }
    let cosine = cosine.at_least(-1.0);
    atan2_degrees((1.0 - cosine * cosine).sqrt(), cosine)
}

impl<'a> Arms<'a> {
    pub fn new(layout: &'a Layout, clip: &Clip, pose: &Pose) -> Self {
        let joints = [layout.head.unwrap_or(layout.chest), layout.chest, layout.hips];
        let frames = joints.map(|joint| pose.places[joint.link].turn * pose.frame(joint.link, joint.fit));
        let mut swing_degrees = 0.0;
        if let ([Some(left), Some(right)], true) = (&layout.arms, clip.walking > 0.0) {
            let forward = |arm: &ArmJoints| {
                let bone = pose.animated(arm.lower.link) - pose.animated(arm.upper.link);
                bone.dot(clip.facing.forward()) / bone.length().at_least(1e-6)
            };
            swing_degrees = 30.0 * (forward(left) - forward(right)) * clip.walking;
        }
        Self { layout, frames, swing_degrees }
    }

    /// Raises a clavicle and brings it forward. The arm goes with it, and keeps its direction.
    pub fn shrug(&self, arm: &ArmJoints, pose: &mut Pose, [raised, forward]: [f32; 2]) {
        let chest = self.layout.chest.link;
        let carried = pose.places[chest].turn;
        if let Some(clavicle) = arm.clavicle {
            let degrees = Vec3::new(0.0, -forward, raised) * arm.side;
            let turn = if degrees == Vec3::ZERO {
                carried
            } else {
                Quat::from_angles(degrees).seen_outside(self.frames[1]) * carried
            };
            pose.set(clavicle, chest, turn);
        }
        pose.set(arm.upper.link, arm.clavicle.unwrap_or(chest), carried);
    }

    /// Blends an arm from the clip toward a gesture. `open` is 0 for a hand that holds something, which
    /// keeps its wrist and fingers. Returns what the fingers do, unless they are left to the clip.
    pub fn gesture(&self, arm: &ArmJoints, pose: &mut Pose, gesture: &Arm, open: f32) -> Option<Grip> {
        let weight = gesture.weight.at_most(1.0);
        if weight < 1e-4 {
            pose.follow(arm.lower.link, arm.upper.link);
            arm.hand.into_iter().for_each(|hand| pose.follow(hand.link, arm.lower.link));
            return None;
        }
        let gesture = Arm::ZERO.plus(*gesture, 1.0 / gesture.weight);
        let reach = self.reach(arm, pose, &gesture);
        let (upper_clip, lower_clip) =
            (pose.frame(arm.upper.link, arm.upper.fit), pose.frame(arm.lower.link, arm.lower.fit));
        let middle = self.frames[1] * Arm::MID_RANGE.on_side(arm.side);
        let carried = pose.places[arm.upper.link].turn * upper_clip;
        let upper = carried.nearest_to(middle).blend(reach.upper.nearest_to(middle), weight);
        pose.places[arm.upper.link].turn = upper * upper_clip.inverse();

        // The forearm and the hand each take half of the palm's turn, so that the wrist's skin does not wring.
        let half_twist = Quat::about(Vec3::Y, -0.5 * gesture.wrist_degrees[0] * arm.side);
        let elbow = reach.elbow * half_twist;
        let half_bent = Quat::new(-0.5, 0.0, 0.0, 0.866);
        let lower = upper * (upper_clip.inverse() * lower_clip).nearest_to(half_bent).blend(elbow, weight);
        pose.set(arm.lower.link, arm.upper.link, lower * lower_clip.inverse());

        let hand = arm.hand?;
        let weight = weight * open;
        if weight == 0.0 {
            pose.follow(hand.link, arm.lower.link);
            return None;
        }
        let hand_clip = pose.frame(hand.link, hand.fit);
        let wrist = half_twist * Quat::about(Vec3::Z, gesture.wrist_degrees[1] * arm.side);
        let turned =
            lower * (lower_clip.inverse() * hand_clip).nearest_to(Quat::IDENTITY).blend(wrist, weight);
        pose.set(hand.link, arm.lower.link, turned * hand_clip.inverse());
        Some(Grip { curl: gesture.curl, weight })
    }

    /// The gesture's shoulder and elbow, with the wrist at its goal and clear of the head.
    fn reach(&self, arm: &ArmJoints, pose: &Pose, gesture: &Arm) -> Reach {
        let (layout, chest) = (self.layout, self.frames[1]);
        let stubbiness = layout.proportions.stubbiness;
        let elbow = pose.animated(arm.lower.link);
        let upper_length = (elbow - pose.animated(arm.upper.link)).length().at_least(1e-6);
        let lengths = (
            upper_length,
            arm.hand.map_or(upper_length * arm.forearm_ratio, |hand| {
                (pose.animated(hand.link) - elbow).length().at_least(1e-6)
            }),
        );
        let length = lengths.0 + lengths.1;

        let mut frame = chest;
        if gesture.hang != 0.0 {
            let level = Quat::new(0.0, chest.y, 0.0, chest.w).normalized();
            frame = chest.blend(level, gesture.hang);
        }
        if self.swing_degrees != 0.0 {
            frame = frame
                * Quat::about(Vec3::X, -self.swing_degrees * gesture.swing * arm.side * layout.left_sign);
        }
        let mut upper = gesture.upper.normalized();
        if stubbiness > 0.0 {
            // A wide trunk pushes hanging arms outward, and a wide head raised ones.
            let raised = -upper.up().y;
            upper = Quat::about(Vec3::Z, -26.0 * stubbiness * raised.within(-0.85, 1.0)) * upper;
        }
        let mut reach = Reach::new(frame * upper.on_side(arm.side), gesture.elbow_degrees, lengths);

        let shoulder = pose.places[arm.upper.link].position;
        let (own, mut forearm) = reach.wrist();
        let mut wrist = own;
        for (index, &pull) in gesture.anchors.iter().enumerate().filter(|&(_, &pull)| pull > 0.0) {
            let mut offset = (gesture.goals[index] + STUBBY_GOALS[index] * (stubbiness * pull)) * length;
            offset.x *= arm.side;
            if let Some(anchor) = self.anchor(index, arm, pose) {
                wrist = wrist + (anchor - shoulder - own) * pull + self.frames[index] * offset;
            }
        }
        if wrist != own {
            reach = reach.toward(wrist);
            (wrist, forearm) = reach.wrist();
        }

        let Some(head) = layout.head else { return reach };
        let radius = layout.proportions.head_radius;
        let center =
            pose.places[head.link].position + self.frames[0] * Vec3::new(0.0, 0.8 * radius, 0.1 * radius);
        let margin = if arm.fingers.is_empty() { 0.2 } else { 0.08 }.lerp(0.26, stubbiness);
        let palm = shoulder + wrist + forearm * (0.15 * length) - center;
        // The hand slows over a band around the head, and does not strike it.
        let (band, depth) = (0.1 * length, radius + margin * length - palm.length());
        let entered = (depth + band).within(0.0, 2.0 * band);
        let depth = (entered * entered / (4.0 * band)).at_least(depth);
        if depth > 0.0 {
            // A hand deep inside leaves by the front, where the way out cannot flip.
            let way_out = palm + self.frames[0].forward() * depth;
            reach = reach.toward(wrist + way_out * (depth / way_out.length().at_least(1e-6)));
        }
        reach
    }

    /// The acted position of the head, the point between the shoulders, or the thigh on an arm's side.
    fn anchor(&self, index: usize, arm: &ArmJoints, pose: &Pose) -> Option<Vec3> {
        let at = |link: usize| pose.places[link].position;
        match (index, &self.layout.arms) {
            (0, _) => self.layout.head.map(|head| at(head.link)),
            (1, [Some(left), Some(right)]) => Some((at(left.upper.link) + at(right.upper.link)) * 0.5),
            (1, _) => None,
            _ => self.layout.legs?.iter().find(|leg| leg.side == arm.side).map(|leg| at(leg.thigh.link)),
        }
    }
}
