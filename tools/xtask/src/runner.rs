//! Running suites: one in this process, or several at once, each in a process of its own with its output kept apart.

use std::fs::{self, File};
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;
use std::{env, thread};

use anyhow::{Context, Result, ensure};

use crate::tools::{Missing, Tool};
use crate::{files, shell};

/// More than a small machine's cores, since a suite often waits for a download or for another's build.
const AT_ONCE: usize = 4;
const PASSED: &str = "passed";
const LEFT_OUT: &str = "LEFT OUT";

pub struct Suite {
    pub name: &'static str,
    pub tools: &'static [Tool],
    pub run: fn() -> Result<()>,
}

/// Runs the suites, starting them in order, and prints a summary. With `strict`, one that is left out has failed.
pub fn run(suites: &[&Suite], strict: bool) -> Result<()> {
    let verdicts = match suites {
        [suite] if env::var_os(shell::SUITE_VARIABLE).is_some() => {
            return files::write(record(suite, "verdict"), &run_here(suite));
        }
        [suite] => vec![run_here(suite)],
        _ => at_once(suites, |suite| run_apart(suite).unwrap_or_else(|error| format!("FAILED: {error:#}"))),
    };
    summarise(suites, &verdicts, strict)
}

fn summarise(suites: &[&Suite], verdicts: &[String], strict: bool) -> Result<()> {
    println!();
    for (suite, verdict) in suites.iter().zip(verdicts) {
        println!("{:<12}{verdict}", suite.name);
    }
    let count = |start| verdicts.iter().filter(|verdict| verdict.starts_with(start)).count();
    let (passed, skipped) = (count(PASSED), if strict { 0 } else { count(LEFT_OUT) });
    let failed = verdicts.len() - passed - skipped;
    println!("suites: {passed} passed, {failed} failed, {skipped} skipped");
    ensure!(failed == 0, "not every suite passed");
    Ok(())
}

/// Works on [`AT_ONCE`] items at a time, and returns the results in the items' order.
fn at_once<T: Sync>(items: &[T], work: impl Fn(&T) -> String + Sync) -> Vec<String> {
    let mut results = vec![String::new(); items.len()];
    let queue = Mutex::new(items.iter().zip(&mut results));
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..AT_ONCE {
            scope.spawn(|| std::iter::from_fn(next).for_each(|(item, result)| *result = work(item)));
        }
    });
    results
}

fn run_here(suite: &Suite) -> String {
    println!("== {}", suite.name);
    let start = Instant::now();
    let tools = suite.tools.iter().try_for_each(Tool::require);
    match tools.map_err(Into::into).and_then(|()| (suite.run)()) {
        Ok(()) => {
            let cpu = cpu_seconds().map(|seconds| format!(", with {seconds} s of CPU")).unwrap_or_default();
            format!("{PASSED} in {} s{cpu}", start.elapsed().as_secs())
        }
        Err(error) if error.is::<Missing>() => format!("{LEFT_OUT}: {error:#}"),
        Err(error) => format!("FAILED: {error:#}"),
    }
}

/// Runs a suite in another process, and prints all of its output once it ends.
fn run_apart(suite: &Suite) -> Result<String> {
    let (log, verdict) = (record(suite, "log"), record(suite, "verdict"));
    files::write(&verdict, "FAILED: it ended with no verdict")?;
    println!("started {}, whose output is in {}", suite.name, log.display());
    let output = File::create(&log)?;
    // Unlike `current_exe`, this path stays right if cargo replaces the program.
    let mut child = Command::new(env::args_os().next().context("xtask has no path")?);
    child.args(["test", suite.name]).env(shell::SUITE_VARIABLE, suite.name);
    // Incremental builds are slower the first time, and pay only when one suite is run again and again.
    child.env("CARGO_INCREMENTAL", "0");
    if cfg!(target_os = "linux") {
        // With huge pages for its allocator, rustc is about a tenth faster.
        child.env("MALLOC_CONF", "thp:always,metadata_thp:always");
    }
    child.stdout(output.try_clone()?).stderr(output).status()?;
    let verdict = files::read(verdict)?;
    println!("{}== {}: {verdict}", String::from_utf8_lossy(&fs::read(log)?), suite.name);
    Ok(verdict)
}

fn record(suite: &Suite, kind: &str) -> std::path::PathBuf {
    shell::target_folder().join("suites").join(suite.name).with_extension(kind)
}

/// The user and system time of this process and its finished children, on Linux.
fn cpu_seconds() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/stat").ok()?;
    let ticks =
        status.rsplit_once(") ")?.1.split(' ').skip(11).take(4).map(|field| field.parse::<u64>().ok());
    Some(ticks.sum::<Option<u64>>()? / 100)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn items_overlap_and_keep_their_order() {
        let items: Vec<_> = (0..AT_ONCE * 3).collect();
        let all_busy = Barrier::new(AT_ONCE);
        let results = at_once(&items, |item| {
            all_busy.wait();
            item.to_string()
        });
        assert!(results.into_iter().eq(items.iter().map(usize::to_string)));
    }

    #[test]
    fn a_failure_fails_the_run_and_a_missing_tool_fails_a_strict_one() {
        let failing = Suite { name: "failing", tools: &[], run: || anyhow::bail!("passed nothing") };
        let lacking = Suite { name: "lacking", tools: &[], run: || Err(Missing("get it".into()).into()) };
        assert!(summarise(&[&failing], &[run_here(&failing)], false).is_err());
        assert!(summarise(&[&lacking], &[run_here(&lacking)], true).is_err());
        assert!(summarise(&[&lacking], &[run_here(&lacking)], false).is_ok());
    }
}
