//! Animations that play on any figure.

use std::f32::consts::TAU;

use demeanor::acting::Role;
use demeanor::math::{Quat, Vec3};

use super::export::Place;
use super::figures::Figure;

/// Gives a role's own pitch, yaw and roll at a time. A positive pitch bends forward, and a yaw turns left.
pub type Clip = fn(Role, f32) -> [f32; 3];

/// The arms hang, and nothing moves.
pub fn still(role: Role, _seconds: f32) -> [f32; 3] {
    match role {
        Role::LeftUpperArm => [0.0, 0.0, -78.0],
        Role::RightUpperArm => [0.0, 0.0, 78.0],
        Role::LeftLowerArm => [0.0, -12.0, 0.0],
        Role::RightLowerArm => [0.0, 12.0, 0.0],
        _ => [0.0; 3],
    }
}

pub fn idle(role: Role, seconds: f32) -> [f32; 3] {
    let sway = (TAU * seconds / 3.0).sin();
    match role {
        Role::Spine => [1.5 * sway, 0.0, sway],
        Role::Head => [-sway, 0.0, 0.0],
        _ => still(role, seconds),
    }
}

pub fn walk(role: Role, seconds: f32) -> [f32; 3] {
    let (swing, lift) = (TAU * seconds).sin_cos();
    match role {
        Role::LeftUpperLeg => [-25.0 * swing, 0.0, 0.0],
        Role::RightUpperLeg => [25.0 * swing, 0.0, 0.0],
        Role::LeftLowerLeg => [20.0 + 18.0 * lift, 0.0, 0.0],
        Role::RightLowerLeg => [20.0 - 18.0 * lift, 0.0, 0.0],
        Role::LeftUpperArm => [20.0 * swing, 0.0, -78.0],
        Role::RightUpperArm => [-20.0 * swing, 0.0, 78.0],
        Role::Spine => [3.0, 5.0 * swing, 0.0],
        _ => still(role, seconds),
    }
}

/// The head is knocked back by 30 degrees, from second 5 to second 5.5.
pub fn hit(role: Role, seconds: f32) -> [f32; 3] {
    let knock = (TAU * (seconds - 5.0).clamp(0.0, 0.5)).sin();
    if role == Role::Head { [-30.0 * knock, 0.0, 0.0] } else { still(role, seconds) }
}

pub fn bow(role: Role, seconds: f32) -> [f32; 3] {
    if role == Role::Spine { [60.0, 0.0, 0.0] } else { still(role, seconds) }
}

/// Flat on its back, with its head toward −z.
pub fn lying(role: Role, seconds: f32) -> [f32; 3] {
    if role == Role::Hips { [-90.0, 0.0, 0.0] } else { still(role, seconds) }
}

/// The left arm is raised in a wave.
pub fn wave(role: Role, seconds: f32) -> [f32; 3] {
    if role == Role::LeftUpperArm { [0.0, 0.0, 50.0] } else { still(role, seconds) }
}

/// The bone that a joint grows from, which is not its parent in every convention.
fn leader(figure: &Figure, bone: usize) -> Option<usize> {
    let joint = &figure.joints[bone];
    let by_role = match joint.role {
        Some(Role::LeftShoulder | Role::RightShoulder) => {
            figure.find(Role::UpperChest).or(figure.find(Role::Chest))
        }
        Some(Role::LeftFoot) => figure.find(Role::LeftLowerLeg),
        Some(Role::RightFoot) => figure.find(Role::RightLowerLeg),
        _ => None,
    };
    by_role.or(joint.parent)
}

fn place(figure: &Figure, clip: Clip, seconds: f32, bone: usize) -> Place {
    let joint = &figure.joints[bone];
    let [pitch, yaw, roll] = joint.role.map_or([0.0; 3], |role| clip(role, seconds));
    let turn = Quat::from_angles(Vec3::new(pitch, yaw, roll));
    leader(figure, bone).map_or(Place { position: joint.position, turn }, |leader| {
        let from = place(figure, clip, seconds, leader);
        let position = from.position + from.turn * (joint.position - figure.joints[leader].position);
        Place { position, turn: from.turn * turn }
    })
}

pub fn sample(figure: &Figure, clip: Clip, seconds: f32) -> Vec<Place> {
    (0..figure.joints.len()).map(|bone| place(figure, clip, seconds, bone)).collect()
}
