//! `cargo xtask demo`: builds and runs a program from `examples/`.

use anyhow::{Result, bail};

use crate::native::{self, Library, Linkage};
use crate::shell;

/// The example that runs when none is named.
pub const DEFAULT: &str = "scene";

pub fn run(example: &str) -> Result<()> {
    let sources = native::sources("examples")?;
    let Some(source) = sources.iter().find(|source| native::name(source) == example) else {
        let names: Vec<_> = sources.iter().map(|source| native::name(source)).collect();
        bail!("there is no example {example:?}; there are: {}, godot", names.join(", "));
    };
    let library = Library::build()?;
    eprintln!("compiling and running {}\n", source.display());
    shell::run(&mut library.program(source, Linkage::Static)?)
}
