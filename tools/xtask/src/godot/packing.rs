//! The tests of what an export holds: every config, no other TOML file, and a word about a missing library.

use std::fs;

use anyhow::{Result, ensure};

use super::engine::Godot;
use super::export::{self, Game};
use super::passes;
use super::project::{Project, unchecked_run};
use crate::{files, shell};

/// Every file of the project that must stay out of the game holds this.
const SECRET: &str = "not-for-players";
/// The game's own data, which is no config and is exported on request.
const INCLUDE_FILTER: &str = "other/requested.toml";

pub fn test(godot: &Godot) -> Result<()> {
    let project = Project::copy(godot, "packing")?;
    project.import()?;
    passes(project.run(&[])?)?;
    export_and_play(&project, "configs_alone_are_exported")?;

    list_every_toml_as_a_config(&project)?;
    export_and_play(&project, "the_same_in_a_project_that_release_0_1_has_scanned")?;

    stop_listing_toml_as_text(&project)?;
    export_and_play(&project, "the_same_where_the_editor_takes_no_toml_for_text")?;

    let project = Project::copy(godot, "packing")?;
    files::copy(project.folder.join("other/loader.gd.txt"), project.folder.join("other/loader.gd"))?;
    project.import()?;
    passes(project.run(&["--", "--other-loader"])?)?;
    passes(export::game(&project, "")?.run(&["--", "--other-loader"])?)?;

    test_missing_library(godot)
}

fn export_and_play(project: &Project, name: &str) -> Result<()> {
    let game = export::game(project, INCLUDE_FILTER)?;
    ensure!(pack_holds(&game, "[archetypes.baker]")?, "{name}: the pack's texts cannot be searched");
    ensure!(!pack_holds(&game, SECRET)?, "{name}: the pack holds a secret");
    passes(game.run(&[])?)?;
    println!("  ok  {name}");
    Ok(())
}

fn pack_holds(game: &Game, text: &str) -> Result<bool> {
    Ok(String::from_utf8_lossy(&fs::read(game.folder.join("game.pck"))?).contains(text))
}

/// Changes the one file in a folder of the project whose name starts so.
fn edit(project: &Project, folder: &str, name: &str, from: &str, to: &str) -> Result<()> {
    let mut is_changed = false;
    for path in shell::entries(&project.folder.join(folder))? {
        if path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(name)) {
            let text = files::read(&path)?;
            is_changed |= text.contains(from);
            files::write(path, &text.replace(from, to))?;
        }
    }
    ensure!(is_changed, "no {name} in {folder} holds {from:?}");
    Ok(())
}

fn list_every_toml_as_a_config(project: &Project) -> Result<()> {
    edit(project, ".godot/editor", "filesystem_cache", ".toml::::", ".toml::DemeanorConfig::")
}

fn stop_listing_toml_as_text(project: &Project) -> Result<()> {
    fs::remove_dir_all(project.folder.join(".godot/editor"))?;
    let setting = "[resource]\ndocks/filesystem/textfile_extensions = \"txt\"";
    edit(project, ".godot/config/godot", "editor_settings", "[resource]", setting)
}

/// None of our code can run on a platform with no library, so the words are Godot's. They must name the addon.
fn test_missing_library(godot: &Godot) -> Result<()> {
    let project = Project::copy(godot, "bench")?;
    // The editor still finds the library, and a game does not.
    let os = std::env::consts::OS;
    edit(
        &project,
        "addons/demeanor",
        "demeanor.gdextension",
        &format!("\n{os}."),
        &format!("\neditor.{os}."),
    )?;
    files::write(
        project.folder.join("main.tscn"),
        "[gd_scene format=3]\n[node name=\"Main\" type=\"Node\"]\n",
    )?;
    edit(
        &project,
        "",
        "project.godot",
        "[application]",
        "[application]\nrun/main_scene=\"res://main.tscn\"",
    )?;
    project.import()?;
    let (mut export, game) = export::prepare(&project, "")?;
    let exporting = unchecked_run(&mut export, &project.folder)?;
    let running = unchecked_run(&mut game.command(&["--quit"]), &game.folder)?;
    for printed in [exporting, running] {
        let explains = |line: &str| line.contains("library found") && line.contains("demeanor.gdextension");
        ensure!(printed.lines().any(explains), "{printed}\nnothing said that the library is missing");
    }
    println!("  ok  a_missing_library_is_named_in_the_export_and_in_the_game");
    Ok(())
}
