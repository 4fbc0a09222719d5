//! What holds over random sequences of calls. The seed is fixed, so every run tries the same ones.

#[path = "../reference/mod.rs"]
mod reference;

mod calls;
mod groups;
mod invariants;
mod oracle;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs `test` on generated values, and shrinks one that fails. PROPTEST_CASES overrides `cases`.
fn for_all<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() };
    let result = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

#[track_caller]
fn assert_near(what: &str, left: f32, right: f32, tolerance: f32) {
    assert!((left - right).abs() <= tolerance, "{what}: {left} against {right}");
}
