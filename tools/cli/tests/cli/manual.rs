//! The manual's samples work, and its generated parts are fresh.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{Desk, assert_fresh, files_in, read, repository};

/// A fenced block. `cargo xtask test manual` refuses any other way to write one.
struct Sample {
    page: PathBuf,
    /// What follows the opening fence.
    mark: String,
    text: String,
    /// What it prints: a `text` block straight after it.
    shown: Option<String>,
}

fn samples() -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for page in [files_in(".", "md"), files_in("docs", "md")].concat() {
        let content = fs::read_to_string(&page).unwrap();
        let (mut lines, mut follows_block) = (content.lines(), false);
        while let Some(line) = lines.next() {
            let Some(mark) = line.trim().strip_prefix("```") else {
                follows_block &= line.trim().is_empty();
                continue;
            };
            let body = lines.by_ref().take_while(|line| line.trim() != "```");
            let text: String = body.flat_map(|line| [line, "\n"]).collect();
            if follows_block && mark == "text" {
                samples.last_mut().unwrap().shown = Some(text.clone());
            }
            samples.push(Sample { page: page.clone(), mark: mark.to_owned(), text, shown: None });
            follows_block = true;
        }
    }
    samples
}

fn marked(mark: &str) -> Vec<Sample> {
    samples().into_iter().filter(|sample| sample.mark == mark).collect()
}

/// Unity's list of packages is the one JSON block that is no config.
#[test]
fn every_config_is_valid() {
    let is_config = |sample: &Sample| {
        serde_json::from_str::<Value>(&sample.text).expect(&sample.text).get("dependencies").is_none()
    };
    let configs: Vec<_> =
        marked("toml").into_iter().chain(marked("json").into_iter().filter(is_config)).collect();
    assert!(!configs.is_empty());
    for Sample { page, mark, text, .. } in configs {
        let (page, file) = (page.display(), format!("block.{mark}"));
        let outcome = Desk::new().with(&file, &text).run(&["check", &file]);
        assert_eq!(outcome.code, 0, "{page}: {}in:\n{text}", outcome.err);
        assert!(!outcome.out.contains("ok: scenario"), "{page}: mark it `toml scenario`:\n{text}");
    }
}

/// A scenario may name `shopkeeper.toml` as its config.
#[test]
fn every_scenario_plays_as_shown() {
    let scenarios = marked("toml scenario");
    assert!(scenarios.iter().any(|scenario| scenario.shown.is_some()));
    for Sample { page, text, shown, .. } in scenarios {
        let outcome = Desk::new().with("scene.toml", &text).run(&["run", "scene.toml"]);
        assert_eq!(outcome.code, 0, "{}: {}in:\n{text}", page.display(), outcome.err);
        if let Some(shown) = shown {
            assert_eq!(outcome.out, shown, "{}", page.display());
        }
    }
}

/// A block's commands that call `demeanor` or write its input. Those that build and install are left out.
fn script(block: &str) -> Option<String> {
    let calls = |line: &str| line.split(['|', '&', ';']).any(|part| part.trim().starts_with("demeanor "));
    let block = block.replace("\\\n", " ").replace("|\n", "| ");
    let lines = block.lines().filter(|line| calls(line) || line.starts_with("printf "));
    block.lines().any(calls).then(|| lines.collect::<Vec<_>>().join("\n"))
}

/// Stands in for the repository's root, so that the commands write nothing there.
fn copy_of_root() -> Desk {
    let folders = [
        ("examples/shopkeeper", "toml"),
        ("examples/paper", "toml"),
        ("examples/town", "toml"),
        ("tests/data", "save"),
    ];
    let mut desk = Desk::new();
    for (folder, ending) in folders {
        for file in files_in(folder, ending) {
            let name = format!("{folder}/{}", file.file_name().unwrap().display());
            desk = desk.with(&name, fs::read(file).unwrap());
        }
    }
    desk
}

/// A command may fail only where the page shows what it prints.
#[test]
#[cfg_attr(not(unix), ignore = "the manual's commands are for a POSIX shell")]
fn every_demeanor_command_runs_as_shown() {
    let programs = Path::new(env!("CARGO_BIN_EXE_demeanor")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut compared = 0;
    for Sample { page, text, shown, .. } in marked("sh") {
        let Some(script) = script(&text) else { continue };
        let (desk, mut shell) = (copy_of_root(), Command::new("sh"));
        shell.args(["-ec", &format!("exec 2>&1\n{script}")]).env("PATH", &path).current_dir(desk.path(""));
        let output = shell.stdin(Stdio::null()).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        match shown {
            Some(shown) => {
                assert!(printed == shown, "{}:\n{script}\nprints:\n{printed}", page.display());
                compared += 1;
            }
            None => assert!(output.status.success(), "{}:\n{script}\nfails:\n{printed}", page.display()),
        }
    }
    assert!(compared > 0);
}

#[test]
fn the_tables_of_keys_are_fresh() {
    let (opening, closing) = ("<!-- generated keys: start -->\n\n", "<!-- generated keys: end -->");
    let page = read("docs/config.md");
    let (before, after) = (page.split_once(opening).unwrap().0, page.split_once(closing).unwrap().1);
    let tables = Desk::new().run(&["schema", "--markdown"]).success();
    assert_fresh("docs/config.md", &[before, opening, &tables, closing, after].concat());
}

#[test]
fn the_shopkeepers_plot_is_fresh() {
    let scenario = repository("examples/shopkeeper/scenario.toml");
    assert_fresh("docs/images/shopkeeper.svg", &Desk::new().plot(scenario.to_str().unwrap()));
}

#[test]
fn the_thefts_history_is_fresh() {
    let scenario = repository("examples/town/theft.toml");
    assert_fresh("docs/images/theft.svg", &Desk::new().history(scenario.to_str().unwrap()));
}
