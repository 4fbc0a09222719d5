//! The cube alone, against fuzzylite on the same system. fuzzylite is linked into a program of its
//! own, which this builds and runs.

use std::fmt::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};

use demeanor::cube::{RULES, infer};
use demeanor::math::{Backend, Job, Real, Vec3};

use crate::crowd::chance;
use crate::timing::{figure, in_turns, median, target};

const POINTS: usize = 512;

struct Infer<'a>(&'a [Vec<f32>; 3], &'a mut [Vec<f32>; 4]);

impl Job for Infer<'_> {
    #[inline(always)]
    fn run<R: Real>(self, zero: R) {
        let Self([x, y, z], outputs) = self;
        for first in (0..POINTS).step_by(R::WIDTH) {
            let offset = Vec3::new(
                zero.load(&x[first..]) - 0.5,
                zero.load(&y[first..]) - 0.5,
                zero.load(&z[first..]) - 0.5,
            );
            for (axis, output) in infer(offset, true).into_iter().zip(outputs.iter_mut()) {
                axis.store(&mut output[first..]);
            }
        }
    }
}

/// The rival's input: the rules, and then the points.
fn task(levels: &[Vec<f32>; 3]) -> String {
    let mut text = format!("{}\n", RULES.len());
    RULES
        .iter()
        .flat_map(|rule| rule.inputs.into_iter().chain(rule.sets))
        .for_each(|set| write!(text, "{set} ").unwrap());
    (0..POINTS)
        .flat_map(|point| levels.iter().map(move |level| level[point]))
        .for_each(|level| write!(text, "{level} ").unwrap());
    text
}

pub fn against_fuzzylite() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (program, input) = (folder.join("fuzzylite-rival"), folder.join("fuzzylite-task.txt"));
    let mut build = Command::new("c++");
    build
        .args("-std=c++17 -O2 -Wall -Wextra -Werror benches/speed/fuzzylite.cpp -lfuzzylite -o".split(' '))
        .arg(&program);
    if !build.stderr(Stdio::null()).status().is_ok_and(|status| status.success()) {
        return println!("LEFT OUT: {build:?} failed. On Debian: apt-get install libfuzzylite-dev");
    }
    let levels = [30, 31, 32].map(|purpose| (0..POINTS).map(|point| chance(point, purpose)).collect());
    std::fs::write(&input, task(&levels)).unwrap();

    let mut outputs = [(); 4].map(|()| vec![0.0; POINTS]);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..9 {
        ours.extend(in_turns(200, &mut [&mut || Backend::widest().run(Infer(&levels, &mut outputs))]));
        let printed =
            Command::new(&program).stdin(std::fs::File::open(&input).unwrap()).output().unwrap().stdout;
        let numbers: Vec<f64> =
            String::from_utf8_lossy(&printed).split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert_eq!(numbers.len(), 1 + 4 * POINTS);
        // 100 samples give the centroid only so closely.
        let mut gaps = numbers[1..]
            .iter()
            .enumerate()
            .map(|(index, value)| (value - f64::from(outputs[index % 4][index / 4])).abs());
        assert!(gaps.all(|gap| gap < 0.02), "fuzzylite computes another system");
        theirs.push(numbers[0]);
    }
    let (ours, theirs) = (median(ours) / POINTS as f64, median(theirs) / POINTS as f64);
    figure("27 rules and four outputs: fuzzylite, 100 centroid samples", theirs, "ns");
    figure("the same in closed form", ours, "ns");
    target("times as fast", theirs / ours, 2000.0..);
}
