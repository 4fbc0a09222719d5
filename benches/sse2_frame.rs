//! The native side of `cargo xtask bench js`: a crowd's frames through the C interface, with the step held to 128-bit
//! vectors as it is in WebAssembly.
//!
//! Its arguments are a folder with the crowd, and the number of frames. It prints the median frame's milliseconds,
//! the state hash and the name of the instructions.

#![allow(unsafe_code, reason = "it calls the C interface")]

use std::path::Path;
use std::ptr::null_mut;
use std::time::Instant;

use demeanor::ffi::*;
use demeanor::math::Backend;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, frames] = &arguments[..] else { panic!("run it through `cargo xtask bench js`") };
    let read = |name: &str| std::fs::read(Path::new(folder).join(name)).expect(name);
    let (save, npcs, bodies) = (read("save"), read("npcs"), [read("bodies-0"), read("bodies-1")]);
    let count = npcs.len() / size_of::<DmnNpc>();
    assert!(bodies.iter().all(|bodies| bodies.len() == count * size_of::<DmnBody>()));

    let backend = Backend::available().nth(1).expect("this CPU has no vector instructions");
    let def = DmnWorldDef { handedness: DMN_HANDEDNESS_RIGHT, ..DmnWorldDef::default() };
    let (mut world, mut hash, mut shown) = (DmnWorld::default(), 0, vec![DmnExpression::default(); count]);
    let (npcs, count, mut times) = (npcs.as_ptr().cast(), count as u32, Vec::new());
    // SAFETY: each array has `count` items, and the C interface needs no alignment.
    unsafe {
        assert_eq!(dmn_world_create(&def, &mut world, null_mut(), 0), DMN_OK);
        assert_eq!(dmn_world_load(world, save.as_ptr(), save.len() as u64), DMN_OK);
        assert_eq!(set_backend(world, backend), DMN_OK);
        for bodies in bodies.iter().cycle().take(frames.parse().expect("a number of frames")) {
            let start = Instant::now();
            assert_eq!(dmn_world_set_bodies(world, npcs, bodies.as_ptr().cast(), count, null_mut()), DMN_OK);
            assert_eq!(dmn_world_step(world, 1.0 / 60.0), DMN_OK);
            assert_eq!(dmn_world_expressions(world, npcs, shown.as_mut_ptr(), count, null_mut()), DMN_OK);
            times.push(start.elapsed());
        }
        assert_eq!(dmn_world_state_hash(world, &mut hash), DMN_OK);
    }
    times.sort();
    println!("{} {hash} {}", times[times.len() / 2].as_secs_f64() * 1e3, backend.name());
}
