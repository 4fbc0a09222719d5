//! `cargo xtask fuzz save`

#![no_main]

#[allow(dead_code, reason = "each program drives one target")]
#[path = "../../../tests/fuzzing/targets/mod.rs"]
mod targets;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    targets::saves::run(data);
});
