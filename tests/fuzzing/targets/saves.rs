//! The fuzz target for saves. The first byte of an input is a set of these flags, and the rest is the save.

use std::cell::RefCell;

use demeanor::math::Vec3;
use demeanor::world::save::envelope::{FORMAT_VERSION, Kind, seal};
use demeanor::world::{Deed, Minds, Result, Source, Town, World};

use super::{VILLAGE, exercise, village};

const NPC: u8 = 1;
/// The rest is a whole save. Otherwise it is the contents of one, which get a right checksum.
pub const WHOLE: u8 = 2;
const VERSION_1: u8 = 4;
/// The world that loads it has the preset `town`.
const TOWN: u8 = 8;
/// A world is loaded as in a running game, and an NPC under another id.
const OTHER_CALL: u8 = 16;

fn host(mode: u8) -> World {
    village(&format!("{}{VILLAGE}", if mode & TOWN == 0 { "" } else { "preset = 'town'\n" }))
}

/// Fills the sections that version 1 lacks, for the NPC with the id 40 and for its world.
fn live_in_town(world: &mut World) -> Result {
    let (guard, watch) = (world.find_npc(40)?, world.find_faction("watch")?);
    let (attack, position) = (world.find_action("attack")?, Some(Vec3::new(2.0, 0.0, 3.0)));
    let deed = Deed { action: attack, scale: 2.0, doer: Source { actor: 9, position }, victim: 40 };
    world.push_tree(guard, world.find_tree("talk")?, 9)?;
    world.tick(guard).and(Minds(&mut *world).set_coping(guard, 0.5))?;
    world.define_goal("nobodys")?;
    let mut town = Town(world);
    town.set_name(9, "Rook").and(town.set_disguise(8, 88))?;
    town.report_deed(&deed).and(town.set_standing(watch, 8, -0.5))?;
    town.forgive(guard, 9, attack, 0.5).and(town.pardon(watch, 9, attack, 0.5))?;
    town.set_tests_sight_lines(true);
    town.report_deed(&deed).map(drop)
}

/// Saves of every kind and version, each with its flags.
pub fn seeds() -> Vec<(u8, Vec<u8>)> {
    let mut seeds = vec![
        (VERSION_1, include_bytes!("../../data/village-v1.save").to_vec()),
        (VERSION_1 | NPC | OTHER_CALL, include_bytes!("../../data/merchant-v1.save").to_vec()),
    ];
    for mode in [0, TOWN | OTHER_CALL] {
        let mut world = host(mode);
        // The guard outlives a crowd, and so moves to another slot.
        let crowd: Vec<_> = (0..1024).map(|_| world.create_npc(0, None).unwrap()).collect();
        let guard = world.create_npc(40, Some("guard")).unwrap();
        crowd.into_iter().for_each(|npc| world.destroy_npc(npc).unwrap());
        exercise(&mut world);
        if mode & TOWN != 0 {
            live_in_town(&mut world).unwrap();
        }
        seeds.extend([(mode, world.save().unwrap()), (mode | NPC, world.save_npc(guard).unwrap())]);
    }
    seeds
}

/// The save is refused with the world untouched, or gives a world that works. Returns whether it loaded.
pub fn run(data: &[u8]) -> bool {
    thread_local! {
        /// For each config, a world that has refused every save so far, and its hash.
        static HOSTS: RefCell<[Option<(World, u64)>; 2]> = const { RefCell::new([None, None]) };
    }
    let Some((&mode, rest)) = data.split_first() else { return false };
    let kind = if mode & NPC == 0 { Kind::World } else { Kind::Npc };
    let version = if mode & VERSION_1 == 0 { FORMAT_VERSION } else { 1 };
    let save = if mode & WHOLE == 0 { seal(version, kind, rest, 0).unwrap() } else { rest.to_vec() };
    drop(demeanor::world::save::inspect(&save));

    let config = usize::from(mode & TOWN != 0);
    let (mut world, hash) = HOSTS.with_borrow_mut(|hosts| hosts[config].take()).unwrap_or_else(|| {
        let world = host(mode);
        let hash = world.state_hash().unwrap();
        (world, hash)
    });
    let loaded = match (kind, mode & OTHER_CALL != 0) {
        (Kind::World, false) => world.load(&save).is_ok(),
        (Kind::World, true) => world.load_reconciled(&save).is_ok(),
        (Kind::Npc, false) => world.load_npc(&save).is_ok(),
        (Kind::Npc, true) => world.load_npc_as(&save, 41).is_ok(),
    };
    if loaded {
        exercise(&mut world);
    } else {
        assert_eq!(world.state_hash(), Ok(hash));
        HOSTS.with_borrow_mut(|hosts| hosts[config] = Some((world, hash)));
    }
    loaded
}
