//! `cargo xtask demo`: builds and runs a program from `examples/`.

use anyhow::{Result, bail};

use crate::native::{self, Library, Linkage};
use crate::shell;

/// The example that runs when none is named.
pub const DEFAULT: &str = "scene";
/// The demos that are no program in `examples/`, and that the crate `xtask` runs.
pub const OTHERS: [&str; 2] = ["godot", "web"];
/// The examples that print how long a frame takes, and so need the library as it is shipped.
const TIMED: [&str; 1] = ["panic"];

/// Builds the library that an example is shown with. It is optimised only if the example needs that.
pub fn library_for(example: &str) -> Result<Library> {
    if TIMED.contains(&example) { Library::build() } else { Library::build_unoptimised() }
}

pub fn run(example: &str) -> Result<()> {
    let sources = native::sources("examples")?;
    let Some(source) = sources.iter().find(|source| native::name(source) == example) else {
        let names: Vec<_> = sources.iter().map(|source| native::name(source)).collect();
        bail!("there is no example {example:?}; there are: {}, {}", names.join(", "), OTHERS.join(", "));
    };
    let library = library_for(example)?;
    eprintln!("compiling and running {}\n", source.display());
    shell::run(&mut library.program(source, Linkage::Static)?)
}
