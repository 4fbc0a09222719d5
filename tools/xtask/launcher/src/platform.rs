//! The platforms that the library is built for, and the names of their files.

use anyhow::Result;

use crate::shell;

pub const LINUX: &str = "x86_64-unknown-linux-gnu";
pub const LINUX_ARM: &str = "aarch64-unknown-linux-gnu";
/// It is not shipped. Its tests stand in for Android's ARMv7, which cannot be run.
pub const LINUX_ARMV7: &str = "armv7-unknown-linux-gnueabihf";
pub const WINDOWS_MINGW: &str = "x86_64-pc-windows-gnu";
pub const WINDOWS_MSVC: &str = "x86_64-pc-windows-msvc";
pub const IOS: &str = "aarch64-apple-ios";
pub const IOS_SIMULATOR: &str = "aarch64-apple-ios-sim";
pub const EMSCRIPTEN: &str = "wasm32-unknown-emscripten";
/// Not a Rust target: it stands for the two macOS builds, joined by `lipo`.
pub const UNIVERSAL_MACOS: &str = "universal-apple-darwin";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    /// Linux, and any Unix that has no variant of its own.
    Linux,
    Android,
    MinGw,
    Msvc,
    MacOs,
    Ios,
    Emscripten,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Platform {
    pub triple: String,
}

impl Platform {
    pub fn new(triple: &str) -> Self {
        Self { triple: triple.to_owned() }
    }

    pub fn host() -> Result<Self> {
        Ok(Self::new(shell::output(&mut shell::command("rustc --print host-tuple"))?.trim()))
    }

    pub fn is_host(&self) -> Result<bool> {
        Ok(*self == Self::host()?)
    }

    pub fn system(&self) -> System {
        let marks = [
            ("-android", System::Android),
            ("-windows-gnu", System::MinGw),
            ("-windows-msvc", System::Msvc),
            ("-apple-darwin", System::MacOs),
            ("-apple-ios", System::Ios),
            ("-emscripten", System::Emscripten),
        ];
        marks.iter().find(|(mark, _)| self.triple.contains(mark)).map_or(System::Linux, |&(_, system)| system)
    }

    /// The Rust targets to build for this platform: two for universal macOS, and otherwise itself.
    pub fn slices(&self) -> Vec<Self> {
        match self.triple.as_str() {
            UNIVERSAL_MACOS => ["aarch64-apple-darwin", "x86_64-apple-darwin"].map(Self::new).into(),
            _ => vec![self.clone()],
        }
    }

    pub fn is_desktop(&self) -> bool {
        !matches!(self.system(), System::Android | System::Ios | System::Emscripten)
    }

    pub fn is_apple(&self) -> bool {
        matches!(self.system(), System::MacOs | System::Ios)
    }

    /// Whether this is MSVC on a machine that cannot link for it.
    pub fn is_msvc_from_elsewhere(&self) -> bool {
        self.system() == System::Msvc && !cfg!(windows)
    }

    /// The platform whose DLLs and programs serve this one: MinGW for MSVC from elsewhere, and otherwise itself.
    pub fn linked_as(&self) -> Self {
        if self.is_msvc_from_elsewhere() { Self::new(WINDOWS_MINGW) } else { self.clone() }
    }

    pub fn has_shared_library(&self) -> bool {
        self.system() != System::Emscripten
    }

    pub fn shared_library(&self, name: &str) -> String {
        match self.system() {
            System::Linux | System::Android | System::Emscripten => format!("lib{name}.so"),
            System::MinGw | System::Msvc => format!("{name}.dll"),
            System::MacOs | System::Ios => format!("lib{name}.dylib"),
        }
    }

    pub fn static_library(&self) -> &'static str {
        if self.system() == System::Msvc { "demeanor.lib" } else { "libdemeanor.a" }
    }

    /// The import library, which a Windows program links in order to use the DLL.
    pub fn import_library(&self) -> Option<&'static str> {
        match self.system() {
            System::MinGw => Some("libdemeanor.dll.a"),
            System::Msvc => Some("demeanor.dll.lib"),
            _ => None,
        }
    }

    pub fn executable(&self, name: &str) -> String {
        let is_windows = matches!(self.system(), System::MinGw | System::Msvc);
        format!("{name}{}", if is_windows { ".exe" } else { "" })
    }

    /// The name of a GNU program that works on this platform's files, such as `gcc` or `objcopy`.
    pub fn gnu_tool(&self, tool: &str) -> Result<String> {
        if self.is_host()? {
            return Ok(tool.to_owned());
        }
        if self.triple == LINUX_ARMV7 {
            return Ok(format!("arm-linux-gnueabihf-{tool}"));
        }
        let processor = self.triple.split('-').next().unwrap_or_default();
        let system = if self.system() == System::MinGw { "w64-mingw32" } else { "linux-gnu" };
        Ok(format!("{processor}-{system}-{tool}"))
    }
}
