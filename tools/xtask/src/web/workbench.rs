//! The workbench, a static page that is built from `bindings/js/workbench`.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::{build_wasm, command, compile, folder};
use crate::{files, shell};

/// Its WebAssembly is this crate, which holds the whole library too.
pub const CRATE: &str = "demeanor-inspector";

/// Builds the page, and returns its folder. The package's TypeScript must be compiled already.
pub fn build() -> Result<PathBuf> {
    let built = folder().join("workbench/build");
    // In the profile `sdk`, this build and the package's would each replace the other's demeanor.wasm.
    files::copy(build_wasm(CRATE, "cli")?, built.join("workbench.wasm"))?;
    shell::run(&mut command("npm run --silent build:workbench")?)?;
    Ok(built.join("page"))
}

/// `cargo xtask demo web`. The page works as a file, so no server is left running.
pub fn demo() -> Result<()> {
    compile()?;
    let page = build()?.join("index.html");
    let opener = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    // The opener can wait for the browser to close, so it is not waited for.
    let _ = Command::new(opener).arg(&page).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    println!("The workbench is built. If no browser shows it, open this file in one:\n{}", page.display());
    Ok(())
}
