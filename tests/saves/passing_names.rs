//! Names of goals and on blackboards that come and go must not pile up, in memory or in saves.

use std::ops::Range;

use demeanor::world::{GoalHandle, Status, World};

use crate::allocator::measured;
use crate::village::*;

/// Gives the peasant a new goal for each number, and takes it away again.
fn run_quests(world: &mut World, numbers: Range<u32>) {
    let peasant = npc(world, PEASANT);
    for number in numbers {
        let goal = world.define_goal(&format!("quest_{number}")).unwrap();
        world.set_goal(peasant, goal, 0.5, false).and(world.remove_goal(peasant, goal)).unwrap();
    }
}

fn size(world: &World) -> usize {
    world.save().unwrap().len()
}

#[test]
fn the_names_of_ended_goals_take_bounded_memory_and_a_bounded_part_of_a_save() {
    let mut world = village();
    let fresh = world.save().unwrap();
    let held = measured(|| run_quests(&mut world, 0..100_000)).1.held;
    assert!(held < 1 << 20, "{held}");
    assert!(size(&world) < fresh.len() + 256 * 13);
    world.load(&fresh).unwrap();
    assert!(size(&world) < fresh.len() + 8);
}

#[test]
fn goals_that_end_with_their_npc_or_with_a_load_are_forgotten_too() {
    let fresh = village().save().unwrap();
    let endings: [&dyn Fn(&mut World); 2] = [
        &|world| world.destroy_npc(npc(world, PEASANT)).and(world.define_goal("next")).map(drop).unwrap(),
        &|world| world.load(&fresh).map(drop).unwrap(),
    ];
    for end in endings {
        let mut world = village();
        let live = || {
            for number in 0..50_000 {
                let goal = world.define_goal(&format!("quest_{number}")).unwrap();
                world.set_goal(npc(&world, PEASANT), goal, 0.5, false).unwrap();
            }
            end(&mut world);
            world.load(&fresh).unwrap();
        };
        let held = measured(live).1.held;
        assert!(held < 1 << 20, "{held}");
    }
}

#[test]
fn a_goal_that_is_held_unused_an_archetypes_or_recent_keeps_its_handle() {
    let mut world = village();
    let [held, unused, profit, old] =
        ["held", "unused", "profit", "old"].map(|name| world.define_goal(name).unwrap());
    world.set_goal(npc(&world, WALKER), held, 1.0, false).unwrap();
    world.set_goal(npc(&world, MERCHANT), old, 1.0, false).unwrap();
    world.destroy_npc(npc(&world, MERCHANT)).unwrap();
    run_quests(&mut world, 0..50_000);
    let names = [held, unused, profit].map(|goal| world.goal_name(goal));
    assert_eq!(names, [Ok("held"), Ok("unused"), Ok("profit")]);
    assert!((50_000 - 4096..50_000).all(|number| world.find_goal(&format!("quest_{number}")).is_ok()));

    assert_eq!(world.goal_name(old).unwrap_err().status, Status::InvalidGoal);
    assert_eq!(world.define_goal("old"), Ok(old));
}

#[test]
fn a_goal_that_ended_lately_is_known_to_a_world_that_loads_the_save_and_to_the_next() {
    let mut world = village();
    run_quests(&mut world, 0..1000);
    let next = loaded(CONFIG, &loaded(CONFIG, &world.save().unwrap()).save().unwrap());
    let find = |world: &World, number| world.find_goal(&format!("quest_{number}")).ok();
    assert!(
        (1000 - 256..1000)
            .all(|number| find(&next, number).is_some_and(|goal| Some(goal) == find(&world, number)))
    );
}

/// Two names whose hashes collide.
fn colliding_names() -> [String; 2] {
    let mut seen = std::collections::HashMap::new();
    let mut names = (0..).map(|number| format!("n{number}"));
    let other =
        |name: String| Some([seen.insert(demeanor::math::mix_text(0, &name) as u32, name.clone())?, name]);
    names.find_map(other).unwrap()
}

#[test]
fn names_that_collide_keep_their_handles_and_give_one_hash_in_either_order() {
    let [first, second] = colliding_names();
    let with = |names: [&str; 2]| {
        let mut world = village();
        let goals: [GoalHandle; 2] = names.map(|name| world.define_goal(name).unwrap());
        goals.iter().for_each(|&goal| world.set_goal(npc(&world, WALKER), goal, 1.0, false).unwrap());
        (world, goals)
    };
    let (mut world, [ended, held]) = with([&first, &second]);
    assert_eq!(world.state_hash(), with([&second, &first]).0.state_hash());
    world.remove_goal(npc(&world, WALKER), ended).unwrap();
    run_quests(&mut world, 0..20_000);
    assert_eq!(world.define_goal(&second), Ok(held));
}

#[test]
fn a_name_that_is_set_back_to_0_leaves_the_blackboard_the_save_and_the_hash() {
    let mut world = village();
    let (merchant, hash, fresh) = (npc(&world, MERCHANT), world.state_hash(), size(&world));
    let flag = |number| {
        let name = format!("quest_{number}");
        world.set_blackboard(merchant, &name, 1.0).and(world.set_blackboard(merchant, &name, 0.0)).unwrap();
    };
    let held = measured(|| (0..20_000).for_each(flag)).1.held;
    assert!(held < 8192, "{held}");
    assert_eq!((world.state_hash(), world.blackboard(merchant, "purse")), (hash, Ok(12.5)));
    assert!(size(&world) < fresh + 8);
}

#[test]
fn a_full_blackboard_has_room_again_once_a_name_is_set_to_0() {
    let mut world = village();
    let peasant = npc(&world, PEASANT);
    (0..4096).for_each(|number| world.set_blackboard(peasant, &format!("n{number}"), 1.0).unwrap());
    assert_eq!(world.set_blackboard(peasant, "more", 1.0).unwrap_err().status, Status::LimitReached);
    assert_eq!(
        world.set_blackboard(peasant, "n0", 0.0).and(world.set_blackboard(peasant, "more", 1.0)),
        Ok(())
    );
    assert_eq!(world.set_blackboard(peasant, "n0", 1.0).unwrap_err().status, Status::LimitReached);
}
