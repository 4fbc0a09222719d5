//! The Godot extension: its suite, its demo, and the test of its archive.

mod addon;
mod bench;
mod engine;
mod export;
mod layers;
mod packing;
mod project;
pub mod sheet;
mod tutorial;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub use addon::{build_with_profile, check_exports, stage_addon, stage_example, supports, try_example};
pub use tutorial::try_addon;

use crate::native::{Library, Linkage};
use crate::tools::Tool;
use crate::{files, shell};
use engine::Godot;
use project::Project;

/// Empty, since the suite needs tools only if Godot is missing, and `Godot::obtain` installs those.
pub const TOOLS: &[Tool] = &[];

pub fn demo() -> Result<()> {
    let godot = Godot::obtain()?;
    let project = Project::copy(&godot, "demo")?;
    project.import()?;
    println!("the editor can open the project in {}", project.folder.display());
    shell::run(Command::new(&godot.program).arg("--path").arg(&project.folder))
}

pub fn bench() -> Result<()> {
    let godot = Godot::obtain()?;
    bench::characters(&godot)?;
    let tests = Project::copy(&godot, "tests")?;
    tests.import()?;
    write_from_c(&tests.folder)?;
    print!("{}", tests.run(&["--script", "bench.gd"])?);
    tests.run(&["--fixed-fps", "60", "--script", "bench_acting.gd"]).map(|printed| print!("{printed}"))
}

/// The text of the record for the extension's classes as they are now.
pub fn present_interface() -> Result<String> {
    let godot = Godot::obtain()?;
    let tests = Project::copy(&godot, "tests")?;
    tests.import()?;
    // This test writes the list, and then fails if the record differs. Its outcome matters only if there is no list.
    let outcome = tests.run(&["--script", "run.gd", "--", "interface.gd"]);
    files::read(tests.folder.join("interface_now.txt"))
        .with_context(|| outcome.unwrap_or_else(|error| format!("{error:#}")))
}

/// Runs the released game's scene on today's addon.
pub fn run_released_game(source: &Path) -> Result<()> {
    let godot = Godot::obtain()?;
    let game = Project::copy_from(&godot, source, "released")?;
    for file in ["village-v1.toml", "merchant-v1.save"] {
        files::copy(Path::new("tests/data").join(file), game.folder.join(file))?;
    }
    game.import()?;
    // The limit on frames ends a game whose script has stopped on an error.
    passes(game.run(&["--fixed-fps", "60", "--quit-after", "600"])?)
}

/// Runs the C programs whose results the GDScript tests are to match, and saves what they print.
fn write_from_c(folder: &Path) -> Result<()> {
    let library = Library::build()?;
    for name in ["scenario", "figure"] {
        let source = Path::new("godot/tests").join(name).with_extension("c");
        let from_c =
            shell::output(library.program(&source, Linkage::Static)?.arg("godot/tests/village.toml"))?;
        fs::write(folder.join(format!("{name}_from_c.txt")), from_c)?;
    }
    Ok(())
}

pub fn test() -> Result<()> {
    layers::check()?;
    let sources = ["addons", "bench", "demo", "packing", "tests", "../tests/released/godot"];
    shell::run(engine::gdtoolkit("gdlint")?.current_dir("godot").args(sources))?;
    shell::run(engine::gdtoolkit("gdformat")?.current_dir("godot").arg("--check").args(sources))?;

    let godot = Godot::obtain()?;
    let tests = Project::copy(&godot, "tests")?;
    write_from_c(&tests.folder)?;
    tutorial::write_samples(&tests.folder.join("samples"))?;
    tests.import()?;
    passes(tests.run(&["--fixed-fps", "60", "--script", "run.gd"])?)?;
    passes(tests.run(&["--script", "reload.gd"])?)?;
    passes(tests.run(&["--editor", "--", "--editor-checks"])?)?;
    sheet::test(&tests.folder.join("exported"))?;

    packing::test(&godot)?;

    let demo = Project::copy(&godot, "demo")?;
    demo.import()?;
    passes(export::game(&demo, "")?.run(&["--fixed-fps", "30", "--", "--tour"])?)
}

/// Fails unless the script's last verdict is `passed: `, which a script that stopped on an error never prints.
fn passes(printed: String) -> Result<()> {
    let verdicts: Vec<_> =
        printed.lines().filter(|line| line.starts_with("  ok ") || line.starts_with("passed: ")).collect();
    println!("{}", verdicts.join("\n"));
    ensure!(
        verdicts.last().is_some_and(|line| line.starts_with("passed: ")),
        "{printed}\nit did not say that it passed"
    );
    Ok(())
}
