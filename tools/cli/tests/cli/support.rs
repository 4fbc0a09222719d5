//! Running the program, and reading what it prints.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const SHOP: &str = "examples/shopkeeper/shopkeeper.toml";

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}

/// The files in one of the repository's folders that have this ending.
pub fn files_in(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(repository(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|own| own == ending)).collect()
}

/// Fails unless a committed file holds `fresh`. With `DEMEANOR_REGENERATE` set, it is rewritten first.
pub fn assert_fresh(path: &str, fresh: &str) {
    if std::env::var_os("DEMEANOR_REGENERATE").is_some() {
        fs::write(repository(path), fresh).unwrap();
    }
    assert!(read(path) == fresh, "{path} is stale; run `cargo xtask regenerate schema`");
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.code, &*self.err), (0, ""), "{}", self.out);
        self.out
    }
}

/// A scratch folder to run in. It starts with the shopkeeper's config.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap()).with("shopkeeper.toml", read(SHOP))
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_demeanor"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        self.type_into(arguments, "")
    }

    pub fn type_into(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        fs::write(self.path("input"), input).unwrap();
        let output = self.command(arguments).stdin(File::open(self.path("input")).unwrap()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn play(&self, scenario: &str) -> Scene {
        let out = self.run(&["run", scenario, "--json"]).success();
        Scene(out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
    }

    pub fn plot(&self, scenario: &str) -> String {
        self.run(&["run", scenario, "--plot", "plot.svg"]).success();
        fs::read_to_string(self.path("plot.svg")).unwrap()
    }

    pub fn history(&self, scenario: &str) -> String {
        self.run(&["run", scenario, "--history", "history.svg"]).success();
        fs::read_to_string(self.path("history.svg")).unwrap()
    }
}

/// The JSON lines of a run.
pub struct Scene(pub Vec<Value>);

impl Scene {
    #[track_caller]
    pub fn of(scenario: &str) -> Self {
        Desk::new().with("scene.toml", scenario).play("scene.toml")
    }

    pub fn all(&self, kind: &str) -> Vec<&Value> {
        self.0.iter().filter(|line| line["kind"] == kind).collect()
    }

    /// One field of every line of a kind.
    pub fn field(&self, kind: &str, field: &str) -> Vec<Value> {
        self.all(kind).iter().map(|line| line[field].clone()).collect()
    }

    /// A number in the NPC's last state up to `time`, by its JSON pointer. One left out is 0.
    pub fn number(&self, npc: &str, time: f64, pointer: &str) -> f64 {
        self.state(npc, time).pointer(pointer).map_or(0.0, |number| number.as_f64().unwrap())
    }

    pub fn state(&self, npc: &str, time: f64) -> &Value {
        let fits = |state: &&Value| state["npc"] == npc && state["time"].as_f64().unwrap() <= time;
        self.all("state").into_iter().rfind(fits).unwrap()
    }
}

/// Each text of a well-formed SVG, with its x.
pub fn texts(svg: &str) -> Vec<(String, f64)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts
        .map(|node| (node.text().unwrap().trim().to_owned(), node.attribute("x").unwrap().parse().unwrap()))
        .collect()
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing or early in:\n{text}")).1;
    }
}
