//! Choosing which `.toml` files go into an exported game.
//!
//! Godot exports those that the loader calls configs. This adds any with a fault that the game names, and keeps out
//! what Godot would take only because the loader knows the extension.

use std::collections::HashSet;

use demeanor::config::TextKind;
use godot::classes::{
    EditorExportPlugin, EditorFileSystem, EditorFileSystemDirectory, EditorInterface, EditorPlugin,
    FileAccess, IEditorExportPlugin, IEditorPlugin, ResourceLoader,
};
use godot::prelude::*;

use crate::config::{CLASS, files};
use crate::world::defaults::default_configs_in_order;

/// Godot adds this to the editor by itself, so there is no plugin to enable.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct DemeanorEditorPlugin {
    export: Option<Gd<DemeanorExportPlugin>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for DemeanorEditorPlugin {
    fn enter_tree(&mut self) {
        let export = DemeanorExportPlugin::new_gd();
        self.base_mut().add_export_plugin(&export);
        self.export = Some(export);
    }

    fn exit_tree(&mut self) {
        if let Some(export) = self.export.take() {
            self.base_mut().remove_export_plugin(&export);
        }
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorExportPlugin)]
struct DemeanorExportPlugin {
    /// The `.toml` files that are in this export already. None may be in it twice.
    exported: HashSet<GString>,
    base: Base<EditorExportPlugin>,
}

#[godot_api]
impl IEditorExportPlugin for DemeanorExportPlugin {
    /// Plugins run in the order of their names. This one must come before `GDScript`, which takes scripts away.
    fn get_name(&self) -> GString {
        "Demeanor".into()
    }

    fn export_begin(&mut self, _features: PackedStringArray, _debug: bool, _path: GString, _flags: u32) {
        self.exported.clear();
        correct_remembered_types();
        for config in default_configs_in_order() {
            self.add_named_config(&config.get_path());
        }
    }

    fn export_file(&mut self, path: GString, class: GString, _features: PackedStringArray) {
        if files::is_toml(&path) {
            self.export_toml(&path, &class);
        } else if class == "GDScript" {
            let loaded = paths_loaded_by(&path);
            loaded
                .iter()
                .filter(|path| files::loads_as_config(path))
                .for_each(|path| self.add_named_config(path));
        } else if !class.is_empty() {
            // Each entry ends with a path, which may follow an id.
            for entry in ResourceLoader::singleton().get_dependencies(&path).as_slice() {
                self.add_named_config(&entry.to_string().rsplit("::").next().unwrap_or_default().into());
            }
        }
    }

    fn customize_resource(&mut self, _resource: Gd<Resource>, _path: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _scene: Gd<Node>, _path: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }
}

impl DemeanorExportPlugin {
    /// Decides about a file that Godot has chosen. `class` is empty if no loader claims it.
    fn export_toml(&mut self, path: &GString, class: &GString) {
        // Godot takes a text file only on request. It takes one with no type at all for a resource.
        let is_unasked =
            class.is_empty() && listed_type(path).is_empty() && !self.is_included_by_filter(path);
        if is_unasked || !self.exported.insert(path.clone()) {
            self.base_mut().skip();
        } else if *class == CLASS && files::kind(path) == TextKind::Empty {
            // Its comments may be another program's, and without them it is the same config.
            self.base_mut().add_file(path, &PackedByteArray::new(), false);
            self.base_mut().skip();
        }
    }

    /// Adds a `.toml` file that the game loads and that no loader claims, which is a config with a fault.
    /// The game then starts and reports that fault, as it does in the editor.
    fn add_named_config(&mut self, path: &GString) {
        let is_unclaimed = || matches!(listed_type(path).to_string().as_str(), "" | "TextFile");
        if files::is_toml(path)
            && FileAccess::file_exists(path)
            && is_unclaimed()
            && self.exported.insert(path.clone())
        {
            self.base_mut().add_file(path, &FileAccess::get_file_as_bytes(path), false);
        }
    }

    /// Whether the preset's filter for files that are no resources takes a file. Godot 4.3 cannot say.
    fn is_included_by_filter(&mut self, path: &GString) -> bool {
        let preset = self.base_mut().try_call("get_export_preset", &[]).unwrap_or_default();
        let Ok(mut preset) = preset.try_to::<Gd<RefCounted>>() else { return false };
        let filter = preset.call("get_include_filter", &[]).to_string();
        let spellings = [path.clone(), path.trim_prefix("res://")];
        filter.split(',').any(|pattern| spellings.iter().any(|path| path.matchn_glob(pattern.trim())))
    }
}

fn file_system() -> Option<Gd<EditorFileSystem>> {
    EditorInterface::singleton().get_resource_filesystem()
}

/// The type under which the editor lists a file.
fn listed_type(path: &GString) -> GString {
    file_system().map(|system| system.get_file_type(path)).unwrap_or_default()
}

/// The editor remembers a file's type until that file changes, and release 0.1 called every `.toml` a config.
fn correct_remembered_types() {
    let Some(mut system) = file_system() else { return };
    let mut folders: Vec<Gd<EditorFileSystemDirectory>> = system.get_filesystem().into_iter().collect();
    let mut listed = Vec::new();
    while let Some(folder) = folders.pop() {
        folders.extend((0..folder.get_subdir_count()).filter_map(|index| folder.get_subdir(index)));
        let configs = (0..folder.get_file_count()).filter(|&index| folder.get_file_type(index) == CLASS);
        listed.extend(configs.map(|index| folder.get_file_path(index)));
    }
    listed.iter().filter(|path| !files::is_config(path)).for_each(|path| system.update_file(path));
}

/// The `.toml` files whose paths a script gives in quotes to `load` or `preload`, outside its comments.
fn paths_loaded_by(script: &GString) -> Vec<GString> {
    let source = FileAccess::get_file_as_string(script).to_string();
    let code = source.lines().filter_map(|line| line.split('#').next()).collect::<String>();
    let quoted = code.match_indices("load(").filter_map(|(start, call)| {
        // A method of that name, such as `ConfigFile.load`, reads no resource.
        let (before, argument) = (&code[..start], &code[start + call.len()..]);
        let is_other = before.ends_with(['.', '_']) && !before.ends_with("ResourceLoader.");
        argument.trim_start().strip_prefix(['"', '\'']).filter(|_| !is_other)?.split(['"', '\'']).next()
    });
    let absolute = |path: GString| {
        if path.is_relative_path() { script.get_base_dir().path_join(&path).simplify_path() } else { path }
    };
    quoted.map(GString::from).filter(files::is_toml).map(absolute).collect()
}
