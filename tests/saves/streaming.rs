//! One NPC out of a world, and back in.

use demeanor::affect::Emotion;
use demeanor::world::{Area, Id, Status, TreeState, World};

use crate::game::readings;
use crate::village::*;

fn stream_out(world: &mut World, id: Id) -> Vec<u8> {
    let save = world.save_npc(npc(world, id)).unwrap();
    world.destroy_npc(npc(world, id)).unwrap();
    poll(world);
    save
}

fn aged(seconds: f64) -> World {
    let mut world = empty(CONFIG);
    world.skip(seconds).unwrap();
    world
}

#[track_caller]
fn assert_same_merchant(left: &World, right: &World) {
    let values = |world: &World| {
        let merchant = npc(world, MERCHANT);
        [
            world.emotions(merchant).unwrap()[Emotion::Fear],
            world.feeling(merchant).unwrap().magnitude,
            world.mood(merchant).unwrap().point.x,
            world.attitude(merchant, PLAYER).unwrap(),
            world.memories(merchant).unwrap()[0].age_seconds as f32,
        ]
    };
    values(left).into_iter().zip(values(right)).for_each(|(left, right)| assert_near(left, right, 1e-4));
}

#[test]
fn an_npc_comes_back_as_it_was_with_a_new_handle() {
    let mut world = village();
    let old = npc(&world, MERCHANT);
    let (before, save) = (readings(&world, old), stream_out(&mut world, MERCHANT));
    let new = world.load_npc(&save).unwrap();
    assert_eq!(readings(&world, new), before);
    assert_eq!(world.npc_id(old).unwrap_err().status, Status::InvalidNpc);
    let around = Area { radius: 1.6, ..Area::default() };
    assert_eq!(world.npcs_in_area(&around).unwrap().collect::<Vec<_>>(), [(new, MERCHANT)]);
}

#[test]
fn the_time_that_it_was_away_has_passed_for_it() {
    for seconds in [15.0, 86_400.0] {
        let (mut stayed, mut world) = (village(), village());
        let save = stream_out(&mut world, MERCHANT);
        stayed.skip(seconds).and(world.skip(seconds)).unwrap();
        let mut ahead = aged(world.time());
        world.load_npc(&save).and(ahead.load_npc(&save)).unwrap();
        assert_same_merchant(&world, &stayed);
        assert_same_merchant(&ahead, &stayed);
    }
}

#[test]
fn in_a_world_whose_clock_is_behind_it_goes_on_from_where_it_was() {
    let (mut stayed, mut behind) = (village(), aged(3.0));
    behind.load_npc(&stream_out(&mut village(), MERCHANT)).unwrap();
    assert_same_merchant(&behind, &stayed);
    stayed.skip(15.0).and(behind.skip(15.0)).unwrap();
    assert_same_merchant(&behind, &stayed);
}

#[test]
fn a_wait_keeps_what_was_left_of_it_in_a_world_that_is_behind() {
    let mut world = aged(0.0);
    world.load_npc(&stream_out(&mut village(), WAITER)).and(world.skip(8.5)).unwrap();
    assert_eq!(tick(&mut world, WAITER), [""; 0]);
    world.skip(0.5).unwrap();
    assert_eq!(tick(&mut world, WAITER), ["3 starts walk #1"]);
}

#[test]
fn a_cooldown_keeps_what_was_left_of_it_in_a_world_that_is_behind() {
    let mut world = aged(0.0);
    let merchant = world.load_npc(&stream_out(&mut village(), MERCHANT)).unwrap();
    for (seconds, state) in [(58.5, TreeState::Failed), (0.5, TreeState::Running)] {
        world.skip(seconds).and(world.start_tree(merchant, world.find_tree("shop").unwrap(), 0)).unwrap();
        assert_eq!(world.tick(merchant), Ok(state));
    }
}

#[test]
fn its_open_request_starts_again_with_a_new_ticket() {
    let mut world = village();
    let save = stream_out(&mut world, WALKER);
    let walker = world.load_npc(&save).unwrap();
    assert_eq!(poll(&mut world), ["2 starts walk #4"]);
    assert_eq!(world.report_task(walker, TASK_TICKET, true).unwrap_err().status, Status::InvalidTicket);
    assert_eq!(world.report_task(walker, 4, true), Ok(()));
}

#[test]
fn a_request_of_a_changed_tree_is_not_aborted_a_second_time() {
    let mut world = village();
    let save = stream_out(&mut world, WALKER);
    world.reload(&patched(&[("\"walk\"", "\"march\"")])).unwrap();
    poll(&mut world);
    world.load_npc(&save).unwrap();
    assert_eq!(world.report(), ["tree \"patrol\" is not as it was; NPCs whose run was aborted: 1"]);
    assert_eq!(tick(&mut world, WALKER), ["2 aborted", "2 starts march #4"]);
}

#[test]
fn it_is_refused_while_its_id_is_taken() {
    let mut world = village();
    let (save, hash) = (world.save_npc(npc(&world, MERCHANT)).unwrap(), world.state_hash());
    assert_eq!(world.load_npc(&save).unwrap_err().status, Status::DuplicateId);
    assert_eq!(world.state_hash(), hash);
}
