//! Saving and loading under a cap on memory. An allocation that cannot be refused would abort these tests.

use demeanor::math::Vec3;
use demeanor::world::save::envelope::Kind;
use demeanor::world::{Body, Id, Result, Source, Status, Town, World};

use crate::allocator::capped;
use crate::refusals::{load, saves_of_all_versions};
use crate::village::*;

/// Raises the cap by `step` until `work` succeeds. Until then it must be refused, and change nothing.
fn with_more_and_more_memory(world: &mut World, step: usize, work: impl Fn(&mut World) -> Result) {
    let state = |world: &World| {
        let name = world.find_goal("quest_1").is_ok();
        (world.state_hash(), world.epoch(), world.npcs().collect::<Vec<_>>(), world.report().to_vec(), name)
    };
    let before = state(world);
    for cap in (0..).step_by(step) {
        match capped(cap, || work(world)) {
            Ok(()) => return assert!(cap > 0, "it needs no memory"),
            Err(error) => assert_eq!((error.status, &state(world)), (Status::OutOfMemory, &before), "{cap}"),
        }
    }
}

/// Gives an NPC one more entry in each of its lists and maps.
fn enrich(world: &mut World, id: Id, number: u64) -> Result {
    let (npc, name, other) = (npc(world, id), format!("quest_{number}"), 1_000_000 + number);
    let (goal, threaten) = (world.define_goal(&name)?, world.find_action("threaten")?);
    world.set_goal(npc, goal, 0.5, false)?;
    world.set_liking(npc, other, Some(0.5))?;
    world.set_blackboard(npc, &name, 1.0)?;
    world.feed_action(npc, threaten, 1.0, Source::actor(other))
}

/// The village, with guards who each have some of everything, and as many entries in the world's own lists.
fn city() -> Result<World> {
    let mut world = village();
    let watch = world.find_faction("watch")?;
    for id in 1000..2500 {
        let npc = world.create_npc(id, Some("guard"))?;
        world.set_body(npc, &Body { position: Vec3::new(id as f32, 0.0, 0.0), ..Body::default() })?;
        enrich(&mut world, id, id - 999)?;
        world.tick(npc)?;
        world.set_actor_faction(id + 10_000, watch)?;
        Town(&mut world).set_name(id, &"name".repeat(50))?;
        Town(&mut world).set_disguise(id, id + 20_000)?;
        Town(&mut world).set_standing(watch, id, 0.5)?;
    }
    Ok(world)
}

/// The save of an NPC whose maps take far more memory than one test for headroom covers.
fn hoarder() -> Result<Vec<u8>> {
    let mut world = village();
    (1..4000).try_for_each(|number| enrich(&mut world, MERCHANT, number))?;
    world.save_npc(npc(&world, MERCHANT))
}

#[test]
fn a_load_of_either_kind_and_version_is_refused_or_succeeds_under_any_cap() {
    for (kind, save) in saves_of_all_versions() {
        with_more_and_more_memory(&mut empty(CONFIG), 997, |world| load(world, kind, &save));
    }
}

#[test]
fn a_large_world_is_refused_or_loads_whole() {
    let city = city().unwrap();
    let (save, mut world) = (city.save().unwrap(), village());
    with_more_and_more_memory(&mut world, 61_001, |world| load(world, Kind::World, &save));
    assert_eq!(world.state_hash(), city.state_hash());
}

#[test]
fn a_load_that_aborts_every_tree_is_refused_or_succeeds() {
    let (save, mut world) = (city().unwrap().save().unwrap(), empty(""));
    with_more_and_more_memory(&mut world, 61_001, |world| load(world, Kind::World, &save));
    assert!(world.report().iter().any(|line| line.contains("NPCs whose run was aborted")));
}

#[test]
fn a_reconciled_load_is_refused_or_succeeds() {
    let mut world = city().unwrap();
    poll(&mut world);
    (1000..1050).for_each(|id| world.set_trace(npc(&world, id), 64).unwrap());
    let save = world.save().unwrap();
    with_more_and_more_memory(&mut world, 101_001, |world| world.load_reconciled(&save).map(drop));
}

#[test]
fn a_large_npc_is_refused_or_loads_whole() {
    let (save, mut world) = (hoarder().unwrap(), empty(CONFIG));
    with_more_and_more_memory(&mut world, 31_001, |world| load(world, Kind::Npc, &save));
    assert_eq!(world.goals(npc(&world, MERCHANT)).unwrap().len(), 4000);
}

#[test]
fn a_save_and_the_hash_are_refused_or_succeed() {
    let mut world = city().unwrap();
    with_more_and_more_memory(&mut world, 20_001, |world| world.save().map(drop));
    with_more_and_more_memory(&mut world, 1001, |world| world.state_hash().map(drop));
    with_more_and_more_memory(&mut world, 17, |world| world.save_npc(npc(world, 1000)).map(drop));
}
