//! Poses the hips, the spine, the neck and the head.

use super::clip::Clip;
use super::legs;
use super::mix::Mix;
use super::pose::Pose;
use crate::acting::skeleton::{Layout, ROOT};
use crate::acting::{Channel, Channels, Cue};
use crate::body::{Gaze, PoseWeights};
use crate::math::{Quat, Real, Vec3, atan2_degrees};

/// The shares of a turn toward the source that the hips and the spine take. The head takes the rest.
const TURN_SHARES: (f32, f32) = (0.3, 0.55);
/// The share of a side-on clip's twist that a feeling undoes, so that a gesture points at its source.
const SQUARING: f32 = 0.7;
/// The share of the spine's bend that the hips make in a body with no spine.
const SPINELESS_SHARE: f32 = 0.5;
/// The share of the head's posture that the neck takes.
const NECK_SHARE: f32 = 0.4;
/// The sine of half the most that the torso's swing adds: 25 degrees.
const MAX_SWING: f32 = 0.2164;
/// The gaze lets go of a head that the clip turns this far from the chest, or this steeply, as the short
/// way to the aim could otherwise change sides.
const BEHIND_DEGREES: (f32, f32) = (90.0, 175.0);
const STEEP_DEGREES: (f32, f32) = (60.0, 88.0);
/// How far each pose of the blend tree leans the spine forward, in units of the lean: at the waist, and
/// above it. They are relief, distress, hope and fear.
const LEANS: [(f32, f32); 4] = [(-0.3, -0.3), (0.3, 1.4), (0.3, -0.9), (-0.7, 1.6)];

/// What one frame of the trunk is made from.
pub struct Trunk<'a> {
    pub layout: &'a Layout,
    pub cue: &'a Cue,
    pub clip: &'a Clip,
    pub mix: &'a Mix,
    pub channels: &'a Channels,
    pub tremble_degrees: f32,
}

/// The posture below the neck, before the gaze.
pub struct Bend {
    hips: Quat,
    /// The change to the chest.
    pub chest: Quat,
    /// The same as a pitch, a yaw and a roll.
    degrees: Vec3,
    /// The lean at the waist, and at each joint above it.
    lean_degrees: (f32, f32),
}

fn vector([x, y, z]: [f32; 3]) -> Vec3 {
    Vec3::new(x, y, z)
}

