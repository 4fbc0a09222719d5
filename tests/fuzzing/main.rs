//! Short, seeded runs of the fuzz targets, and a test for each fault that a long run has found.

#[path = "../support/flush_to_zero.rs"]
mod flush_to_zero;
mod targets;

use std::collections::BTreeSet;
use std::path::Path;

use demeanor::config::{Config, Layer, Preset};
use demeanor::world::save::envelope::{Unsealed, seal, unseal};
use demeanor::world::save::inspect;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use targets::VILLAGE;
use targets::saves::WHOLE;

/// Inputs to start from. With DEMEANOR_CORPUS set they are also written to that folder, for a long run.
fn seeds(target: &str, seeds: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    if let Some(folder) = std::env::var_os("DEMEANOR_CORPUS").map(|folder| Path::new(&folder).join(target)) {
        std::fs::create_dir_all(&folder).unwrap();
        seeds
            .iter()
            .enumerate()
            .for_each(|(index, seed)| std::fs::write(folder.join(format!("seed-{index}")), seed).unwrap());
    }
    seeds
}

/// Each seed as it is, and then with a few bytes changed, dropped or copied from elsewhere in it.
fn mutations(seeds: Vec<Vec<u8>>, count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut generator = Pcg32::seed_from_u64(6);
    (0..count).map(move |round| {
        let mut bytes = seeds[round % seeds.len()].clone();
        for _ in 0..(round / seeds.len()).min(1 + round % 3) {
            let [at, from, kind] = [(); 3].map(|()| generator.next_u32() as usize % bytes.len());
            match kind % 4 {
                0 => drop(bytes.remove(at)),
                1 => bytes.insert(at, bytes[from]),
                2 => bytes[at] = bytes[from],
                _ => bytes[at] = from as u8,
            }
        }
        bytes
    })
}

#[test]
fn a_mangled_config_is_refused_or_works() {
    let json = r#"{"archetypes": {"a": {"tree": "t", "gaze": {"joint_weights": [1, 0, 0, 0, 1]}}}, "trees": {"t": {"root": {"wait": 1e-3}}}}"#;
    let texts = [VILLAGE, Preset::Game.text(), Preset::Paper.text(), Preset::Town.text(), json];
    mutations(seeds("config", texts.map(Into::into).into()), 1200).for_each(|text| targets::config(&text));
}

#[test]
fn mangled_layers_are_refused_or_work() {
    let mods = [
        "preset = 'town'\x0c[archetypes.captain]\nextends = 'guard'\ndescription = 'A note'\ngoals.lead = 1",
        "trees.patrol.walk = { timeout = '2 seconds', child.push = 'talk' }\x0ctrees.patrol.hide.wait = 1",
        r#"{"factions": {"watch": {"likes": {"thieves": 0.2}}, "guild": {"extends": "watch"}}}"#,
        "[conditions.cold]\nmood = [-0.2, 0, 0]\r\n\x0c\u{feff}actions.ale.conditions.cold = 0.1",
    ];
    let texts = mods.map(|layers| format!("{VILLAGE}\x0c{layers}"));
    for text in &texts {
        let layers: Vec<_> = text.split('\x0c').map(|text| Layer { name: "", text }).collect();
        Config::parse_layers(&layers).unwrap();
    }
    mutations(seeds("layers", texts.map(Into::into).into()), 400)
        .for_each(|text| targets::layers::run(&text));
}

#[test]
fn any_skeleton_is_refused_or_gives_finite_poses() {
    let files = [
        "",
        r#"{"meshes": [{"extras": {"targetNames": ["blink", "happy"]}, "primitives": [{"targets": [{}, {}]}]}],
            "nodes": [{"mesh": 0}], "extensions": {"VRMC_vrm": {"lookAt": {"type": "expression"}, "expressions":
            {"preset": {"happy": {"overrideBlink": "blend",
            "morphTargetBinds": [{"node": 0, "index": 1, "weight": 1}]}}}}}}"#,
        r#"{"meshes": [{"primitives": [{"targets": [{}]}]}], "extensions": {"VRM": {"firstPerson": {"lookAtTypeName":
            "Bone", "lookAtVerticalUp": {"xRange": 90, "yRange": 10}}, "blendShapeMaster": {"blendShapeGroups":
            [{"presetName": "joy", "isBinary": true, "binds": [{"mesh": 0, "index": 0, "weight": 80}]}]}}}}"#,
    ];
    let mut generator = Pcg32::seed_from_u64(6);
    let inputs = files.iter().cycle().take(600).map(|file| {
        let calls: Vec<_> = (0..500).map(|_| generator.next_u32() as u8).collect();
        [&calls, targets::rigs::GLTF_MARK, file.as_bytes()].concat()
    });
    let taken = seeds("rigs", inputs.collect()).iter().filter(|input| targets::rigs::run(input)).count();
    assert!(taken > 60, "{taken}");
}

