//! The suite `source`: using the repository by its git URL, with the `rust-version` that `Cargo.toml` states.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::manual::Manual;
use super::{FROM_SOURCE, expect_command_line, expect_example, new_game, run_alone};
use crate::toolchain::{OLDEST, Rust};
use crate::{files, shell};

pub fn test(manual: &Manual, place: &Path) -> Result<()> {
    let (url, rust) = (publish(&place.join("remote"))?, Rust::oldest()?);
    let as_a_user = |command: &mut Command| {
        command.env("DEMEANOR_URL", &url).env("SDK", "").env_remove("CARGO_TARGET_DIR");
        rust.select(command)
    };

    let game = place.join("game");
    let also_static =
        "add_executable(static hello.c)\ntarget_link_libraries(static PRIVATE Demeanor::Static)\n";
    new_game(&game, &format!("{}{also_static}", manual.sample(FROM_SOURCE[0])?))?;
    expect_example(
        "hello",
        &manual.run("CMAKE_PREFIX_PATH", &game, as_a_user)?,
        "shared, with FetchContent",
    )?;
    expect_example("hello", &run_alone(&game.join("build/static"))?, "static, with FetchContent")?;
    let output = game.join("build/_deps/demeanor-build/cargo");
    let compiler = files::read(output.join(".rustc_info.json"))?;
    ensure!(compiler.contains(&format!("rustc {OLDEST}")), "FetchContent did not use Rust {OLDEST}");
    let built = files::beneath(&output)?;
    ensure!(!built.iter().any(|file| file.to_string_lossy().contains("godot")), "FetchContent built gdext");

    manual.run(FROM_SOURCE[1], place, |command| {
        // A debug build is much quicker, and the SDK's test already runs the optimised command.
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_RELEASE_LTO", "off");
        as_a_user(command.env("CARGO_INSTALL_ROOT", place))
    })?;
    expect_command_line(&mut Command::new(place.join("bin/demeanor")), "from cargo install")
}

/// Makes a repository of the files as they are now, committed or not, and returns its URL.
fn publish(remote: &Path) -> Result<String> {
    let listing = shell::output(&mut shell::command("git ls-files -z --cached --others --exclude-standard"))?;
    for file in listing.split('\0').filter(|file| Path::new(file).is_file()) {
        files::copy(file, remote.join(file))?;
    }
    let commit = "-c user.name=xtask -c user.email= commit --quiet --no-gpg-sign --no-verify --message trial";
    for arguments in ["init --quiet --initial-branch main", "add --all", commit] {
        shell::run(shell::command(&format!("git {arguments}")).current_dir(remote))?;
    }
    Ok(format!("file://{}", remote.display()))
}
