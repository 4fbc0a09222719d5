//! The suite `windows`: the C tests for MinGW and for MSVC, and the C# tests on Windows .NET, under Wine. It also
//! builds the Godot extension.

mod msvc;
mod wine;

use anyhow::Result;

pub use wine::Wine;

use crate::dist::Part;
use crate::native::Library;
use crate::platform::{Platform, WINDOWS_MINGW, WINDOWS_MSVC};
use crate::tools::{self, Tool};
use crate::{abi, csharp, emulated, footprint, godot, host};

pub const TOOLS: &[Tool] = &[tools::LINUX, tools::MINGW];

pub fn test() -> Result<()> {
    let library = Library::build_for(&Platform::new(WINDOWS_MINGW))?;
    let for_msvc = Library::build_for(&Platform::new(WINDOWS_MSVC))?;
    footprint::windows(&library.platform, &library.shared())?;
    abi::check_exported(&crate::msvc::exports(&library.shared())?)?;
    {
        let wine = Wine::start()?;
        emulated::c_tests(&library, |program| wine.emulate(program))?;
        host::two_libraries(&library, |program| wine.emulate(program))?;
        msvc::c_tests(&for_msvc, &wine)?;
        csharp::test_on_windows(&library, &wine)?;
    }
    let extension = Part::for_test(&library.platform)?.godot_library();
    godot::check_exports(&crate::msvc::exports(&extension)?)?;
    println!("  ok  the Godot extension needs {}", footprint::windows_needs(&library.platform, &extension)?);
    Ok(())
}