#[test]
fn a_mangled_save_is_refused_or_works_even_behind_a_right_checksum() {
    let saves = targets::saves::seeds();
    let forms = saves.iter().flat_map(|(mode, save)| {
        [[&[*mode], unseal(save).unwrap().contents].concat(), [&[mode | WHOLE], &save[..]].concat()]
    });
    let seeds = seeds("save", forms.collect());
    assert!(seeds.iter().all(|seed| targets::saves::run(seed)), "a seed is refused");
    // Each kind of save must load with changed contents, or the fuzzer would reach no further than a refusal.
    let mut loaded = BTreeSet::new();
    for save in mutations(seeds.clone(), 6000) {
        if targets::saves::run(&save) && !seeds.iter().any(|seed| seed[1..] == save[1..]) {
            loaded.insert(save[0]);
        }
    }
    assert!(saves.iter().all(|(mode, _)| loaded.contains(mode)), "{loaded:?}");
}

#[test]
fn any_sequence_of_calls_keeps_the_rules_and_owes_nothing_to_denormals() {
    let mut generator = Pcg32::seed_from_u64(6);
    let sequences = (0..150).map(|_| (0..1500).map(|_| generator.next_u32() as u8).collect());
    for calls in seeds("calls", sequences.collect()) {
        assert_eq!(targets::calls::run(&calls), flush_to_zero::with(|| targets::calls::run(&calls)));
    }
}

/// A free slot has no row, and a loaded world whose slots are all free has no rows at all.
#[test]
#[allow(unsafe_code, reason = "it calls the C interface")]
fn a_batch_refuses_a_stale_handle_in_a_loaded_world_that_is_empty() {
    use demeanor::ffi::*;
    use std::ptr::{null, null_mut};

    let mut emptied = demeanor::world::World::new("", 0, Default::default()).unwrap();
    let npc = emptied.create_npc(0, None).unwrap();
    emptied.destroy_npc(npc).unwrap();
    let (save, stale, mut world, mut each) =
        (emptied.save().unwrap(), DmnNpc::from(npc), DmnWorld::default(), [DMN_OK; 2]);
    // SAFETY: every pointer is null, or to as many items as stated.
    unsafe {
        assert_eq!(dmn_world_create(null(), &mut world, null_mut(), 0), DMN_OK);
        assert_eq!(dmn_world_load(world, save.as_ptr(), save.len() as u64), DMN_OK);
        dmn_world_set_bodies(world, &stale, &DmnBody::default(), 1, &mut each[0]);
        dmn_world_expressions(world, &stale, &mut DmnExpression::default(), 1, &mut each[1]);
    }
    assert_eq!((each, dmn_world_destroy(world)), ([DMN_INVALID_NPC; 2], DMN_OK));
}

/// A load lets each number be a hair past the end of its range, for rounding. Products of such numbers must not
/// stray further, or the world could not load its next save.
#[test]
fn a_save_whose_numbers_are_at_their_limits_gives_a_world_that_works() {
    let mut generator = Pcg32::seed_from_u64(6);
    for (mode, save) in targets::saves::seeds() {
        let Unsealed { version, kind, contents } = unseal(&save).unwrap();
        let with = |contents: &[u8], at: usize, number: f32| {
            [&contents[..at], &number.to_le_bytes(), &contents[at + 4..]].concat()
        };
        let reads = |contents: &[u8]| inspect(&seal(version, kind, contents, 0).unwrap()).is_ok();
        let plays = |contents: &[u8]| targets::saves::run(&[&[mode], contents].concat());
        // A number's range has this end if the save loads with a hair more than that, and is unreadable with two.
        let is_limit = |&(at, end): &(usize, f32)| {
            !reads(&with(contents, at, end * 1.000_02)) && plays(&with(contents, at, end * 1.000_009))
        };
        let places = (0..contents.len() - 4).flat_map(|at| [1.0, -1.0, 4.0].map(|end| (at, end)));
        let limits: Vec<_> = places.filter(is_limit).collect();
        assert!(limits.len() > 20, "{}", limits.len());

        for _ in 0..100 {
            let chosen = limits.iter().filter(|_| generator.next_u32() % 2 == 0);
            let altered =
                chosen.fold(contents.to_vec(), |bytes, &(at, end)| with(&bytes, at, end * 1.000_009));
            assert!(plays(&altered));
        }
    }
}
