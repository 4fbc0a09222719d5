//! The C# and Unity games of the suite `released`.

use std::path::Path;

use anyhow::{Context, Result};

use super::sdk::{Assembly, Runtime, Sdk};
use super::{TOOLS, compile_unchecked};
use crate::native::Library;
use crate::shell;
use crate::tools::Tool;

const FOLDER: &str = "csharp/released";

/// Runs `Game.cs` and `UnityGame.cs`, which are in the folder `games`, on today's library.
pub fn run_games(games: &Path, library: &Library) -> Result<()> {
    TOOLS.iter().try_for_each(Tool::require)?;
    let sdk = Sdk::obtain()?;
    let (programs, editor) = compile_unchecked(&sdk, FOLDER)?;
    programs.add_native_libraries(library)?;

    let folder = shell::target_folder().join(FOLDER);
    let old_binding =
        sdk.compile_binding(&games.join("vendor/csharp"), &folder.join("old-binding"), false)?;
    let compile = |name: &str, binding: &Path| {
        sdk.compile(&Assembly {
            output: folder.join(name).join("Game.exe"),
            sources: vec![games.join("Game.cs")],
            references: vec![binding.to_owned()],
            ..Assembly::default()
        })
    };
    let (old_game, new_game) = (compile("old-game", &old_binding)?, compile("new-game", &programs.binding)?);
    for (case, game, binding) in [
        ("built and run with the release's binding", &old_game, &old_binding),
        ("built with the release's binding and run with today's", &old_game, &programs.binding),
        ("built and run with today's binding", &new_game, &programs.binding),
    ] {
        for runtime in [Runtime::Mono, Runtime::DotNet] {
            let label = format!("Game.cs, {case}, on {runtime:?}");
            programs.output_with_binding(runtime, game, binding).context(label.clone())?;
            println!("  ok  {label}");
        }
    }

    // Host.cs is not frozen, since it drives our stand-ins for Unity and must change with them.
    let sources = vec![games.join("UnityGame.cs"), "tests/csharp/unity/Host.cs".into()];
    programs.test("UnityGame.cs", sources, &editor, &[])
}
