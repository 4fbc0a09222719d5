//! Skeletons and frames that are wrong or strange.

use std::sync::Arc;

use demeanor::acting::{BodyKind, Bone, MAX_BONES, Refusal, Rig, Role, Skeleton, SkeletonDef, Transform};
use demeanor::affect::Emotion;
use demeanor::math::{Quat, Vec3, mix_bits};
use demeanor::names::Named;
use demeanor::world::Space;

use crate::actor::{Actor, FEELINGS};
use crate::export::Export;
use crate::{clips, figures};

fn skeleton(bones: &[Bone<'_>]) -> Result<Skeleton, Refusal> {
    Skeleton::new(&SkeletonDef { bones, ..Default::default() }, Space::default().axes())
}

#[test]
fn a_cycle_a_nan_and_too_many_bones_are_refused_by_name() {
    let export = Export::plain(figures::unreal());
    let refusal = |change: fn(&mut Vec<Bone<'_>>)| {
        let mut bones = export.bones();
        change(&mut bones);
        skeleton(&bones).unwrap_err().to_string()
    };
    assert!(
        refusal(|bones| bones[0].parent = Some(2)).ends_with("is its own ancestor: its parents form a cycle")
    );
    assert_eq!(
        refusal(|bones| bones[1].parent = Some(999)),
        "bone 1, \"spine_01\", has a parent that is not in the skeleton"
    );
    assert_eq!(
        refusal(|bones| bones[5].rest.scale.x = f32::NAN),
        "the rest transform of bone 5, \"head\", is NaN or infinite"
    );
    assert_eq!(
        refusal(|bones| bones.resize(MAX_BONES + 1, Bone::default())),
        "a skeleton has at most 4096 bones, and this one has 4097"
    );
}

#[test]
fn a_limb_with_a_bone_of_no_length_is_left_out_and_the_rest_acts() {
    let mut figure = figures::mixamo();
    let (elbow, shoulder) = (figure.bone(Role::LeftLowerArm), figure.bone(Role::LeftUpperArm));
    figure.joints[elbow].position = figure.joints[shoulder].position;
    let mut actor = Actor::new(figure, clips::still);
    assert_eq!(
        actor.rig.skeleton().warnings()[0],
        "The left arm is left out, as its left_upper_arm has no length."
    );
    actor.feel(Emotion::Joy, 0.9, 0.0).play(1.5);
    assert!(actor.acted(Role::RightHand).position.y > 1.8 && actor.posed[elbow] == actor.given[elbow]);
}

#[test]
fn skeletons_of_the_greatest_size_in_any_shape_are_accepted() {
    let shapes: [fn(usize) -> Option<usize>; 4] = [
        |_| None,
        |bone| bone.checked_sub(1),
        |bone| (bone > 0).then_some(0),
        |bone| Some(bone.checked_sub(1)? / 2),
    ];
    for parent in shapes {
        let bone = |bone: usize| {
            let position = Vec3::new([0.1, -0.1][bone % 2], 0.1, (bone % 7) as f32 * 0.01);
            Bone { name: "", parent: parent(bone), rest: Transform { position, ..Transform::IDENTITY } }
        };
        assert_eq!(skeleton(&(0..MAX_BONES).map(bone).collect::<Vec<_>>()).unwrap().bone_count, MAX_BONES);
    }
    assert_eq!(skeleton(&[]).unwrap().kind, BodyKind::None);
}

#[test]
fn a_refused_frame_changes_nothing_and_the_next_goes_on() {
    let [mut actor, mut twin] = [(); 2].map(|()| Actor::new(figures::mixamo(), clips::walk));
    actor.feel(Emotion::Fear, 0.9, 30.0).play(0.2);
    let (cue, mut bones) = (actor.world.cue(actor.npc).unwrap(), actor.given.clone());
    assert!(matches!(
        actor.rig.pose(&cue, -0.1, Transform::IDENTITY, &mut &mut bones[..]),
        Err(Refusal::OutOfRange(_))
    ));
    bones[3].position.x = f32::NAN;
    assert!(matches!(
        actor.rig.pose(&cue, 0.1, Transform::IDENTITY, &mut &mut bones[..]),
        Err(Refusal::NotFinite(_))
    ));
    assert_eq!(bones[4..], actor.given[4..]);
    assert_eq!(actor.play(0.3).posed, twin.feel(Emotion::Fear, 0.9, 30.0).play(0.5).posed);
}

#[test]
fn a_wrong_number_in_any_part_of_a_bone_is_refused_for_what_it_is() {
    let mut actor = Actor::new(figures::mixamo(), clips::walk);
    let (given, cue) = (actor.frame().given.clone(), actor.world.cue(actor.npc).unwrap());
    let parts: [fn(&mut Transform) -> &mut f32; 5] = [
        |bone| &mut bone.position.y,
        |bone| &mut bone.scale.x,
        |bone| &mut bone.scale.z,
        |bone| &mut bone.rotation.x,
        |bone| &mut bone.rotation.w,
    ];
    for role in [Role::Hips, Role::LeftHand] {
        let mut pose_with = |part: usize, number: f32| {
            let mut bones = given.clone();
            *parts[part](&mut bones[actor.export.figure.bone(role)]) = number;
            actor.rig.pose(&cue, 0.1, Transform::IDENTITY, &mut &mut bones[..])
        };
        for part in 0..parts.len() {
            for number in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
                assert!(matches!(pose_with(part, number), Err(Refusal::NotFinite(_))), "{part} {number}");
            }
        }
        for position_or_scale in 0..3 {
            assert!(matches!(pose_with(position_or_scale, 1e12), Err(Refusal::OutOfRange(_))));
        }
    }
}

