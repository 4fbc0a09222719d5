//! Timing rivals in turns, so that a busy moment of the machine falls on all of them alike.

use std::time::Instant;

/// The median nanoseconds of one call of each rival. Each turn starts with an untimed call that
/// brings the rival's data back into the cache.
pub fn in_turns(turns: usize, rivals: &mut [&mut dyn FnMut()]) -> Vec<f64> {
    let mut samples = vec![Vec::new(); rivals.len()];
    for _ in 0..turns {
        for (rival, samples) in rivals.iter_mut().zip(&mut samples) {
            rival();
            samples.push(time(rival));
        }
    }
    samples.into_iter().map(median).collect()
}

pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e9
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn figure(what: &str, value: f64, unit: &str) {
    println!("{what:<66}{value:>10.1} {unit}");
}

/// Prints a figure beside the range that it should lie in.
pub fn target(what: &str, value: f64, goal: impl std::ops::RangeBounds<f64> + std::fmt::Debug) {
    let verdict = if goal.contains(&value) { "met" } else { "MISSED" };
    println!("{what:<66}{value:>10.2}   target {goal:?}: {verdict}");
}
