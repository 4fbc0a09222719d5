//! What a world holds, reserves and gives back.

use crate::*;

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

const CAST: &CStr = cr#"
    [archetypes.guard]
    tree = "patrol"
    goals = { catch_thief = 0.8, be_paid = 0.3 }
    memory.capacity = 40
    [archetypes.baker]
    [trees]
    patrol.root = { repeat = "forever", child = "round" }
    patrol.round = { cooldown = 5, child.sequence = [{ say = ["a", "b"] }, { task = "walk" }] }
    chat.root.task = "listen"
"#;

fn create_npcs(world: DmnWorld, archetype: &CStr, npcs: &mut [DmnNpc]) -> DmnStatus {
    unsafe {
        dmn_world_create_npcs(
            world,
            archetype.as_ptr(),
            null(),
            npcs.as_mut_ptr(),
            npcs.len() as u32,
            null_mut(),
        )
    }
}

/// What a game does to its NPCs over time.
#[derive(Default)]
struct Life {
    world: DmnWorld,
    attack: DmnAction,
    goal: DmnGoal,
    chat: DmnTree,
}

impl Life {
    fn in_world(world: DmnWorld) -> Self {
        let mut life = Self { world, ..Self::default() };
        ok!(dmn_action_find(world, c"attack".as_ptr(), &mut life.attack));
        ok!(dmn_goal_define(world, c"eat".as_ptr(), &mut life.goal));
        ok!(dmn_tree_find(world, c"chat".as_ptr(), &mut life.chat));
        let enemies: Vec<_> =
            (1..=60).map(|actor| DmnSource { actor, has_position: 1, ..Default::default() }).collect();
        ok!(dmn_world_set_actors(world, enemies.as_ptr(), 60, null_mut()));
        life
    }

    /// Fills an NPC's memory and relationships, and gives it likings, a goal and a pushed tree.
    fn live(&self, npc: DmnNpc) {
        let Self { world, attack, goal, chat } = *self;
        for actor in 1..=60 {
            ok!(dmn_npc_feed_action(world, npc, attack, 1.0, &DmnSource { actor, ..Default::default() }));
        }
        for other in 1..=8 {
            assert_eq!(dmn_npc_set_liking(world, npc, npc.bits.wrapping_mul(16) + other, 0.5), DMN_OK);
        }
        let statuses = [
            dmn_npc_set_goal(world, npc, goal, 0.5, 0),
            dmn_npc_tick_tree(world, npc),
            dmn_npc_push_tree(world, npc, chat, 0),
            dmn_npc_tick_tree(world, npc),
        ];
        assert_eq!(statuses, [DMN_OK; 4]);
    }
}

#[test]
fn reservations_add_up_and_cover_goals_likings_relationships_and_trees() {
    let (world, mut npcs) = (create(CAST), [DmnNpc::default(); 1200]);
    let (life, orders) = (Life::in_world(world), [c"guard", c"baker", c"guard", c"default"]);
    for archetype in orders {
        ok!(dmn_world_reserve(world, archetype.as_ptr(), 300));
        ok!(dmn_world_reserve_memories(world, archetype.as_ptr(), 300));
    }
    let before = allocations();
    for (archetype, npcs) in orders.into_iter().zip(npcs.chunks_mut(300)) {
        assert_eq!(create_npcs(world, archetype, npcs), DMN_OK);
    }
    npcs.into_iter().for_each(|npc| life.live(npc));
    assert_eq!((allocations() - before, dmn_world_destroy(world)), (0, DMN_OK));
}

#[test]
fn a_reservation_outlasts_other_npcs_and_a_reload() {
    let (world, mut npcs) = (create(CAST), [DmnNpc::default(); 600]);
    ok!(dmn_world_reserve(world, c"guard".as_ptr(), 600));
    assert_eq!(create_npcs(world, c"baker", &mut npcs), DMN_OK);
    ok!(dmn_world_reload_config(world, CAST.as_ptr(), null_mut()));
    let before = held();
    assert_eq!(create_npcs(world, c"guard", &mut npcs), DMN_OK);
    assert!(held() - before < 100, "{}", held() - before);
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn the_chunks_that_one_archetype_has_left_serve_the_next() {
    let (world, mut npcs) =
        (create(c"archetypes = { a = {}, b = {}, c = {} }"), vec![DmnNpc::default(); 5000]);
    let [first, .., last] = [c"default", c"a", c"b", c"c"].map(|archetype| {
        assert_eq!(create_npcs(world, archetype, &mut npcs), DMN_OK);
        ok!(dmn_world_destroy_npcs(world, npcs.as_ptr(), 5000, null_mut()));
        held()
    });
    assert!(last - first < 2000, "{first} and then {last}");
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn the_counters_follow_the_allocator_through_every_kind_of_growth() {
    let (world, mut npcs) = (create(CAST), [DmnNpc::default(); 300]);
    let life = Life::in_world(world);
    let name = |number: usize| std::ffi::CString::new(format!("the_name_of_quest_{number}")).unwrap();
    let counted = |what: &str, margin: f64, grow: &mut dyn FnMut()| {
        let (real, told) = (held(), counters(world).bytes);
        grow();
        let (real, told) = ((held() - real) as f64, counters(world).bytes as f64 - told as f64);
        assert!(real > 1000.0 && (told / real - 1.0).abs() <= margin, "{what}: {told} counted of {real}");
    };
    counted("NPCs", 0.001, &mut || assert_eq!(create_npcs(world, c"guard", &mut npcs), DMN_OK));
    counted("lives", 0.001, &mut || npcs.into_iter().for_each(|npc| life.live(npc)));
    counted("reserved NPCs", 0.001, &mut || ok!(dmn_world_reserve(world, c"guard".as_ptr(), 500)));
    counted("reserved memories", 0.001, &mut || ok!(dmn_world_reserve_memories(world, null(), 100)));
    counted("rigs", 0.01, &mut || (0..20).for_each(|_| _ = bust(world)));
    counted("blackboards", 0.01, &mut || {
        (0..1500).for_each(|number| {
            ok!(dmn_npc_set_blackboard(world, npcs[number % 300], name(number).as_ptr(), 1.0))
        });
    });
    counted("goals' names", 0.1, &mut || {
        (0..2000)
            .for_each(|number| ok!(dmn_goal_define(world, name(number).as_ptr(), &mut DmnGoal::default())));
    });
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

/// The allocator refuses at a different point under each cap. Any infallible allocation there would abort.
#[test]
fn under_a_cap_reserving_and_creating_in_bulk_give_out_of_memory() {
    let mut npcs = [DmnNpc::default(); 600];
    for call in 0..3 {
        let mut statuses = Vec::new();
        for room in (0..60).map(|step| 1.32_f64.powi(step) as isize) {
            let world = create(CAST);
            CAP.set(held() + room);
            let status = match call {
                0 => unsafe { dmn_world_reserve(world, c"guard".as_ptr(), 600) },
                1 => unsafe { dmn_world_reserve_memories(world, c"guard".as_ptr(), 600) },
                _ => create_npcs(world, c"guard", &mut npcs),
            };
            CAP.set(isize::MAX);
            statuses.push(status);
            assert_eq!(counters(world).npcs, if (call, status) == (2, DMN_OK) { 600 } else { 0 });
            assert_eq!([create_npcs(world, c"guard", &mut npcs[..3]), dmn_world_destroy(world)], [DMN_OK; 2]);
        }
        statuses.dedup();
        assert_eq!(statuses, [DMN_OUT_OF_MEMORY, DMN_OK]);
    }
}
