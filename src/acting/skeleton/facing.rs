//! Finds which way a skeleton faces, and so which of its limbs are the left ones.

use super::roles::{Role, Roles};
use super::search::Reading;
use super::tree::{Tree, best};
use crate::math::Vec3;

/// What the game has said of a skeleton.
pub struct Given<'a> {
    pub forward: Option<Vec3>,
    pub roles: &'a Roles,
    /// 1 if up × forward points left, as in right-handed axes, and otherwise −1.
    pub left_sign: f32,
}

/// The eyes and the jaw, which only their names can tell from the other bones of a head.
pub fn find_face(tree: &Tree<'_>, roles: &mut Roles) {
    let Some(head) = roles[Role::Head] else { return };
    let claiming =
        |role| tree.below(head).into_iter().filter(move |&bone| tree.words[bone].role() == Some(role));
    roles[Role::Jaw] = claiming(Role::Jaw)
        .find(|&bone| tree.words[bone].side().is_none() && !tree.words[bone].has(&["upper"]));
    let eyes = [0, 1].map(|side| claiming(Role::LeftEye).find(|&bone| tree.words[bone].side() == Some(side)));
    if let [Some(_), Some(_)] = eyes {
        [roles[Role::LeftEye], roles[Role::RightEye]] = eyes;
    }
}

/// The level direction that the body faces, and whether anything showed it. Sorts the reading's limbs
/// into left and right to match.
pub fn find_forward(tree: &Tree<'_>, reading: &mut Reading, given: &Given<'_>) -> (Vec3, bool) {
    let (up, at) = (reading.up, tree.positions);
    let across = |roles: &Roles, left: Role| {
        roles.pair(left).and_then(|[a, b]| (at[a] - at[b]).across(up).direction())
    };
    let lines = |roles: &Roles| {
        [Role::LeftUpperLeg, Role::LeftUpperArm, Role::LeftEye].map(|left| across(roles, left))
    };
    let facing = |leftward: Vec3| leftward.cross(up) * given.left_sign;

    let told = given
        .forward
        .and_then(|forward| forward.across(up).direction().filter(|level| level.dot(forward) > 0.1));
    let mapped = sideways(lines(given.roles)).map(facing);
    let voted = sideways(lines(&reading.roles)).map(facing).and_then(|forward| {
        let votes = votes(tree, &reading.roles, forward, up.cross(forward) * given.left_sign);
        (votes != 0.0).then(|| forward * votes.signum())
    });
    let found = told.or(reading.heading).or(mapped).or(voted);
    let forward = found.unwrap_or_else(|| {
        // Models with y up face +z by custom, and those with z up face along y.
        let usual = if up.z.abs() < 0.7 { Vec3::Z } else { Vec3::Y * -given.left_sign };
        let level =
            sideways(lines(&reading.roles)).map(facing).or(usual.across(up).direction()).unwrap_or(Vec3::X);
        if level.dot(usual) < 0.0 { level * -1.0 } else { level }
    });

    let leftward = up.cross(forward) * given.left_sign;
    for (first, limb) in [
        (Role::LeftUpperArm, &Role::ARM[..]),
        (Role::LeftUpperLeg, &Role::LEG),
        (Role::LeftEye, &[Role::LeftEye]),
    ] {
        if across(&reading.roles, first).is_some_and(|line| line.dot(leftward) < 0.0) {
            reading.roles.swap_sides(limb.iter().copied());
        }
    }
    (forward, found.is_some())
}

/// The mean of the lines that join twin bones. Lines that disagree come from a twisted rest pose, and
/// then a nearby axis of the skeleton is more likely to be what its maker meant.
fn sideways(lines: [Option<Vec3>; 3]) -> Option<Vec3> {
    let first = lines.into_iter().flatten().next()?;
    let aligned = lines.into_iter().flatten().map(|line| line * line.dot(first).signum());
    let mean = aligned.clone().fold(Vec3::ZERO, |sum, line| sum + line).direction()?;
    let agree = aligned.clone().all(|line| line.dot(mean) > 0.99999);
    let axis = [Vec3::X, Vec3::Y, Vec3::Z].into_iter().find(|axis| axis.dot(mean).abs() > 0.95 && !agree);
    Some(axis.map_or(mean, |axis| axis * axis.dot(mean).signum()))
}

/// Above 0 if the body faces `forward`, and below if it faces the other way. Toes count 3, eyes 2,
/// the sides in names 2, and the bend of a knee 1.
fn votes(tree: &Tree<'_>, roles: &Roles, forward: Vec3, leftward: Vec3) -> f32 {
    let at = tree.positions;
    let vote = |offset: Vec3, axis: Vec3| {
        if offset.dot(axis).abs() > 2e-3 { offset.dot(axis).signum() } else { 0.0 }
    };
    let toes = roles[Role::LeftFoot].and_then(|foot| {
        let toe = best(tree.below(foot), |bone| (at[bone] - at[foot]).dot(forward).abs())?;
        Some(vote(at[toe] - at[foot], forward))
    });
    let eyes =
        roles[Role::LeftEye].zip(roles[Role::Head]).map(|(eye, head)| vote(at[eye] - at[head], forward));
    let names = Role::lefts().filter_map(|left| roles.pair(left)).find_map(|[a, b]| {
        tree.words[a].side().map(|side| vote(at[a] - at[b], leftward) * if side == 0 { 1.0 } else { -1.0 })
    });
    let knee = match Role::LEG.map(|role| roles[role]) {
        [Some(thigh), Some(knee), Some(foot)] => {
            (at[foot] - at[thigh]).direction().map(|leg| vote((at[knee] - at[thigh]).across(leg), forward))
        }
        _ => None,
    };
    [(toes, 3.0), (eyes, 2.0), (names, 2.0), (knee, 1.0)]
        .into_iter()
        .map(|(vote, weight)| vote.unwrap_or(0.0) * weight)
        .sum()
}
