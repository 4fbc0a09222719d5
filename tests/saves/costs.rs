//! The work that a save, a load and the step after it do, in allocations and in NPCs awake.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::world::save::Saver;
use demeanor::world::{Body, Source, World};

use crate::allocator::measured;
use crate::village::*;

#[test]
fn a_load_allocates_the_same_whatever_else_the_config_holds() {
    let lines = (0..500)
        .map(|n| format!("trees.t{n}.root = {{ say = 'Line {n}' }}\nactions.a{n}.emotions.joy = 1\n"));
    let usage = |config: &str| {
        let mut world = empty(config);
        (1..=20).for_each(|id| world.create_npc(id, None).map(drop).unwrap());
        let save = world.save().unwrap();
        // The first load makes some room in the tables of names.
        world.load(&save).unwrap();
        measured(|| world.load(&save).unwrap()).1
    };
    assert_eq!(usage(&lines.collect::<String>()), usage(""));
}

#[test]
fn measuring_and_writing_a_save_allocate_nothing_for_its_npcs() {
    let usage = |guards: u64| {
        let mut world = village();
        let (threaten, profit) = (world.find_action("threaten").unwrap(), world.find_goal("profit").unwrap());
        for id in 1000..1000 + guards {
            let npc = world.create_npc(id, Some("guard")).unwrap();
            world.feed_action(npc, threaten, 1.0, Source::actor(PLAYER)).unwrap();
            world.set_goal(npc, profit, 1.0, false).and(world.tick(npc)).unwrap();
            world.push_tree(npc, world.find_tree("shop").unwrap(), PLAYER).unwrap();
        }
        let (saver, measuring) = measured(|| Saver::of_world(&world).unwrap());
        let mut save = vec![0; saver.size()];
        assert_eq!(measured(|| saver.write(&mut save)).1.allocations, 0);
        assert_eq!(loaded(CONFIG, &save).state_hash(), world.state_hash());
        measuring
    };
    assert_eq!(usage(500), usage(1));
}

/// 300 NPCs with bodies, of whom every tenth is afraid.
fn mostly_calm() -> World {
    let mut world = empty("");
    for id in 1..=300 {
        let npc = world.create_npc(id, None).unwrap();
        world.set_body(npc, &Body { position: Vec3::new(id as f32, 0.0, 0.0), ..Body::default() }).unwrap();
        if id % 10 == 0 {
            world.feel(npc, Emotion::Fear, 0.9, Source::actor(1)).unwrap();
        }
    }
    world.step(0.1).unwrap();
    world
}

#[test]
fn a_load_wakes_only_those_who_were_awake() {
    let mut world = mostly_calm();
    let save = world.save().unwrap();
    assert_eq!((world.awake_count(), loaded("", &save).awake_count()), (30, 30));
    assert_eq!(loaded("archetypes.default.chemistry.intensify = 2", &save).awake_count(), 30);
    world.load_reconciled(&save).unwrap();
    assert_eq!(world.awake_count(), 30);
}

#[test]
fn an_npc_that_was_at_rest_streams_in_at_rest() {
    let (world, mut later) = (mostly_calm(), empty(""));
    later.skip(1.0).unwrap();
    for (npc, _) in world.npcs() {
        later.load_npc(&world.save_npc(npc).unwrap()).unwrap();
    }
    assert_eq!(later.awake_count(), 30);
}