/// Games hide a limb by scaling it to nothing, ragdolls fold bones onto each other, and exporters misplace them.
#[test]
fn no_mangled_skeleton_or_pose_gives_a_number_that_is_not_finite() {
    let (all, mut frames_posed) = (figures::humanoids(), 0);
    for seed in 0..400_u64 {
        let mut draws = 0;
        let mut pick = |count: usize| {
            draws += 1;
            mix_bits(seed, draws) as usize % count
        };
        let mut actor =
            Actor::of(Export::random(all[pick(all.len())].clone(), seed), clips::idle, "", seed + 1);
        let (export, count) = (actor.export.clone(), actor.export.figure.joints.len());
        let mangle = |bone: &mut Transform, kind: usize| match kind {
            0 => bone.position = Vec3::ZERO,
            1 => bone.scale = Vec3::all(1e-20),
            2 => bone.scale = Vec3::new(-1.0, 3.0, 0.0),
            3 => bone.rotation = Quat::ZERO,
            4 => bone.rotation = Quat::new(1e9, 0.0, 0.0, 0.0),
            _ => bone.position = bone.position * -30.0,
        };
        let mut bones = export.bones();
        for _ in 0..pick(6) {
            mangle(&mut bones[pick(count)].rest, pick(6));
            let child = pick(count);
            bones[child].parent = bones[child].parent.and_then(|parent| bones[parent].parent);
        }
        let roles: Vec<_> =
            (0..pick(3)).map(|_| (Role::ALL[pick(Role::ALL.len())], Some(pick(count)))).collect();
        let def =
            SkeletonDef { bones: &bones, roles: &roles, crown: pick(3) as f32 - 1.0, ..Default::default() };
        let Ok(skeleton) = Skeleton::new(&def, export.space.axes()) else { continue };
        let mut rig = Rig::new(Arc::new(skeleton));
        actor.feel(FEELINGS[pick(FEELINGS.len())], 1.0, 60.0);
        for _ in 0..12 {
            let mut pose = actor.frame().given.clone();
            (0..pick(5)).for_each(|_| mangle(&mut pose[pick(count)], pick(6)));
            let (cue, seconds) =
                (actor.world.cue(actor.npc).unwrap(), [0.0, 1e-30, 0.02, 0.5, 1e30][pick(5)]);
            if rig.pose(&cue, seconds, export.model, &mut &mut pose[..]).is_ok() {
                frames_posed += 1;
                assert!(pose.iter().all(|bone| bone.reach().is_finite()), "seed {seed}");
                assert!((rig.sight().eyes + rig.sight().look).reach().is_finite(), "seed {seed}");
            }
        }
    }
    assert!(frames_posed > 4000, "{frames_posed}");
}
