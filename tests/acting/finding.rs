//! Finding the bones and the facing.

use demeanor::acting::{BodyKind, Role, Skeleton, SkeletonDef};
use demeanor::math::Vec3;
use demeanor::names::Named;

use crate::actor::degrees_between;
use crate::export::Export;
use crate::figures::{self, Figure};

fn assert_found(export: &Export, skeleton: &Skeleton, kind: BodyKind) {
    let (name, report) = (export.figure.name, skeleton.report());
    assert_eq!(skeleton.kind, kind, "{name}\n{report}");
    for &role in Role::ALL {
        assert_eq!(skeleton.roles[role], export.figure.find(role), "{role:?} of {name}\n{report}");
    }
    let forward = export.direction_from_world(export.model.rotation * skeleton.forward);
    assert!(degrees_between(forward, Vec3::Z) < 0.1, "{name} faces {forward:?}");
}

fn assert_found_in_any_export(figure: &Figure, kind: BodyKind) {
    for seed in 0..30 {
        let export = Export::random(figure.clone(), seed);
        assert_found(&export, &export.skeleton(), kind);
    }
}

fn with_roles(export: &Export, roles: &[(Role, Option<usize>)]) -> Skeleton {
    Skeleton::new(&SkeletonDef { bones: &export.bones(), roles, ..Default::default() }, export.space.axes())
        .unwrap()
}

#[test]
fn every_convention_is_found_in_any_axes_scale_and_rotation() {
    for figure in figures::humanoids() {
        assert_found_in_any_export(&figure, BodyKind::Humanoid);
        assert_eq!(Export::plain(figure).skeleton().warnings(), [""; 0]);
    }
}

#[test]
fn a_body_is_found_with_no_names_at_all() {
    for figure in [figures::biped(), figures::character_creator(), figures::neckless()] {
        assert_found_in_any_export(&figure.nameless(), BodyKind::Humanoid);
    }
    assert_found_in_any_export(&figures::quadruped().nameless(), BodyKind::Quadruped);
}

#[test]
fn a_bust_and_a_quadruped_are_found_and_say_what_they_lack() {
    assert_found_in_any_export(&figures::bust(), BodyKind::Bust);
    assert_found_in_any_export(&figures::quadruped(), BodyKind::Quadruped);
    assert!(Export::plain(figures::bust()).skeleton().warnings().concat().contains("it does not crouch"));
    assert!(Export::plain(figures::quadruped()).skeleton().report().contains("head and neck alone"));
}

#[test]
fn a_turned_armature_is_found_without_being_told_its_up() {
    for seed in (1..30).filter(|seed| seed % 5 != 0) {
        let export = Export::random(figures::unreal(), seed);
        assert_found(&export, &with_roles(&export, &[]), BodyKind::Humanoid);
    }
}

#[test]
fn bones_may_come_in_any_order() {
    let mut figure = figures::mixamo();
    let last = figure.joints.len() - 1;
    figure.joints.reverse();
    figure.joints.iter_mut().for_each(|joint| joint.parent = joint.parent.map(|parent| last - parent));
    assert_found_in_any_export(&figure, BodyKind::Humanoid);
}

#[test]
fn a_finger_that_grows_from_the_forearm_is_not_taken_for_the_hand() {
    let mut figure = figures::unreal();
    for side in 0..2 {
        let (hand, forearm) =
            (figure.bone(Role::LeftHand.on(side)), figure.bone(Role::LeftLowerArm.on(side)));
        figure
            .joints
            .iter_mut()
            .filter(|joint| joint.parent == Some(hand))
            .for_each(|joint| joint.parent = Some(forearm));
        (figure.joints[hand].name, figure.joints[hand].role) = ("ctrl".into(), None);
    }
    assert_found_in_any_export(&figure, BodyKind::Humanoid);
}

#[test]
fn the_games_own_roles_replace_those_that_are_found() {
    let export = Export::plain(figures::mixamo());
    let neck = export.figure.find(Role::Neck);
    let skeleton = with_roles(&export, &[(Role::Head, neck), (Role::LeftLowerArm, None)]);
    assert_eq!(
        [Role::Head, Role::Neck, Role::LeftUpperArm].map(|role| skeleton.roles[role]),
        [neck, None, None]
    );
    assert_eq!(skeleton.warnings()[0], "The left arm is left out, as it has no left_lower_arm.");
}

#[test]
fn the_report_names_the_facing_and_each_bone() {
    let report = Export::plain(figures::mixamo()).skeleton().report();
    assert!(
        report
            .starts_with("humanoid, facing +z with +y up, of 65 bones\nhips: \"mixamorig:Hips\" (bone 0)\n")
    );
    assert!(report.contains("left_hand: \"mixamorig:LeftHand\"") && report.contains("finger joints: 30"));
}
