//! Moves the hips, and bends the legs so that the feet stay where the clip has them.

use super::pose::Pose;
use crate::acting::Transform;
use crate::acting::skeleton::{Layout, LegJoints};
use crate::math::{Quat, Real, Vec3};

/// A leg is never pulled straighter than this share of its length, unless the clip has it so.
const STRAIGHTEST: f32 = 0.995;

/// Turns the hips about the point between the thighs and shifts them, then lowers them until both
/// ankles are in reach. `knees_degrees` turns the knees outward.
pub fn crouch(layout: &Layout, pose: &mut Pose, turn: Quat, shift: Vec3, knees_degrees: f32) {
    let Some(legs) = &layout.legs else { return };
    if turn == Quat::IDENTITY && shift == Vec3::ZERO && knees_degrees == 0.0 {
        return;
    }
    let hips = layout.hips.link;
    let seat = (pose.animated(legs[0].thigh.link) + pose.animated(legs[1].thigh.link)) * 0.5;
    pose.places[hips].turn = turn;
    pose.places[hips].position = seat + shift + turn * (pose.animated(hips) - seat);

    let lengths = legs.map(|leg| {
        let [thigh, knee, foot] = [leg.thigh.link, leg.knee, leg.foot].map(|link| pose.animated(link));
        ((knee - thigh).length(), (foot - knee).length(), (foot - thigh).length())
    });
    let mut drop = 0.0;
    for (leg, (upper, lower, span)) in legs.iter().zip(lengths) {
        let reach = span.at_least(STRAIGHTEST * (upper + lower));
        let gap = pose.carried(leg.thigh.link, hips) - pose.animated(leg.foot);
        drop = (gap.y - (reach * reach - gap.x * gap.x - gap.z * gap.z).at_least(0.0).sqrt()).at_least(drop);
    }
    pose.places[hips].position.y -= drop;
    for (leg, (upper, lower, _)) in legs.iter().zip(lengths) {
        let ankle = pose.animated(leg.foot);
        bend(leg, pose, hips, (upper, lower), knees_degrees, ankle);
        if let Some(slip) = slip_by_shear(layout, leg, pose) {
            bend(leg, pose, hips, (upper, lower), knees_degrees, ankle - slip);
        }
    }
}

/// A clip may stretch a thigh along one axis. An engine then shears the shin by more the more the knee is bent,
/// which a [`Transform`] cannot show. This is how far that takes the acted ankle from the clip's.
fn slip_by_shear(layout: &Layout, leg: &LegJoints, pose: &Pose) -> Option<Vec3> {
    let (thigh, knee) = (&pose.places[leg.thigh.link], &pose.places[leg.knee]);
    let [x, y, z] = thigh.clip.scale.to_array().map(f32::abs);
    let is_chain =
        layout.links[leg.foot].parent == leg.knee && layout.links[leg.knee].parent == leg.thigh.link;
    if (x - y).abs() + (y - z).abs() < 1e-3 * y || !is_chain {
        return None;
    }
    let shin = pose.animated(leg.foot) - knee.clip.position;
    let unstretched =
        knee.clip.rotation * Transform { scale: thigh.clip.scale, ..knee.clip }.vector_inside(shin);
    let shear = |thigh_turn: Quat, knee_turn: Quat| {
        let frame = thigh_turn * thigh.clip.rotation;
        frame * (frame.inverse() * (knee_turn * unstretched)).times(thigh.clip.scale) - knee_turn * shin
    };
    Some(shear(thigh.turn, knee.turn) - shear(Quat::IDENTITY, Quat::IDENTITY))
}

/// Two-bone IK from the moved thigh to `goal`. The foot keeps the clip's rotation.
fn bend(
    leg: &LegJoints,
    pose: &mut Pose,
    hips: usize,
    (upper, lower): (f32, f32),
    knees_degrees: f32,
    goal: Vec3,
) {
    let [thigh, knee, ankle] = [leg.thigh.link, leg.knee, leg.foot].map(|link| pose.animated(link));
    let start = pose.carried(leg.thigh.link, hips);
    let span = (goal - start).length().at_least(1e-6);
    let (axis, old_axis) = ((goal - start) * (1.0 / span), ankle - thigh);

    // The knee keeps the side that it has in the clip. A straight one bends the way that its thigh faces.
    let carry = Quat::about(axis, -knees_degrees * leg.side) * Quat::between(old_axis, goal - start);
    let facing = pose.frame(leg.thigh.link, leg.thigh.fit).forward();
    let pole = (carry * (knee - thigh + facing * (0.5 * (start - thigh).length()))).across(axis);
    let along = ((upper * upper - lower * lower + span * span) / (2.0 * span)).within(-upper, upper);
    let aside = (upper * upper - along * along).at_least(0.0).sqrt() / pole.length().at_least(1e-9);
    let to_knee = axis * along + pole * aside;

    let thigh_turn = Quat::between(carry * (knee - thigh), to_knee) * carry;
    let knee_turn = Quat::between(thigh_turn * (ankle - knee), goal - start - to_knee) * thigh_turn;
    (pose.places[leg.thigh.link].position, pose.places[leg.thigh.link].turn) = (start, thigh_turn);
    pose.set(leg.knee, leg.thigh.link, knee_turn);
    pose.set(leg.foot, leg.knee, Quat::IDENTITY);
}
