//! A warm frame allocates nothing.

use crate::*;

#[test]
fn a_warm_frame_allocates_nothing() {
    const COUNT: usize = 2000;
    let config = cr#"
        contagion.emotions = ["fear"]
        archetypes.default.tree = "work"
        trees.work.root = { repeat = "forever", child = { reactive_selector = ["hide", { sequence = [{ say = "Hm." }, { wait = 0.5 }] }] } }
        trees.work.hide = { reactive_sequence = [{ condition = { feeling = "fear" } }, { task = "hide" }] }
    "#;
    let (world, count) = (create(config), COUNT as u32);
    let ids: Vec<DmnId> = (1..=COUNT as DmnId).collect();
    let mut npcs = vec![DmnNpc::default(); COUNT];
    ok!(dmn_world_create_npcs(world, null(), ids.as_ptr(), npcs.as_mut_ptr(), count, null_mut()));
    assert_eq!(dmn_npc_set_trace(world, npcs[0], 8), DMN_OK);
    let (mut bodies, mut sights) = (vec![DmnBody::default(); COUNT], vec![DmnPerception::default(); COUNT]);
    let (mut shown, mut feelings) =
        (vec![DmnExpression::default(); COUNT], vec![DmnFeeling::default(); COUNT]);
    let (mut events, mut polled) = ([DmnEvent::default(); 64], 0);

    let mut frame = |frame: usize| {
        for index in 0..COUNT {
            bodies[index] = body(index, frame);
            // Now and then each looks at someone else, or at nobody.
            let actor = if (index + frame / 20).is_multiple_of(3) {
                ((index + frame / 7) % COUNT) as DmnId
            } else {
                0
            };
            sights[index].source = DmnSource { actor, ..Default::default() };
        }
        bodies[frame % COUNT].position.x = f32::NAN;
        assert_eq!(
            unsafe { dmn_world_set_bodies(world, npcs.as_ptr(), bodies.as_ptr(), count, null_mut()) },
            DMN_PARTIAL
        );
        let wolf = DmnSource { actor: 5000, position: body(0, frame).position, has_position: 1 };
        ok!(dmn_world_set_actors(world, &wolf, 1, null_mut()));
        ok!(dmn_world_perceive_batch(world, npcs.as_ptr(), sights.as_ptr(), count, null_mut()));
        // The panic begins only after the warm-up.
        ok!(dmn_npc_sustain(world, npcs[0], DMN_EMOTION_FEAR, if frame < 100 { 0.0 } else { 0.9 }, &wolf));
        if frame.is_multiple_of(2) {
            assert_eq!(dmn_world_step(world, 1.0 / 30.0), DMN_OK);
        } else {
            assert_eq!(
                [
                    dmn_world_step_begin(world, 1.0 / 30.0, 4),
                    dmn_world_step_part(world, 1),
                    dmn_world_step_end(world)
                ],
                [DMN_OK; 3]
            );
        }
        ok!(dmn_world_tick_trees(world, npcs.as_ptr(), count, null_mut()));
        ok!(dmn_world_expressions(world, npcs.as_ptr(), shown.as_mut_ptr(), count, null_mut()));
        ok!(dmn_world_feelings(world, npcs.as_ptr(), feelings.as_mut_ptr(), count, null_mut()));
        while {
            ok!(dmn_world_poll_events(world, events.as_mut_ptr(), 64, &mut polled));
            polled > 0
        } {}
        shown.iter().filter(|shown| shown.feeling_label != DMN_FEELING_NEUTRAL).count()
    };

    assert_eq!((0..100).map(&mut frame).max(), Some(0));
    let before = allocations();
    let frightened = (100..500).map(&mut frame).max();
    assert_eq!(allocations() - before, 0);
    assert!(frightened > Some(100), "{frightened:?}");
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn a_warm_tick_allocates_nothing_for_pushes_timeouts_draws_or_memories() {
    let world = create(
        cr#"
        archetypes.default.tree = "work"
        trees.work.root = { repeat = "forever", child.sequence = [{ say = ["a", "b"] }, { push = "ask" }, { wait = [0, 1] }] }
        trees.ask.root = { timeout = 0.5, child.dialogue = [{ text = "a", when.remembers.action = "attack" }, { text = "b" }] }
    "#,
    );
    let (mut npc, mut events, mut polled) = (DmnNpc::default(), [DmnEvent::default(); 8], 0);
    ok!(dmn_npc_create(world, 1, null(), &mut npc));
    let mut frame = |_| {
        assert_eq!([dmn_world_step(world, 0.1), dmn_npc_tick_tree(world, npc)], [DMN_OK; 2]);
        ok!(dmn_world_poll_events(world, events.as_mut_ptr(), 8, &mut polled));
        polled
    };
    assert!((0..100).map(&mut frame).sum::<u32>() > 0);
    let before = allocations();
    let sent: u32 = (0..400).map(&mut frame).sum();
    assert_eq!(allocations() - before, 0);
    assert!(sent > 100, "{sent}");
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn a_warm_frame_of_a_town_allocates_nothing() {
    const COUNT: usize = 200;
    let world = create(c"preset = 'town'\nevents.noticing = true\nfactions.watch = {}");
    let ids: Vec<DmnId> = (1..=COUNT as DmnId).collect();
    let (mut npcs, mut steerings) = ([DmnNpc::default(); COUNT], [DmnSteering::default(); COUNT]);
    ok!(dmn_world_create_npcs(world, null(), ids.as_ptr(), npcs.as_mut_ptr(), COUNT as u32, null_mut()));
    assert_eq!(dmn_world_set_tests_sight_lines(world, 1), DMN_OK);
    let (mut hunger, mut watch) = (DmnCondition::default(), DmnFaction::default());
    ok!(dmn_condition_find(world, c"hunger".as_ptr(), &mut hunger));
    ok!(dmn_faction_find(world, c"watch".as_ptr(), &mut watch));
    let mut frame = |frame: usize| {
        let (mut lines, mut events, mut count) =
            ([DmnSightLine::default(); 64], [DmnSocialEvent::default(); 64], 0);
        for (index, &npc) in npcs.iter().enumerate() {
            let forward = DmnVec3 { x: 1.0, y: 0.0, z: 0.0 };
            ok!(dmn_npc_set_body(
                world,
                npc,
                &DmnBody { forward, ..body(index % 10 + index / 10 * 50, frame % 100) }
            ));
        }
        assert_eq!(dmn_world_step(world, 1.0 / 30.0), DMN_OK);
        ok!(dmn_world_poll_sight_lines(world, lines.as_mut_ptr(), 64, &mut count));
        let answers = lines.map(|line| DmnSightAnswer { ticket: line.ticket, is_clear: 1, padding: 0 });
        ok!(dmn_world_answer_sight_lines(world, answers.as_ptr(), count, null_mut()));
        ok!(dmn_world_steerings(world, npcs.as_ptr(), steerings.as_mut_ptr(), COUNT as u32, null_mut()));
        let npc = npcs[frame % COUNT];
        assert_eq!(
            [dmn_npc_set_coping(world, npc, 0.8), dmn_npc_set_condition(world, npc, hunger, 0.1, 0)],
            [DMN_OK; 2]
        );
        ok!(dmn_npc_coping(world, npc, &mut 0.0));
        ok!(dmn_npc_morale(world, npc, &mut 0.0));
        ok!(dmn_npc_condition(world, npc, hunger, &mut 0.0));
        ok!(dmn_npc_stance(world, npc, 1, &mut DmnStance::default()));
        ok!(dmn_npc_band(world, npc, 1, &mut 0));
        ok!(dmn_npc_steering(world, npc, &mut DmnSteering::default()));
        ok!(dmn_npc_feeling_cause(world, npc, &mut DmnFeelingCause::default()));
        ok!(dmn_npc_open_ticket(world, npc, &mut 0));
        ok!(dmn_actor_apparent_id(world, 1, &mut 0));
        ok!(dmn_faction_standing(world, watch, 1, &mut 0.0));
        ok!(dmn_world_poll_social_events(world, events.as_mut_ptr(), 64, &mut count));
        count
    };
    (0..600).for_each(|number| _ = frame(number));
    let before = allocations();
    let noticed: u32 = (600..900).map(frame).sum();
    assert!(allocations() == before && noticed > 100, "{noticed}");
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn posing_a_rig_and_reading_its_face_allocate_nothing() {
    let (world, mut npc) = (create(c""), DmnNpc::default());
    let (rig, rest) = bust(world);
    ok!(dmn_npc_create(world, 1, null(), &mut npc));
    ok!(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9, null()));

    let (before, mut weights) = (allocations(), [0.0; 2]);
    for _ in 0..100 {
        let mut pose = [rest; 3];
        let (bones, weights) = (pose.as_mut_ptr(), weights.as_mut_ptr());
        let frame =
            DmnRigFrame { npc, bones, weights, bone_count: 3, weight_count: 2, seconds: 0.02, model: rest };
        let directed = [
            dmn_rig_set_weight(world, rig, DMN_CHANNEL_GAZE, 0.5, 0.2),
            dmn_rig_set_holding(world, rig, 0, 1),
            dmn_rig_set_lean(world, rig, 5.0),
            dmn_rig_set_speaking(world, rig, 1),
            dmn_rig_set_exertion(world, rig, 0.5),
            dmn_rig_flinch(world, rig, 0.1),
        ];
        assert_eq!(directed, [DMN_OK; 6]);
        ok!(dmn_rig_may_skip(world, rig, npc, &mut 0));
        ok!(dmn_rig_pose(world, rig, &frame));
        ok!(dmn_rig_remove_face(world, rig, weights, 2));
        ok!(dmn_rig_weight(world, rig, DMN_CHANNEL_GAZE, &mut 0.0));
        ok!(dmn_rig_sight(world, rig, &mut DmnSight::default()));
        ok!(dmn_rig_aim(world, rig, &mut DmnRigAim::default()));
        ok!(dmn_rig_breath(world, rig, &mut DmnBreath::default()));
        ok!(dmn_npc_plain_face(world, npc, &mut DmnPlainFace::default()));
        ok!(dmn_world_pose_rigs(world, &rig, &frame, 1, null_mut()));
        ok!(dmn_rig_face(world, rig, &mut DmnFace::default()));
        ok!(dmn_world_plain_faces(world, &npc, &mut DmnPlainFace::default(), 1, null_mut()));
    }
    assert_eq!(allocations() - before, 0);
    assert!(weights[0] > 0.3, "{weights:?}");
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

/// A suggestion lists the known names, so it shows as allocations.
#[test]
fn a_failed_look_up_finds_a_suggestion_only_when_the_message_is_read() {
    let world = create(c"factions.watch = {}\ntrees.work.root.task = 'digging'\n[archetypes.guard]");
    let look_ups: [(&dyn Fn() -> DmnStatus, &str); 6] = unsafe {
        [
            (&|| dmn_action_find(world, c"atack".as_ptr(), &mut Default::default()), "attack"),
            (&|| dmn_faction_find(world, c"wacth".as_ptr(), &mut Default::default()), "watch"),
            (&|| dmn_condition_find(world, c"greif".as_ptr(), &mut Default::default()), "grief"),
            (&|| dmn_tree_find(world, c"wrok".as_ptr(), &mut Default::default()), "work"),
            (&|| dmn_text_find(world, c"diging".as_ptr(), &mut Default::default()), "digging"),
            (&|| dmn_npc_create(world, 1, c"gaurd".as_ptr(), &mut Default::default()), "guard"),
        ]
    };
    for (look_up, meant) in look_ups {
        let (before, mut text) = (allocations(), [0_u8; 200]);
        assert_eq!(look_up(), DMN_UNKNOWN_NAME);
        assert_eq!(allocations() - before, 2, "a copy of the name, and the error that holds it");
        ok!(dmn_world_last_error(world, null_mut(), text.as_mut_ptr().cast(), 200));
        let message = CStr::from_bytes_until_nul(&text).unwrap().to_str().unwrap();
        assert!(message.ends_with(&format!("did you mean {meant:?}?")), "{message}");
    }
    let before = allocations();
    assert_eq!(unsafe { dmn_emotion_find(c"afraid".as_ptr(), &mut 0) }, DMN_UNKNOWN_NAME);
    assert_eq!((allocations(), dmn_world_destroy(world)), (before, DMN_OK));
}
