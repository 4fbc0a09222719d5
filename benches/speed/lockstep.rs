//! What a lockstep or rollback game does every frame, through the C interface, against XXH64 over the save.

#![allow(unsafe_code, reason = "it calls the C interface")]

use std::hint::black_box;
use std::ptr::{null, null_mut};

use demeanor::ffi::*;
use demeanor::world::Source;
use xxhash_rust::xxh64::xxh64;

use crate::crowd;
use crate::timing::{figure, in_turns, target};

const COUNT: usize = 1000;
const TURNS: usize = 41;
/// Enough to fill the memories, relationships and habits of the preset `game`.
const DEEDS: u64 = 100;

/// A save of roused NPCs to whom many people have each done something.
fn full_memories() -> Vec<u8> {
    let mut world = crowd::world(COUNT, 1.0);
    let (npcs, actions) = (world.npcs().collect::<Vec<_>>(), world.actions().collect::<Vec<_>>());
    for deed in 0..DEEDS {
        for &(npc, id) in &npcs {
            let action = actions[demeanor::math::mix_bits(id, deed) as usize % actions.len()];
            world.feed_action(npc, action, 1.0, Source::actor(1 + (id + deed) % COUNT as u64)).unwrap();
        }
        world.step(crowd::FRAME).unwrap();
    }
    let capacity = world.config().archetypes[0].memory.capacity as usize;
    assert!(npcs.iter().all(|&(npc, _)| world.memories(npc).unwrap().len() == capacity));
    world.save().unwrap()
}

pub fn against_the_checksum() {
    let (save, mut world) = (full_memories(), DmnWorld::default());
    // The stamps of handles rise with each load, and may come to take a byte more.
    let (mut buffer, size) = (vec![0; save.len() + 8], save.len() as u64);
    let (first, capacity) = (buffer.as_mut_ptr(), buffer.len() as u64);
    let succeed = |status| assert_eq!(status, DMN_OK);
    // SAFETY: every pointer is null, to a local, or to as many bytes as stated.
    let times = unsafe {
        succeed(dmn_world_create(null(), &mut world, null_mut(), 0));
        let load = || succeed(dmn_world_load(world, save.as_ptr(), size));
        load();
        // Each turn starts with a change, so that it cannot use the size that an earlier turn has found.
        let changed_and = |saves: &[(*mut u8, u64)]| {
            succeed(dmn_world_set_calendar_rate(world, 1.0));
            saves.iter().for_each(|&(buffer, room)| succeed(dmn_world_save(world, buffer, room, &mut 0)));
        };
        in_turns(
            TURNS,
            &mut [
                &mut || _ = black_box(xxh64(black_box(&save), 0)),
                &mut || succeed(dmn_world_state_hash(world, &mut 0)),
                &mut || changed_and(&[(null_mut(), 0)]),
                &mut || changed_and(&[(first, capacity)]),
                &mut || changed_and(&[(null_mut(), 0), (first, capacity)]),
                // The allocator may serve every other load from fresh pages, so a turn has two.
                &mut || (0..2).for_each(|_| load()),
            ],
        )
    };
    succeed(dmn_world_destroy(world));
    let [checksum, hash, sizing, saving, both, loads] = times[..] else { unreachable!() };
    figure("the save of 1,000 NPCs with full memories", size as f64 / 1e6, "MB");
    figure("XXH64 over it", checksum / 1e3, "µs");
    target("the state hash, against that", hash / checksum, ..=5.0);
    target("a save", saving / checksum, ..=8.0);
    target("asking for the size, and then a save", both / checksum, ..=8.0);
    target("a load", loads / 2.0 / checksum, ..=12.0);
    target("asking for the size, against a save", sizing / saving, ..=0.33);
}
