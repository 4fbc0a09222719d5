//! Where each native library goes in the package, and for which of Unity's platforms.

/// A native library, by the names that a `PluginImporter` uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plugin {
    /// Its folder, relative to `Runtime/Plugins`.
    pub folder: &'static str,
    pub file: &'static str,
    pub platform: Platform,
    pub cpu: &'static str,
    /// The operating system on which the Unity editor loads this library.
    pub editor: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    pub group: &'static str,
    pub name: &'static str,
}

const LINUX: Platform = Platform { group: "Standalone", name: "Linux64" };
const MACOS: Platform = Platform { group: "Standalone", name: "OSXUniversal" };
const WINDOWS: Platform = Platform { group: "Standalone", name: "Win64" };
const ANDROID: Platform = Platform { group: "Android", name: "Android" };
const IOS: Platform = Platform { group: "iPhone", name: "iOS" };
const WEBGL: Platform = Platform { group: "WebGL", name: "WebGL" };
/// Unity's desktop Linux player is for x86-64 alone.
const EMBEDDED_LINUX: Platform = Platform { group: "EmbeddedLinux", name: "EmbeddedLinux" };

const fn plugin(
    folder: &'static str,
    file: &'static str,
    platform: Platform,
    cpu: &'static str,
    editor: Option<&'static str>,
) -> Plugin {
    Plugin { folder, file, platform, cpu, editor }
}

pub const UNIVERSAL_MACOS: &str = "universal-apple-darwin";

/// Every library that the package can hold, after the Rust targets that can build it.
pub const ALL: &[(&[&str], Plugin)] = &[
    (&["x86_64-unknown-linux-gnu"], plugin("Linux/x86_64", "libdemeanor.so", LINUX, "x86_64", Some("Linux"))),
    (&["aarch64-unknown-linux-gnu"], plugin("Linux/arm64", "libdemeanor.so", EMBEDDED_LINUX, "ARM64", None)),
    (
        &["x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu"],
        plugin("Windows/x86_64", "demeanor.dll", WINDOWS, "x86_64", Some("Windows")),
    ),
    (&[UNIVERSAL_MACOS], plugin("macOS/universal", "libdemeanor.dylib", MACOS, "AnyCPU", Some("OSX"))),
    (&["x86_64-apple-darwin"], plugin("macOS/x86_64", "libdemeanor.dylib", MACOS, "x86_64", Some("OSX"))),
    (&["aarch64-apple-darwin"], plugin("macOS/arm64", "libdemeanor.dylib", MACOS, "ARM64", Some("OSX"))),
    (&["aarch64-linux-android"], plugin("Android/arm64-v8a", "libdemeanor.so", ANDROID, "ARM64", None)),
    (&["armv7-linux-androideabi"], plugin("Android/armeabi-v7a", "libdemeanor.so", ANDROID, "ARMv7", None)),
    (&["aarch64-apple-ios"], plugin("iOS", "libdemeanor.a", IOS, "ARM64", None)),
    (&["wasm32-unknown-emscripten"], plugin("WebGL", "libdemeanor.a", WEBGL, "AnyCPU", None)),
];

pub fn for_triple(triple: &str) -> Option<Plugin> {
    ALL.iter().find(|(triples, _)| triples.contains(&triple)).map(|(_, plugin)| *plugin)
}

pub fn at(path: &str) -> Option<Plugin> {
    ALL.iter().map(|(_, plugin)| *plugin).find(|plugin| plugin.path() == path)
}

/// Whether Windows, which ignores case, would take a file of this name for the native library.
pub fn is_library_name(file: &str) -> bool {
    ALL.iter().any(|(_, plugin)| plugin.file.eq_ignore_ascii_case(file))
}

impl Plugin {
    /// The library's path, relative to the package.
    pub fn path(&self) -> String {
        format!("Runtime/Plugins/{}/{}", self.folder, self.file)
    }

    /// Whether a build of a game would include both libraries, which Unity refuses.
    pub fn collides_with(&self, other: &Self) -> bool {
        self.platform == other.platform
            && (self.cpu == other.cpu || [self.cpu, other.cpu].contains(&"AnyCPU"))
    }
}
