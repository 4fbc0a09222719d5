//! The suite `abi`: the binary interface against its committed baseline.

pub mod declarations;
mod layouts;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use crate::files;
use crate::generated::{self, records};
use crate::native::Library;
use declarations::Declarations;

/// The description of each item, such as "size 12, alignment 4" for "struct DmnVec3".
type Facts = BTreeMap<String, String>;

const PREAMBLE: &str = "\
# Demeanor's binary interface on a 64-bit platform, written by `cargo xtask abi`. Sizes and offsets are in bytes.
# Games are built against these lines: add to them, but remove or change none.
";

pub fn test() -> Result<()> {
    check_record()?;
    check_exported(&Library::build()?.exports()?)
}

/// Compares a shared library's symbols with the header.
pub fn check_exported(exports: &[String]) -> Result<()> {
    check_exports(exports, &declarations()?)
}

/// Compares the interface with the baseline. This part of the suite needs no build of the library.
pub fn check_record() -> Result<()> {
    records::ABI.check(&present_interface()?)
}

/// The text of the record for the interface as it is now. It fails if the header and Rust disagree on a layout.
pub fn present_interface() -> Result<String> {
    // The types of fields and parameters are read from the header, so it must match the Rust source.
    generated::check_header()?;
    let declared = declarations()?;
    let mut facts = layouts::measure(&declared)?;
    facts.extend(declared.aliases.iter().map(|alias| (format!("type {}", alias.name), alias.kind.clone())));
    facts
        .extend(declared.functions.iter().map(|item| (format!("function {}", item.name), item.kind.clone())));
    Ok(facts.iter().fold(PREAMBLE.to_owned(), |text, (item, fact)| text + item + ": " + fact + "\n"))
}

fn declarations() -> Result<Declarations> {
    Declarations::parse(&files::read("include/demeanor.h")?)
}

/// The shared library must export the header's functions and nothing else.
fn check_exports(exports: &[impl AsRef<str>], declared: &Declarations) -> Result<()> {
    let exported: BTreeSet<_> = exports.iter().map(AsRef::as_ref).collect();
    let wanted: BTreeSet<_> = declared.functions.iter().map(|function| function.name.as_str()).collect();
    let foreign: Vec<_> = exported.iter().filter(|name| !name.starts_with("dmn_")).collect();
    ensure!(foreign.is_empty(), "the shared library exports {foreign:?}, without the prefix dmn_");
    let unmatched: Vec<_> = exported.symmetric_difference(&wanted).collect();
    ensure!(unmatched.is_empty(), "only one of the header and the shared library has {unmatched:?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_foreign_a_missing_or_an_undeclared_symbol_is_named() {
        let declared = Declarations::parse("uint32_t dmn_one(void);").unwrap();
        let refusal = |exports: &[&str]| check_exports(exports, &declared).unwrap_err().to_string();
        assert!(check_exports(&["dmn_one"], &declared).is_ok());
        assert!(refusal(&["dmn_one", "rust_alloc"]).contains("[\"rust_alloc\"], without"));
        assert!(refusal(&["dmn_one", "dmn_two"]).contains("dmn_two"));
        assert!(refusal(&[]).contains("dmn_one"));
    }
}
