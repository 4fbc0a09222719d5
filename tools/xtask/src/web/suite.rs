//! The suite `js`, and `cargo xtask bench js`.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{command, folder};
use crate::generated::{self, records};
use crate::native::{Library, Linkage};
use crate::tools::{self, Tool};
use crate::{dist, files, shell};

const CHROMIUM: Tool =
    Tool { probe: "chromium --version", install: "apt-get install -y --no-install-recommends chromium" };

/// The path of a browser to test in, in place of `chromium`.
const CHROMIUM_VARIABLE: &str = "DEMEANOR_CHROMIUM";

pub const TOOLS: &[Tool] = &[tools::UNZIP];

pub fn test() -> Result<()> {
    if std::env::var_os(CHROMIUM_VARIABLE).is_none() {
        CHROMIUM.require()?;
    }
    generated::check_fresh()?;
    let archives = dist::web::pack()?;
    compile_tests()?;
    shell::run(&mut command("npm run --silent lint")?)?;
    println!("  ok  the package, the workbench and their tests pass tsc, Prettier and ESLint");
    records::JS.check(&list_interface()?)?;

    // Every build of the library gives the same bits, so the quickest one serves for comparing.
    let library = Library::build_unoptimised()?;
    let mut node = command("node --expose-gc --test --test-concurrency=2 --test-reporter=spec")?;
    node.env("DEMEANOR_ARCHIVE", archives.package).env("DEMEANOR_WORKBENCH", archives.workbench);
    node.env("DEMEANOR_STATE_HASH", library.link(Path::new("tests/c/state_hash.c"), Linkage::Static)?);
    node.env("DEMEANOR_TWIN", library.link(Path::new("bindings/js/test/twin.c"), Linkage::Static)?);
    let mut tests = shell::entries(&folder().join("build"))?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    shell::run(node.args(tests))
}

/// Compiles the tests into a fresh `bindings/js/build`, against the package's built declarations.
pub fn compile_tests() -> Result<()> {
    files::fresh(&folder().join("build"))?;
    shell::run(&mut command("npm run --silent build:test")?)
}

pub fn list_interface() -> Result<String> {
    shell::output(&mut command("node build/tools/interface.js")?)
}

pub fn bench() -> Result<()> {
    super::build()?;
    compile_tests()?;
    let build = "cargo bench --locked --bench sse2_frame --no-run --message-format json-render-diagnostics";
    let messages = shell::output(&mut shell::command(build))?;
    let program = |line: &str| Some(line.parse::<Value>().ok()?["executable"].as_str()?.to_owned());
    let native = messages.lines().find_map(program).context("cargo built no benchmark")?;
    shell::run(command("node --expose-gc build/tools/bench.js")?.arg(native))
}
