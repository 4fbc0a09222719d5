//! `cargo xtask regenerate`, and the checks that the committed generated files are up to date.

pub mod constants;
mod enums;
mod header;
mod pinvoke;
pub mod records;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::{abi, csharp, files, godot, shell, web};
use constants::Constants;

/// A group of generated files. They are written in this order, since later ones are made from earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// include/demeanor.h (no build)
    Header,
    /// The C++ and C# enums (no build)
    Enums,
    /// The C# declarations of the C functions (no build)
    Pinvoke,
    /// The TypeScript declarations of the C interface (no build)
    Js,
    /// The record of the binary interface (runs `cargo check`)
    Abi,
    /// The schemas, the manual's table of keys and its plots (runs the command line's tests)
    Schema,
    /// The record of the C# and Unity interface (compiles the C#)
    CsharpInterface,
    /// The record of the Godot classes (builds the extension)
    GodotInterface,
    /// The record of the JavaScript interface (compiles the TypeScript)
    JsInterface,
}

/// The parts that are made from the text of `src/ffi` alone.
const FROM_SOURCE: [Part; 4] = [Part::Header, Part::Enums, Part::Pinvoke, Part::Js];

impl Part {
    /// The path and the up-to-date text of each file of a part that is among [`FROM_SOURCE`].
    fn files(self) -> Result<Vec<(&'static str, String)>> {
        let constants = Constants::read()?;
        Ok(match self {
            Self::Header => vec![(header::PATH, header::generate(&constants)?)],
            Self::Enums => {
                vec![
                    (enums::CPP_PATH, enums::cpp(&constants)),
                    (enums::CSHARP_PATH, enums::csharp(&constants)),
                ]
            }
            Self::Pinvoke => vec![(pinvoke::PATH, pinvoke::generate(&constants)?)],
            Self::Js => web::declarations::generate(&constants, &header::generate(&constants)?)?,
            _ => Vec::new(),
        })
    }

    fn regenerate(self) -> Result<()> {
        match self {
            Self::Header | Self::Enums | Self::Pinvoke | Self::Js => {
                self.files()?.iter().try_for_each(|(path, text)| update(path, text))
            }
            Self::Abi => records::ABI.update(&abi::present_interface()?),
            Self::Schema => shell::run(
                shell::command("cargo test --package demeanor-cli").env("DEMEANOR_REGENERATE", "1"),
            ),
            Self::CsharpInterface => records::CSHARP.update(&csharp::present_interface()?),
            Self::GodotInterface => records::GODOT.update(&godot::present_interface()?),
            Self::JsInterface => records::JS.update(&web::present_interface()?),
        }
    }

    fn check_fresh(self) -> Result<()> {
        for (path, text) in self.files()? {
            ensure!(
                files::read(path)? == text,
                "{path} is stale; run `cargo xtask regenerate {}`",
                self.name()
            );
        }
        Ok(())
    }

    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

/// Rewrites the parts named, or all if none is.
pub fn regenerate(wanted: &[Part]) -> Result<()> {
    for part in Part::value_variants().iter().filter(|part| wanted.is_empty() || wanted.contains(part)) {
        println!("== {}", part.name());
        part.regenerate().with_context(|| format!("could not regenerate {}", part.name()))?;
    }
    Ok(())
}

/// Fails unless the header, the enums, and the P/Invoke and TypeScript declarations match `src/ffi`.
pub fn check_fresh() -> Result<()> {
    FROM_SOURCE.into_iter().try_for_each(Part::check_fresh)
}

/// Fails unless the C header matches `src/ffi`.
pub fn check_header() -> Result<()> {
    Part::Header.check_fresh()
}

/// Writes a file only if its text differs, so that nothing is rebuilt for no reason.
fn update(path: &str, text: &str) -> Result<()> {
    if files::read(path).is_ok_and(|old| old == text) {
        println!("{path} is up to date");
        return Ok(());
    }
    println!("writing {path}");
    files::write(path, text)
}
