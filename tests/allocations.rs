//! What the library allocates, counted through the C interface.

#![allow(unsafe_code, reason = "it calls the C interface, and is the allocator")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is null, or to as many items as stated")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

use demeanor::ffi::*;

thread_local! {
    /// This thread's allocations, and the bytes that it holds.
    static TALLY: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        TALLY.set((allocations() + 1, held() + layout.size() as isize));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        TALLY.set((allocations(), held() - layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations() -> usize {
    TALLY.get().0
}

fn held() -> isize {
    TALLY.get().1
}

macro_rules! ok {
    ($call:expr) => {
        assert_eq!(unsafe { $call }, DMN_OK)
    };
}

fn create(config: &CStr) -> DmnWorld {
    let mut world = DmnWorld::default();
    ok!(dmn_world_create(
        &DmnWorldDef { config: config.as_ptr(), ..Default::default() },
        &mut world,
        null_mut(),
        0
    ));
    world
}

fn body(index: usize, frame: usize) -> DmnBody {
    let position = DmnVec3 { x: (index % 50) as f32 + frame as f32 * 0.05, y: 0.0, z: (index / 50) as f32 };
    DmnBody { position, forward: position, movement: position }
}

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
    let world = create(c"preset = 'town'\nevents.noticing = true");
    let ids: Vec<DmnId> = (1..=COUNT as DmnId).collect();
    let (mut npcs, mut steerings) = ([DmnNpc::default(); COUNT], [DmnSteering::default(); COUNT]);
    ok!(dmn_world_create_npcs(world, null(), ids.as_ptr(), npcs.as_mut_ptr(), COUNT as u32, null_mut()));
    assert_eq!(dmn_world_set_tests_sight_lines(world, 1), DMN_OK);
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
    let rest = DmnBoneTransform { position: DmnVec3 { x: 0.0, y: 0.2, z: 0.0 }, ..Default::default() };
    let bones = [(c"chest", -1), (c"neck", 0), (c"head", 1)].map(|(name, parent)| DmnBoneDef {
        name: name.as_ptr(),
        parent,
        rest,
    });
    let names = [c"browInnerUp".as_ptr(), c"eyeBlinkLeft".as_ptr()];
    let shapes = DmnShapesDef { names: names.as_ptr(), name_count: 2, ..Default::default() };
    let def = DmnSkeletonDef { bones: bones.as_ptr(), bone_count: 3, shapes: &shapes, ..Default::default() };
    let (mut skeleton, mut rig) = (DmnSkeleton::default(), DmnRig::default());
    ok!(dmn_npc_create(world, 1, null(), &mut npc));
    ok!(dmn_skeleton_create(world, &def, &mut skeleton));
    ok!(dmn_rig_create(world, skeleton, DMN_RIG_ACTING, &mut rig));
    ok!(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9, null()));

    let (before, mut weights) = (allocations(), [0.0; 2]);
    for _ in 0..100 {
        let mut pose = [rest; 3];
        let (bones, weights) = (pose.as_mut_ptr(), weights.as_mut_ptr());
        let frame =
            DmnRigFrame { npc, bones, weights, bone_count: 3, weight_count: 2, seconds: 0.02, model: rest };
        ok!(dmn_world_pose_rigs(world, &rig, &frame, 1, null_mut()));
        ok!(dmn_rig_face(world, rig, &mut DmnFace::default()));
        ok!(dmn_world_plain_faces(world, &npc, &mut DmnPlainFace::default(), 1, null_mut()));
    }
    assert_eq!(allocations() - before, 0);
    assert!(weights[0] > 0.3, "{weights:?}");
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

fn counters(world: DmnWorld) -> DmnCounters {
    let mut counters = DmnCounters::default();
    ok!(dmn_world_counters(world, &mut counters));
    counters
}

#[test]
fn an_npc_with_no_memories_goals_or_tree_takes_at_most_448_bytes_as_the_counters_say() {
    let world = create(c"");
    let (before, mut npc) = (held(), DmnNpc::default());
    for index in 1..=60_000 {
        ok!(dmn_npc_create(world, index as DmnId, null(), &mut npc));
        ok!(dmn_npc_set_body(world, npc, &body(index, 0)));
        ok!(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9, null()));
        assert!(
            index < 20_000 || held() - before <= 448 * index as isize,
            "{} bytes for {index}",
            held() - before
        );
    }
    let DmnCounters { npcs, awake, bytes } = counters(world);
    assert_eq!((npcs, awake), (60_000, 60_000));
    assert!((bytes as f64 / (held() - before) as f64 - 1.0).abs() < 0.01);
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn a_memory_stays_bounded_over_a_million_events() {
    let world = create(c"");
    let (mut npc, mut actions, mut count) = (DmnNpc::default(), [DmnAction::default(); 7], 0);
    ok!(dmn_npc_create(world, 1, null(), &mut npc));
    ok!(dmn_world_actions(world, actions.as_mut_ptr(), 7, &mut count));
    let before = held();
    for event in 0..1_000_000_u64 {
        let source = DmnSource { actor: 2 + event, has_position: 1, ..Default::default() };
        ok!(dmn_npc_feed_action(world, npc, actions[event as usize % 7], 1.0, &source));
    }
    assert!(held() - before < 8192, "{}", held() - before);
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn reserved_npcs_and_memories_need_no_more() {
    let world = create(c"");
    let (mut npcs, mut theft) = ([DmnNpc::default(); 700], DmnAction::default());
    ok!(dmn_action_find(world, c"steal_item".as_ptr(), &mut theft));
    ok!(dmn_world_reserve(world, null(), 700));
    ok!(dmn_world_reserve_memories(world, null(), 700));
    let thieves = [900, 901].map(|actor| DmnSource { actor, has_position: 1, ..Default::default() });
    ok!(dmn_world_set_actors(world, thieves.as_ptr(), 2, null_mut()));
    let before = allocations();
    for (npc, id) in npcs.iter_mut().zip(1..) {
        ok!(dmn_npc_create(world, id, null(), npc));
        thieves.iter().for_each(|thief| ok!(dmn_npc_feed_action(world, *npc, theft, 1.0, thief)));
    }
    assert_eq!(allocations() - before, 0);
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}
