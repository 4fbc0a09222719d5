//! What the archives of `dist --all` must hold.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files;

/// Each pair is a folder and the files in it.
const SDK: [(&str, &str); 12] = [
    ("lib/x86_64-unknown-linux-gnu", "libdemeanor.so libdemeanor.a"),
    ("lib/aarch64-unknown-linux-gnu", "libdemeanor.so libdemeanor.a"),
    ("lib/x86_64-pc-windows-msvc", "demeanor.dll demeanor.dll.lib demeanor.lib"),
    ("lib/x86_64-pc-windows-gnu", "demeanor.dll libdemeanor.dll.a libdemeanor.a"),
    ("lib/universal-apple-darwin", "libdemeanor.dylib libdemeanor.a"),
    ("lib/aarch64-apple-ios", "libdemeanor.dylib libdemeanor.a"),
    ("lib/wasm32-unknown-emscripten", "libdemeanor.a"),
    ("bin/x86_64-unknown-linux-gnu", "demeanor"),
    ("bin/aarch64-unknown-linux-gnu", "demeanor"),
    ("bin/x86_64-pc-windows-msvc", "demeanor.exe"),
    ("bin/universal-apple-darwin", "demeanor"),
    ("examples", "hello.c"),
];
const UNITY: [(&str, &str); 7] = [
    ("Runtime/Plugins/Linux/x86_64", "libdemeanor.so"),
    ("Runtime/Plugins/Linux/arm64", "libdemeanor.so"),
    ("Runtime/Plugins/Windows/x86_64", "demeanor.dll"),
    ("Runtime/Plugins/macOS/universal", "libdemeanor.dylib"),
    ("Runtime/Plugins/iOS", "libdemeanor.a"),
    ("Runtime/Plugins/WebGL", "libdemeanor.a"),
    ("Samples~", "WolfAtTheWell"),
];
const GODOT_TAGS: [&str; 4] = ["linux.x86_64", "linux.arm64", "windows.x86_64", "macos"];

pub fn check(sdk: &Path, unity: &Path, addon: &Path) -> Result<()> {
    for (top, folders) in [(sdk, &SDK[..]), (unity, &UNITY)] {
        for (folder, names) in folders {
            for path in names.split(' ').map(|name| top.join(folder).join(name)) {
                ensure!(path.exists(), "the archive lacks {}", path.display());
            }
        }
    }
    let manifest = files::read(addon.join("demeanor.gdextension"))?;
    for tags in GODOT_TAGS {
        let start = format!("{tags} = \"res://addons/demeanor/");
        let file = manifest.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix('"'));
        ensure!(
            file.is_some_and(|file| addon.join(file).is_file()),
            "the Godot addon has no library for {tags}"
        );
    }
    println!("  ok  the archives hold every desktop, iOS and the web");
    Ok(())
}
