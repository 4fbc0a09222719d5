//! The suite `raylib`: the example loads a glTF character and has it act, on raylib's software renderer.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::native::{Compiler, Library, Linkage};
use crate::{files, shell};

/// This crate holds raylib's source, so cargo can fetch that. None of the crate's own code is built.
const MANIFEST: &str = r#"
package = { name = "raylib-source", edition = "2024" }
lib.path = "none.rs"
dependencies.raylib-sys = { version = "=6.0.0", default-features = false }
workspace = {}
"#;
const MODULES: [&str; 5] = ["rcore", "rshapes", "rtextures", "rtext", "rmodels"];

/// The folder of raylib's C source.
fn source(folder: &Path) -> Result<PathBuf> {
    let manifest = folder.join("Cargo.toml");
    files::write(&manifest, MANIFEST)?;
    let mut metadata = shell::command("cargo metadata --format-version 1 --manifest-path");
    let metadata: serde_json::Value = shell::output(metadata.arg(manifest))?.parse()?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let found = packages
        .find(|package| package["name"] == "raylib-sys")
        .and_then(|own| own["manifest_path"].as_str());
    Ok(Path::new(found.context("cargo did not fetch raylib")?).with_file_name("raylib/src"))
}

fn build_example(library: &Library, folder: &Path) -> Result<PathBuf> {
    let source = source(folder)?;
    let mut raylib =
        shell::command("cc -c -w -D_GNU_SOURCE -DPLATFORM_MEMORY -DGRAPHICS_API_OPENGL_SOFTWARE");
    shell::run(
        raylib.args(MODULES.map(|module| source.join(module).with_extension("c"))).current_dir(folder),
    )?;

    let (program, mut compile) = (folder.join("acting"), Compiler::new(false, false)?.command);
    compile.arg("-isystem").arg(source).arg("examples/raylib/acting.c").arg("-o").arg(&program);
    compile.args(MODULES.map(|module| folder.join(module).with_extension("o")));
    shell::run(compile.arg(library.plain_static()).args(&library.system_libraries))?;
    Ok(program)
}

pub fn test() -> Result<()> {
    let (library, folder) = (Library::build()?, shell::target_folder().join("raylib"));
    files::fresh(&folder)?;
    let program = build_example(&library, &folder)?;
    shell::run(library.program(Path::new("tests/raylib/write_figure.c"), Linkage::Static)?.arg(&folder))?;

    let mut pictures = Vec::new();
    for (emotion, head_percent) in [("fear", 65..90), ("pride", 95..102)] {
        let mut run = Command::new(&program);
        let printed = shell::output(run.args(["figure.gltf", emotion, "picture.png"]).current_dir(&folder))?;
        let percent =
            printed.split_once("The head is at ").and_then(|(_, rest)| rest.split('%').next()?.parse().ok());
        let is_right = printed.contains("\nhumanoid, facing +z")
            && percent.is_some_and(|own| head_percent.contains(&own));
        ensure!(is_right, "in {emotion}, the head was to be at {head_percent:?}% of its height:\n{printed}");
        pictures.push(fs::read(folder.join("picture.png"))?);
        println!("  ok  a glTF character acts {emotion}");
    }
    ensure!(pictures[0] != pictures[1], "both emotions were drawn alike");
    Ok(())
}
