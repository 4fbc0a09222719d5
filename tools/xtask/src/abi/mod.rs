//! The suite `abi`: the binary interface against its committed baseline.

mod baseline;
mod declarations;
mod layouts;

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, ensure};

use crate::header;
use crate::native::Library;
use baseline::Facts;
use declarations::Declarations;

const BASELINE: &str = "tests/abi/baseline.txt";

pub fn test() -> Result<()> {
    let facts = gather()?;
    let differences = baseline::differences(&recorded()?, &facts);
    ensure!(
        differences.is_empty(),
        "the interface differs from {BASELINE}:\n{}\n\
         Record an addition with `cargo xtask abi`. A removal or a change breaks games that are already built.",
        differences.join("\n")
    );
    println!("  ok  {} facts are as recorded", facts.len());
    Ok(())
}

pub fn record() -> Result<()> {
    let facts = gather()?;
    for difference in baseline::differences(&recorded().unwrap_or_default(), &facts) {
        println!("{difference}");
    }
    Ok(fs::write(BASELINE, baseline::write(&facts))?)
}

fn recorded() -> Result<Facts> {
    baseline::read(&fs::read_to_string(BASELINE).context(BASELINE)?)
}

/// The interface as it is now, once the header, the Rust definitions and the library agree on it.
fn gather() -> Result<Facts> {
    // The types of fields and parameters are the Rust ones only if the header is fresh.
    header::check_fresh()?;
    let library = Library::build()?;
    let declared = Declarations::parse(&fs::read_to_string("include/demeanor.h")?)?;
    check_exports(&library.exports()?, &declared)?;

    let mut facts = layouts::measure(&declared)?;
    facts.extend(declared.aliases.iter().map(|alias| (format!("type {}", alias.name), alias.kind.clone())));
    facts
        .extend(declared.functions.iter().map(|item| (format!("function {}", item.name), item.kind.clone())));
    Ok(facts)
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
