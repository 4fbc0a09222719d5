//! How much a buffer can make a load allocate.

use demeanor::affect::Emotion;
use demeanor::names::Named;
use demeanor::world::save::envelope::{Kind, Unsealed, seal, unseal};
use demeanor::world::{Id, World};

use crate::allocator::measured;
use crate::refusals::{load, saves_of_all_versions};
use crate::village::*;

/// Whether a load succeeds, and the most bytes that it holds at once.
fn peak(config: &str, kind: Kind, save: &[u8]) -> (bool, f64) {
    let mut world = empty(config);
    let (loaded, usage) = measured(|| load(&mut world, kind, save).is_ok());
    (loaded, usage.peak as f64)
}

fn varint(number: u64) -> Vec<u8> {
    postcard::to_stdvec(&number).unwrap()
}

/// Puts each count in the place of each byte, with zeros behind, which read as the smallest of items.
#[test]
fn no_count_makes_a_load_allocate_far_beyond_the_buffer() {
    const PADDED: usize = 4096;
    let mut worst = 0.0_f64;
    for (kind, save) in saves_of_all_versions() {
        let Unsealed { version, contents, .. } = unseal(&save).unwrap();
        let honest = peak(CONFIG, kind, &save).1;
        for at in 0..contents.len() {
            for count in [2500, u32::MAX.into(), u64::MAX] {
                for rest in [&contents[at + 1..], &[]] {
                    let forged =
                        seal(version, kind, &[&contents[..at], &varint(count), rest].concat(), PADDED)
                            .unwrap();
                    worst = worst.max((peak(CONFIG, kind, &forged).1 - honest) / forged.len() as f64);
                }
            }
        }
    }
    println!("forged counts: {worst:.1} times the buffer, beyond what the real save takes");
    assert!(worst < 8.0, "{worst}");
}

/// The peak of a load for each byte of the save, once `add` has been called many times.
fn density(what: &str, config: &str, add: impl Fn(&mut World, Id)) -> f64 {
    let mut world = empty(config);
    (1..=16_400).for_each(|number| add(&mut world, number));
    let save = world.save().unwrap();
    let (loaded, peak) = peak(config, Kind::World, &save);
    assert!(loaded);
    println!("{what}: {:.1} times the buffer", peak / save.len() as f64);
    peak / save.len() as f64
}

fn create(world: &mut World, id: Id) {
    world.create_npc(id, None).unwrap();
}

/// Leaves seven slots in eight free, which is the most that a world keeps.
fn come_and_go(world: &mut World, id: Id) {
    create(world, id);
    if id == 16_400 {
        (1..=id / 8 * 7).for_each(|id| world.destroy_npc(npc(world, id)).unwrap());
    }
}

#[test]
fn the_densest_real_saves_allocate_in_proportion_to_their_size() {
    let like = |world: &mut World, id| {
        let npc = world.find_npc(1).or_else(|_| world.create_npc(1, None)).unwrap();
        world.set_liking(npc, id, Some(1.0)).unwrap();
    };
    let name = |world: &mut World, id| {
        let npc = world.find_npc(1).or_else(|_| world.create_npc(1, None)).unwrap();
        world.define_goal(&format!("{id:x}")).and_then(|goal| world.set_goal(npc, goal, 1.0, false)).unwrap();
    };
    assert!(density("NPCs", "", create) < 8.0);
    assert!(density("free slots", CONFIG, come_and_go) < 32.0);
    assert!(density("likings", "", like) < 40.0);
    assert!(density("goals", "", name) < 40.0);
}

/// Each slot has room to carry each emotion that spreads, so that a step need not allocate.
#[test]
fn even_with_every_emotion_contagious_free_slots_allocate_in_proportion() {
    let emotions: Vec<_> = Emotion::ALL.iter().map(|emotion| emotion.name()).collect();
    let config = format!("contagion.emotions = {emotions:?}");
    assert!(density("free slots, with every emotion contagious", &config, come_and_go) < 100.0);
}
