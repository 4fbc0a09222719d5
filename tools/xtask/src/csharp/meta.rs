//! Unity's `.meta` files.

use super::plugins::Plugin;

/// A GUID that depends only on the path within the package. Users' scenes refer to scripts by it, so a
/// released script must not move, and this function must not change: `tests/csharp/guids.txt` checks both.
pub fn guid(path: &str) -> String {
    // FNV-1a, 128 bits wide.
    const BASIS: u128 = 0x6c62272e07bb014262b821756295c58d;
    const PRIME: u128 = 0x0000000001000000000000000000013b;
    let bytes = path.bytes().chain(*b" in the Demeanor package");
    format!("{:032x}", bytes.fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)))
}

/// Whether a path needs a `.meta` file. Unity ignores names that start with a dot or end in a tilde. Files inside
/// a sample do need one, since Unity imports them when a user copies the sample into a project.
pub fn is_needed(path: &str) -> bool {
    let path = match path.strip_prefix("Samples~/") {
        Some(sample) => sample.split_once('/').map_or("~", |(_, inner)| inner),
        None => path,
    };
    !path.ends_with(".meta") && !path.split('/').any(|part| part.starts_with('.') || part.ends_with('~'))
}

fn text(path: &str, lead: &str, importer: &str, settings: &str) -> String {
    format!(
        "fileFormatVersion: 2\nguid: {}\n{lead}{importer}:\n  externalObjects: {{}}\n{settings}  userData:\n  \
         assetBundleName:\n  assetBundleVariant:\n",
        guid(path)
    )
}

pub fn of_folder(path: &str) -> String {
    text(path, "folderAsset: yes\n", "DefaultImporter", "")
}

pub fn of_file(path: &str) -> String {
    let script =
        "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n";
    match path.rsplit_once('.').map(|(_, extension)| extension) {
        _ if path == "package.json" => text(path, "", "PackageManifestImporter", ""),
        Some("cs") => text(path, "", "MonoImporter", script),
        Some("asmdef") => text(path, "", "AssemblyDefinitionImporter", ""),
        Some("md" | "txt" | "json") => text(path, "", "TextScriptImporter", ""),
        Some("demeanor") => {
            let importer = guid("Editor/ConfigImporter.cs");
            let script = format!("  script: {{fileID: 11500000, guid: {importer}, type: 3}}\n");
            text(path, "", "ScriptedImporter", "  internalIDToNameTable: []\n  serializedVersion: 2\n")
                + &script
        }
        _ => text(path, "", "DefaultImporter", ""),
    }
}

/// The `.meta` of a native library. It enables the library for its one platform, and for that platform's editor.
pub fn of_plugin(plugin: &Plugin) -> String {
    let entry = |target: &str, enabled: bool, settings: &[String]| {
        let lines: String = settings.iter().map(|setting| format!("\n        {setting}")).collect();
        let lines = if settings.is_empty() { " {}" } else { &lines };
        format!(
            "  - first:\n      {target}\n    second:\n      enabled: {}\n      settings:{lines}\n",
            u8::from(enabled)
        )
    };
    let cpu = format!("CPU: {}", plugin.cpu);
    let editor = [
        cpu.clone(),
        "DefaultValueInitialized: true".into(),
        format!("OS: {}", plugin.editor.unwrap_or("AnyOS")),
    ];
    let settings = [
        "  serializedVersion: 2\n  iconMap: {}\n  executionOrder: {}\n  defineConstraints: []\n  isPreloaded: 0\n  \
         isOverridable: 0\n  isExplicitlyReferenced: 0\n  validateReferences: 1\n  platformData:\n"
            .to_owned(),
        entry("Any:", false, &[]),
        entry("Editor: Editor", plugin.editor.is_some(), &editor),
        entry(&format!("{}: {}", plugin.platform.group, plugin.platform.name), true, &[cpu]),
    ];
    text(&plugin.path(), "", "PluginImporter", &settings.concat())
}
