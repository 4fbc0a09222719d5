//! The step in parts.

use demeanor::world::{Guarded, Status};

use crate::*;

/// Runs a panic among NPCs of whom some watch others, and returns every reading and every event.
fn panic_with(step: impl Fn(&mut World, usize)) -> (Vec<String>, Vec<String>) {
    let mut crowd = Crowd::new(PANIC, &scattered(3000, 60.0));
    (0..3000).step_by(9).for_each(|index| {
        crowd.world.perceive(crowd.npcs[index], 0.5, 0.3, Source::actor(index as Id / 2 + 1)).unwrap()
    });
    crowd.blast(6.0);
    let mut events = Vec::new();
    for frame in 0..150 {
        crowd.put(frame, at(frame as f32 / 10.0));
        step(&mut crowd.world, frame);
        events.extend(
            std::iter::from_fn(|| crowd.world.poll_event())
                .map(|event| format!("{} {:?}", event.id, event.what)),
        );
    }
    (crowd.state(), events)
}

/// Short frames, then long ones in which people come to rest, and now and then a pause.
fn seconds(frame: usize) -> f32 {
    if frame % 17 == 3 { 0.0 } else { [FRAME, 0.1, 1.5][frame / 50] }
}

#[test]
fn any_number_of_workers_and_any_order_of_parts_give_the_same_bits() {
    let expected = panic_with(|world, frame| world.step(seconds(frame)).unwrap());
    assert!(expected.1.len() > 3000);
    for (workers, count) in [(1, 1), (1, 5), (2, 2), (2, 9), (7, 7), (7, 40)] {
        let split = panic_with(|world, frame| {
            world.begin_step(seconds(frame), count).unwrap();
            let mut order: Vec<usize> = (0..count).collect();
            order.sort_by_key(|&part| mix_bits(part as u64, frame as u64));
            let parts = &world.parts();
            std::thread::scope(|scope| {
                for share in order.chunks(count.div_ceil(workers)) {
                    scope.spawn(move || share.iter().for_each(|&part| parts.run(part).unwrap()));
                }
            });
            world.end_step().unwrap();
        });
        assert!(split == expected, "{workers} workers, {count} parts");
    }
}

#[test]
fn a_part_run_twice_left_out_or_racing_the_end_changes_nothing() {
    let expected = panic_with(|world, frame| world.step(seconds(frame)).unwrap());
    let careless = panic_with(|world, frame| {
        world.begin_step(seconds(frame), 6).unwrap();
        let parts = world.parts();
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| {
                    for part in [0, 2, 0, 5] {
                        assert!(matches!(
                            parts.run(part).map_err(|error| error.status),
                            Ok(()) | Err(Status::NoStep)
                        ));
                    }
                });
            }
            world.end_step().unwrap();
        });
    });
    assert!(careless == expected);
}

#[test]
fn other_calls_are_busy_until_the_step_ends() {
    let Crowd { world, npcs } = Crowd::new("", &[at(0.0)]);
    let parts = world.parts();
    let mut guarded = Guarded::new(world);
    assert_eq!(guarded.call_in_step(World::end_step), Err(Status::NoStep));
    assert_eq!(guarded.call(|world| world.begin_step(FRAME, 0)), Err(Status::OutOfRange));
    guarded.call(|world| world.begin_step(FRAME, 2)).unwrap();

    assert_eq!(guarded.call(|world| world.destroy_npc(npcs[0])), Err(Status::Busy));
    assert_eq!(guarded.call(|world| world.begin_step(FRAME, 2)), Err(Status::Busy));
    assert_eq!(parts.run(2).unwrap_err().status, Status::OutOfRange);
    guarded.call_in_step(World::end_step).unwrap();
    assert_eq!(parts.run(0).unwrap_err().status, Status::NoStep);
    assert_eq!(guarded.call(|world| Ok((world.time(), world.npc_count()))), Ok((FRAME.into(), 1)));
}

#[test]
fn parts_outlive_a_world_that_is_destroyed_under_them() {
    let mut crowd = Crowd::new("", &scattered(5000, 10.0));
    crowd.blast(100.0);
    crowd.world.begin_step(FRAME, 8).unwrap();
    let parts = crowd.world.parts();
    let worker =
        std::thread::spawn(move || (0..8).map(|part| parts.run(part)).collect::<Result<Vec<()>, _>>());
    drop(crowd);
    assert_eq!(worker.join().unwrap().map(|done| done.len()), Ok(8));
}
