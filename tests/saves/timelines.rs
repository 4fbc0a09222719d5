//! What a load does to the world that takes it.

use demeanor::affect::Emotion;
use demeanor::world::{Source, Status};

use crate::village::*;

#[test]
fn a_load_restores_the_saved_handles_and_voids_all_others() {
    let mut world = village();
    let (save, merchant) = (world.save().unwrap(), npc(&world, MERCHANT));
    world.destroy_npc(merchant).unwrap();
    let later = [MERCHANT, 8, 9].map(|id| world.create_npc(id, None).unwrap());

    world.load(&save).unwrap();
    assert_eq!(world.npc_archetype(merchant), Ok("merchant"));
    [8, 9].into_iter().for_each(|id| world.create_npc(id, None).map(drop).unwrap());
    assert_eq!(later.map(|npc| world.npc_id(npc).unwrap_err().status), [Status::InvalidNpc; 3]);
}

#[test]
fn each_load_of_a_world_raises_the_epoch() {
    let (village, mut world) = (village(), empty(CONFIG));
    world.load_npc(&village.save_npc(npc(&village, PEASANT)).unwrap()).unwrap();
    world.reload(CONFIG).and(world.save()).unwrap();
    for epoch in 0..3 {
        assert_eq!(world.epoch(), epoch);
        assert_eq!(world.load(&village.save().unwrap()), Ok(0));
    }
}

#[test]
fn handles_for_names_keep_their_meaning_across_a_load() {
    let (mut village, mut world) = (village(), empty(CONFIG));
    let (theirs, ours) = (village.define_goal("marry").unwrap(), world.define_goal("sleep").unwrap());
    let action = world.find_action("threaten").unwrap();
    world.load(&village.save().unwrap()).unwrap();
    let names = [world.goal_name(theirs), world.goal_name(ours), world.action_name(action)];
    assert_eq!(names, [Ok("marry"), Ok("sleep"), Ok("threaten")]);
}

#[test]
fn a_load_drops_the_events_of_the_abandoned_timeline() {
    let mut world = quiet_village();
    let save = world.save().unwrap();
    world.stop_tree(npc(&world, MERCHANT)).unwrap();
    world.load(&save).unwrap();
    assert_eq!(world.poll_event(), None);
}

#[test]
fn an_npc_that_is_one_step_from_rest_still_gets_that_step() {
    let mut world = empty("");
    let npc = world.create_npc(1, None).unwrap();
    world.set_npc_expression_scale(npc, 0.0).unwrap();
    world.perceive(npc, 0.5, 0.5, Source::NONE).and(world.step(0.1)).unwrap();
    world.perceive(npc, 0.0, 0.0, Source::NONE).unwrap();

    let mut copy = loaded("", &world.save().unwrap());
    world.step(0.1).and(copy.step(0.1)).unwrap();
    assert_eq!(world.state_hash(), copy.state_hash());
}

#[test]
fn the_state_hash_tells_small_differences_apart() {
    let changes: [fn(&mut demeanor::world::World) -> demeanor::world::Result; 7] = [
        |_| Ok(()),
        |world| world.step(1e-6),
        |world| world.feel(npc(world, WAITER), Emotion::Joy, 0.02, Source::NONE),
        |world| world.forget(npc(world, WAITER), PLAYER),
        |world| world.set_blackboard(npc(world, MERCHANT), "purse", 12.500_000_001),
        |world| world.choose(npc(world, MERCHANT), DIALOGUE_TICKET, 0),
        |world| world.set_actor(Source::actor(PLAYER)),
    ];
    let hashes = changes.map(|change| {
        let mut world = village();
        change(&mut world).and(world.state_hash()).unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), changes.len());
}