impl Trunk<'_> {
    fn in_body(&self, degrees: Vec3) -> Quat {
        if degrees == Vec3::ZERO {
            Quat::IDENTITY
        } else {
            Quat::from_angles(degrees).seen_outside(self.clip.facing)
        }
    }

    /// Poses the hips and the legs, and works out how the spine bends.
    pub fn bend(&self, pose: &mut Pose, lean_degrees: f32) -> Bend {
        let Self { layout, clip, mix, channels, .. } = self;
        let stubbiness = layout.proportions.stubbiness;
        let legs = channels[Channel::Legs] * clip.standing * (1.0 - 0.6 * clip.walking);
        let mut degrees = vector(mix.trunk.hips_degrees) * (legs * (1.0 - 0.4 * stubbiness));
        degrees.y += TURN_SHARES.0 * mix.turn_degrees * legs * clip.walking.complement();
        if layout.spine.is_empty() {
            degrees = degrees
                + vector(mix.trunk.spine_degrees) * (SPINELESS_SHARE * legs * channels[Channel::Spine]);
        }
        let hips = self.in_body(degrees);
        let shift = clip.facing
            * Quat::about(Vec3::Y, mix.turn_degrees)
            * (vector(mix.trunk.shift) * (legs * clip.leg_length));
        legs::crouch(layout, pose, hips, shift, mix.trunk.knees_degrees * legs);

        let mut chest = hips;
        let spine = channels[Channel::Spine] * clip.upright * (1.0 - 0.25 * clip.walking);
        if !layout.spine.is_empty() && spine > 0.0 {
            let mut own = vector(mix.trunk.spine_degrees) * spine;
            // A huge head that bends far forward hides the whole body.
            own.x *= layout.proportions.bend_gain * if own.x > 0.0 { 1.0 - 0.5 * stubbiness } else { 1.0 };
            own.y += TURN_SHARES.1 * mix.turn_degrees * spine * (1.0 - 0.5 * clip.walking);
            degrees = degrees + own;
            let twist = clip.facing.inverse() * clip.average_chest;
            let squaring = SQUARING * mix.amount * spine * clip.walking.complement();
            chest = self.in_body(degrees);
            if squaring > 0.0 {
                chest = chest * Quat::new(0.0, -twist.y, 0.0, twist.w).normalized().share(squaring);
            }
        }

        let mut lean = (0.0, 0.0);
        if lean_degrees != 0.0 {
            let PoseWeights { relief, distress, hope, fear } = self.cue.posture.pose_weights();
            let amount = lean_degrees * self.cue.posture.weight * clip.upright;
            let joints_above = (layout.spine.len() + layout.neck.len()).max(1) as f32;
            for (weight, (waist, above)) in [relief, distress, hope, fear].into_iter().zip(LEANS) {
                lean = (lean.0 + waist * weight * amount, lean.1 + above * weight * amount / joints_above);
            }
        }
        Bend { hips, chest, degrees, lean_degrees: lean }
    }

    /// The change that a lean makes to the joint that is this many above the lowest.
    pub fn lean(&self, bend: &Bend, joint: usize) -> Quat {
        match bend.lean_degrees.0 + bend.lean_degrees.1 * joint as f32 {
            0.0 => Quat::IDENTITY,
            degrees => Quat::about(self.clip.facing * Vec3::X, degrees),
        }
    }

    /// Patrício, sections 6.3.1 and 6.4: the lowest joint's own swing from side to side once more, and
    /// the tremble's roll. A bow is no swing, so it is not widened.
    fn sway(&self, pose: &Pose) -> Quat {
        let Self { layout, cue, clip, channels, .. } = self;
        let mut sway = Quat::about(clip.chest.forward(), self.tremble_degrees * channels[Channel::Tremble]);
        let swing = cue.posture.torso_swing * channels[Channel::Swing];
        if let Some(lowest) = layout.spine.first().filter(|_| swing > 0.0) {
            let hips = pose.frame(layout.hips.link, layout.hips.fit);
            let own = (hips.inverse() * pose.frame(lowest.link, lowest.fit)).nearest_to(Quat::IDENTITY);
            // What is left of the rotation once its pitch is taken out.
            let sideways = (Quat::new(-own.x, 0.0, 0.0, own.w).normalized() * own).share(swing).vector();
            let sine = sideways * (MAX_SWING / sideways.length().at_least(MAX_SWING));
            sway = sway * Quat::from_parts(sine, (1.0 - sine.dot(sine)).sqrt()).seen_outside(hips);
        }
        sway
    }

    /// Poses the spine, the neck and the head. `aside_degrees` is a further pitch and yaw of the head,
    /// and `lift_degrees` raises the chest. Returns the weight that the gaze had.
    pub fn finish(
        &self,
        pose: &mut Pose,
        bend: &Bend,
        gaze: Gaze,
        aside_degrees: [f32; 2],
        lift_degrees: f32,
    ) -> f32 {
        let Self { layout, clip, mix, channels, .. } = self;
        let Some(head) = layout.head else { return 0.0 };
        let (spine_count, neck_count) = (layout.spine.len(), layout.neck.len());
        let postured =
            if spine_count == 0 { bend.chest } else { self.lean(bend, spine_count - 1) * bend.chest };
        let chest = postured * clip.chest;

        // The head's angles in the chest's frame: the clip's average, then with the posture, then with the gaze.
        let look = clip.average_look;
        let level = (look.x * look.x + look.z * look.z).sqrt();
        let average = Vec3::new(-atan2_degrees(look.y, level), atan2_degrees(look.x, look.z), 0.0);
        let weight = gaze.weight
            * channels[Channel::Gaze]
            * average.y.abs().ramp(BEHIND_DEGREES.1, BEHIND_DEGREES.0)
            * average.x.abs().ramp(STEEP_DEGREES.1, STEEP_DEGREES.0);
        let own = channels[Channel::Head] * clip.upright;
        let amount = own * (1.0 - 0.25 * clip.walking) * (1.0 - 0.3 * layout.proportions.stubbiness);
        let mut posed = vector(mix.trunk.head_degrees) * amount - bend.degrees * own;
        posed.y += mix.turn_degrees * own;
        posed.x +=
            bend.lean_degrees.1 * (neck_count + 1) as f32 + bend.lean_degrees.0.only_if(spine_count == 0);
        let aimed = Vec3::new(-gaze.pitch_degrees, gaze.yaw_degrees, 0.0) - average;
        let averted = Vec3::new(mix.averted_degrees[0] * amount, mix.averted_degrees[1] * amount, posed.z);
        let change =
            posed + (aimed + averted - posed) * weight + Vec3::new(aside_degrees[0], aside_degrees[1], 0.0);
        let turn_to = |change: Vec3| match change == Vec3::ZERO {
            true => Quat::IDENTITY,
            false => (Quat::from_angles(average + change) * Quat::from_angles(average).inverse())
                .seen_outside(chest),
        };
        let head_turn = turn_to(self.within_reach(average, change));

        // Each joint takes its weight's share of the gaze that the joints below it have left.
        let weights = self.cue.gaze.joint_weights;
        let gaze_turn =
            if weight > 0.0 { Quat::from_angles(aimed * weight).seen_outside(chest) } else { Quat::IDENTITY };
        let (sway, mut taken) = (self.sway(pose), 0.0);
        let mut below = if layout.legs.is_some() { layout.hips.link } else { ROOT };
        for (index, joint) in layout.spine.iter().enumerate() {
            let share = (index + 1) as f32 / spine_count as f32;
            let mut turn = if index + 1 == spine_count || bend.hips == bend.chest {
                bend.chest
            } else {
                bend.hips.blend(bend.chest.nearest_to(bend.hips), share)
            };
            turn = sway * self.lean(bend, index) * turn;
            taken = taken.lerp(1.0, weights.get(1 + spine_count - index).copied().unwrap_or(0.0));
            if weight > 0.0 {
                turn = gaze_turn.even_share(taken) * turn;
            }
            if index + 1 == spine_count && lift_degrees != 0.0 {
                turn = Quat::about(chest * Vec3::X, -lift_degrees) * turn;
            }
            pose.set(joint.link, below, turn);
            below = joint.link;
        }

        // A head that looks at something holds steady on a swaying trunk.
        let carried =
            if spine_count == 0 || weight == 0.0 { sway } else { sway.share(weight.complement()) } * postured;
        let neck_share = NECK_SHARE.lerp(taken.lerp(1.0, weights[1]), weight);
        let jut = mix.trunk.jut_degrees * amount;
        for (index, &link) in layout.neck.iter().enumerate() {
            let share = (index + 1) as f32 / neck_count as f32;
            let part = (taken * weight).lerp(neck_share, share);
            pose.set(
                link,
                below,
                Quat::about(chest * Vec3::X, jut * share) * head_turn.even_share(part) * carried,
            );
            below = link;
        }
        let head_share =
            1.0.lerp(if neck_count > 0 { neck_share } else { taken }.lerp(1.0, weights[0]), weight);
        pose.set(
            head.link,
            below,
            if head_share < 1.0 { head_turn.even_share(head_share) } else { head_turn } * carried,
        );
        weight
    }

    /// Cuts a change short of what a neck cannot do. The clip itself may go further.
    fn within_reach(&self, average: Vec3, change: Vec3) -> Vec3 {
        let limits = &self.cue.gaze;
        let cut = |from: f32, change: f32, low: f32, high: f32| {
            change.within((low - from).at_most(0.0), (high - from).at_least(0.0))
        };
        let yaw = limits.max_yaw_degrees.at_least(70.0);
        Vec3::new(
            cut(
                average.x,
                change.x,
                -limits.max_up_degrees.at_least(50.0),
                limits.max_down_degrees.at_least(50.0),
            ),
            cut(average.y, change.y, -yaw, yaw),
            change.z,
        )
    }
}
