//! What holds over random games. The seed is fixed, so every run plays the same ones.

use demeanor::math::Backend;
use demeanor::world::save::inspect;
use demeanor::world::{Area, Status, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::dice::Dice;
use crate::game::Game;
use crate::random_trees::forest;

const CALLS: usize = 250;

/// Gives `test` a maker of like games, and dice of its own. PROPTEST_CASES overrides `cases`.
fn for_all(cases: u32, test: impl Fn(&dyn Fn() -> Game, &mut Dice)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&(any::<u64>(), forest(), forest()), |(seed, trees, others)| {
        let patched = [&*others[0], &trees[1], &trees[2]].concat();
        test(&|| Game::new(seed, [&trees.concat(), &patched]), &mut Dice::new(!seed));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// A failure shows where the two saves first differ.
#[track_caller]
fn assert_same_state(left: &World, right: &World) {
    if left.state_hash() != right.state_hash() {
        let [left, right] = [left, right].map(|world| inspect(&world.save().unwrap()).unwrap());
        let [left, right] = [&left, &right].map(|json| json.lines().collect::<Vec<_>>());
        let line = left.iter().zip(&right).position(|(left, right)| left != right).unwrap();
        panic!("the states differ: {:#?} against {}", &left[line.saturating_sub(12)..=line], right[line]);
    }
}

#[test]
fn a_game_that_is_saved_and_loaded_goes_on_bit_for_bit() {
    for_all(60, |game, dice| {
        let (mut steady, mut interrupted) = (game(), game());
        for _ in 0..CALLS {
            assert_eq!(steady.call(), interrupted.call());
            if dice.one_in(6) {
                interrupted.restart();
            }
            assert_same_state(&steady.world, &interrupted.world);
            if dice.one_in(8) {
                let most = dice.pick(&[1, 5, usize::MAX]);
                assert_eq!(steady.poll(most), interrupted.poll(most));
            }
            if dice.one_in(40) {
                assert_eq!(steady.readings(), interrupted.readings());
            }
        }
        assert_eq!(steady.readings(), interrupted.readings());
        assert_eq!(steady.poll(usize::MAX), interrupted.poll(usize::MAX));
    });
}

#[test]
fn any_npc_can_move_to_a_world_of_any_age_which_can_then_be_saved() {
    for_all(40, |game, dice| {
        let mut game = game();
        for _ in 0..CALLS {
            assert_ne!(game.call(), Err(Status::DamagedSave));
        }
        let mut other = game.new_world();
        other.skip(dice.pick(&[0.0, 10.0, 1e12])).unwrap();
        for (npc, id) in game.world.npcs() {
            let moved = other.load_npc(&game.world.save_npc(npc).unwrap()).unwrap();
            assert_eq!(
                (other.npc_id(moved), other.personality(moved)),
                (Ok(id), game.world.personality(npc))
            );
        }
        let mut copy = game.new_world();
        copy.load(&other.save().unwrap()).unwrap();
        other.step(0.1).and(copy.step(0.1)).unwrap();
        assert_same_state(&other, &copy);
    });
}

#[test]
fn the_state_hash_is_the_same_on_every_backend() {
    for_all(40, |game, _| {
        let on = |backend| {
            let mut game = game();
            game.world.set_backend(backend);
            game
        };
        let (mut first, mut games) = (game(), Backend::available().map(on).collect::<Vec<_>>());
        for _ in 0..CALLS {
            let status = first.call();
            for game in &mut games {
                assert_eq!(game.call(), status);
                assert_same_state(&first.world, &game.world);
            }
        }
    });
}

#[test]
fn queries_polling_tracing_and_saving_leave_the_state_hash_alone() {
    for_all(12, |game, dice| {
        let (mut unwatched, mut watched) = (game(), game());
        for call in 0..CALLS {
            assert_eq!(unwatched.call(), watched.call());
            let world = &mut watched.world;
            for (npc, _) in world.npcs().collect::<Vec<_>>() {
                world.set_trace(npc, dice.pick(&[0, 1, 8])).unwrap();
                world.trace(npc).and(world.save_npc(npc)).unwrap();
            }
            world.npcs_in_area(&Area { center: dice.place(), radius: 5.0, falloff: 0.0 }).map(drop).unwrap();
            world.reserve(None, 3).and(world.reserve_memories(None, 1)).unwrap();
            while world.poll_event().is_some() {}
            if call % 10 == 0 {
                watched.readings();
                watched.world.save().unwrap();
            }
            assert_same_state(&unwatched.world, &watched.world);
        }
    });
}
