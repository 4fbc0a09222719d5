//! Buffers that are no whole save.

use demeanor::world::save::envelope::{Kind, Unsealed, seal, unseal};
use demeanor::world::{Result, Status, World};
use xxhash_rust::xxh64::xxh64;

use crate::fixtures::{NPC_V1, WORLD_V1};
use crate::game::readings;
use crate::village::*;

pub fn load(world: &mut World, kind: Kind, bytes: &[u8]) -> Result {
    match kind {
        Kind::World => world.load(bytes).map(drop),
        Kind::Npc => world.load_npc(bytes).map(drop),
    }
}

pub fn saves() -> [(Kind, Vec<u8>); 2] {
    let world = village();
    [(Kind::World, world.save().unwrap()), (Kind::Npc, world.save_npc(npc(&world, MERCHANT)).unwrap())]
}

/// Saves of both kinds in every version of the format.
pub fn saves_of_all_versions() -> impl Iterator<Item = (Kind, Vec<u8>)> {
    saves().into_iter().chain([(Kind::World, WORLD_V1.to_vec()), (Kind::Npc, NPC_V1.to_vec())])
}

/// A world with events waiting and a report, in which either save could be loaded.
fn host() -> World {
    let mut world = village();
    world.destroy_npc(npc(&world, MERCHANT)).and(world.reload(&patched(&[("threaten", "menace")]))).unwrap();
    world
}

/// The status and the message of each refusal. The world must be none the worse for them.
fn refusals(kind: Kind, buffers: impl IntoIterator<Item = Vec<u8>>) -> Vec<(Status, String)> {
    let (mut world, mut untouched) = (host(), host());
    let handles: Vec<_> = world.npcs().collect();
    let errors: Vec<_> =
        buffers.into_iter().map(|bytes| load(&mut world, kind, &bytes).unwrap_err()).collect();
    assert_eq!(
        (world.state_hash(), world.epoch(), world.report()),
        (untouched.state_hash(), 0, untouched.report())
    );
    assert_eq!((world.npcs().collect::<Vec<_>>(), poll(&mut world)), (handles, poll(&mut untouched)));
    errors.into_iter().map(|error| (error.status, error.to_string())).collect()
}

fn damaged(cause: &str) -> (Status, String) {
    (Status::DamagedSave, format!("the save is damaged: {cause}"))
}

/// The save with another number in its header, and a checksum to match.
fn with_header(save: &[u8], at: usize, number: u32) -> Vec<u8> {
    let mut bytes = save[..save.len() - 8].to_vec();
    bytes[at..at + 4].copy_from_slice(&number.to_le_bytes());
    [&bytes[..], &xxh64(&bytes, 0).to_le_bytes()].concat()
}

#[test]
fn every_truncation_is_refused() {
    for (kind, save) in saves() {
        let refusals = refusals(kind, (1..save.len()).map(|length| save[..length].to_vec()));
        assert_eq!(refusals, vec![damaged("it is cut short"); save.len() - 1]);
    }
}

#[test]
fn every_altered_byte_is_refused() {
    for (kind, save) in saves() {
        for flipped in [1, 0x80, 0xff] {
            let altered =
                (0..save.len()).map(|at| [&save[..at], &[save[at] ^ flipped], &save[at + 1..]].concat());
            for (at, refusal) in refusals(kind, altered).into_iter().enumerate() {
                match at {
                    0..8 => assert_eq!(refusal.0, Status::NotASave),
                    16..24 => assert_eq!(refusal.0, Status::DamagedSave),
                    _ => assert_eq!(refusal, damaged("its checksum does not match")),
                }
            }
        }
    }
}

#[test]
fn trailing_bytes_are_refused() {
    for (kind, save) in saves() {
        let longer = [[&save[..], &[0]].concat(), save.repeat(2)];
        assert_eq!(refusals(kind, longer), vec![damaged("other bytes follow its end"); 2]);
    }
}

#[test]
fn a_foreign_buffer_is_no_save() {
    for kind in [Kind::World, Kind::Npc] {
        let buffers = [&b""[..], &[0; 4096], b"\x89PNG\r\n\x1a\n", CONFIG.as_bytes()].map(<[u8]>::to_vec);
        assert!(refusals(kind, buffers).iter().all(|(status, _)| *status == Status::NotASave));
    }
}

#[test]
fn a_save_of_the_other_kind_is_named_as_such() {
    let [(_, world), (_, npc)] = saves();
    let refusal = |message: &str| [(Status::NotASave, message.to_owned())];
    assert_eq!(refusals(Kind::Npc, [world]), refusal("this is a save of a world, not of one NPC"));
    assert_eq!(refusals(Kind::World, [npc]), refusal("this is a save of one NPC, not of a world"));
}

#[test]
fn a_newer_version_is_told_from_one_that_never_was() {
    for (kind, save) in saves() {
        let newer = (Status::NewerSave, "the save's format 3 is newer than this library".to_owned());
        let unknown = damaged("its version or its kind is unknown");
        let buffers = [(8, 3), (8, 0), (12, 3)].map(|(at, number)| with_header(&save, at, number));
        assert_eq!(refusals(kind, buffers), [newer, unknown.clone(), unknown]);
    }
}

#[test]
fn contents_that_are_cut_short_behind_a_valid_checksum_are_refused() {
    for (kind, save) in saves_of_all_versions() {
        let Unsealed { version, contents, .. } = unseal(&save).unwrap();
        let cut = (0..contents.len()).map(|length| seal(version, kind, &contents[..length], 0).unwrap());
        assert!(refusals(kind, cut).iter().all(|(status, _)| *status == Status::DamagedSave));
    }
}

#[test]
fn contents_altered_behind_a_valid_checksum_are_refused_or_give_a_sound_world() {
    for (kind, save) in saves_of_all_versions() {
        let Unsealed { version, contents, .. } = unseal(&save).unwrap();
        for (at, flipped) in (0..contents.len()).flat_map(|at| [(at, 1), (at, 0x40), (at, 0x80)]) {
            let altered = [&contents[..at], &[contents[at] ^ flipped], &contents[at + 1..]].concat();
            let mut world = empty(CONFIG);
            let before = world.state_hash();
            if let Err(error) = load(&mut world, kind, &seal(version, kind, &altered, 0).unwrap()) {
                // An altered tag cannot be told from one that a later release has added.
                let is_tag = version > 1 && error.to_string().starts_with("the save's section");
                let status = if is_tag { Status::NewerSave } else { Status::DamagedSave };
                assert_eq!((error.status, world.state_hash()), (status, before), "byte {at}");
                continue;
            }
            world.step(0.6).unwrap();
            for (npc, _) in world.npcs().collect::<Vec<_>>() {
                world.resend_request(npc).and(world.tick(npc)).unwrap();
                let readings = readings(&world, npc);
                assert!(!readings.contains("NaN") && !readings.contains(": inf"), "byte {at}: {readings}");
            }
            poll(&mut world);
            assert_eq!(world.load(&world.save().unwrap()).map(drop), Ok(()), "byte {at}");
        }
    }
}

/// A load lets each number be a hair out of range, for rounding. The gaze's weight is the product of two such here.
#[test]
fn a_world_whose_numbers_have_drifted_out_of_range_loads_its_own_save() {
    const MARK: f32 = 0.8125;
    let mut world = village();
    let merchant = npc(&world, MERCHANT);
    world.set_expression_scale(MARK).and(world.set_npc_expression_scale(merchant, MARK)).unwrap();
    let save = world.save().unwrap();
    let Unsealed { version, contents, .. } = unseal(&save).unwrap();
    let mut altered = contents.to_vec();
    for (at, _) in contents.windows(4).enumerate().filter(|(_, bytes)| *bytes == MARK.to_le_bytes()) {
        altered[at..at + 4].copy_from_slice(&1.000_009_f32.to_le_bytes());
    }
    world.load(&seal(version, Kind::World, &altered, 0).unwrap()).unwrap();
    world.step(5.0).unwrap();
    assert!(world.expression(merchant).unwrap().gaze.weight > 1.000_01);

    let hash = world.state_hash();
    world.load(&world.save().unwrap()).unwrap();
    assert_eq!((world.expression(merchant).unwrap().gaze.weight, world.state_hash()), (1.0, hash));
}
