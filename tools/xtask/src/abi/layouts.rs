//! Sizes, offsets and constants. A C program measures them with the header, and rustc then checks that
//! the Rust definitions give the same numbers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::Facts;
use super::declarations::{Declarations, Struct};
use crate::native::Compiler;
use crate::shell;

/// A size, offset or value to measure, as an expression in C and in Rust.
struct Quantity {
    item: String,
    /// The word that the baseline writes before the number, such as `size`.
    label: String,
    c: String,
    rust: String,
}

pub fn measure(declared: &Declarations) -> Result<Facts> {
    let folder = shell::scratch_folder("abi");
    fs::create_dir_all(&folder)?;
    let quantities = quantities(declared);
    let values = measure_in_c(declared, &quantities, &folder)?;
    confirm_in_rust(&quantities, &values, &folder)?;

    let mut facts = Facts::new();
    for (Quantity { item, label, .. }, value) in quantities.into_iter().zip(values) {
        *facts.entry(item).or_default() += &format!("{label}{value}");
    }
    Ok(facts)
}

fn quantities(declared: &Declarations) -> Vec<Quantity> {
    let mut all = Vec::new();
    let mut add = |item: &str, label: &str, c, rust| {
        all.push(Quantity { item: item.into(), label: label.into(), c, rust })
    };
    for name in &declared.constants {
        add(&format!("constant {name}"), "", name.clone(), name.clone());
    }
    for Struct { name, fields } in &declared.structs {
        let item = format!("struct {name}");
        add(&item, "size ", format!("sizeof({name})"), format!("size_of::<{name}>()"));
        add(&item, ", alignment ", format!("offsetof(Padded{name}, it)"), format!("align_of::<{name}>()"));
        for field in fields {
            let (kind, field) = (&field.kind, &field.name);
            let item = format!("struct {name}.{field}");
            add(
                &item,
                &format!("{kind}, offset "),
                format!("offsetof({name}, {field})"),
                format!("std::mem::offset_of!({name}, {field})"),
            );
            add(
                &item,
                ", size ",
                format!("sizeof((({name} *)0)->{field})"),
                format!("size_of_field(|it: &{name}| &it.{field})"),
            );
        }
    }
    all
}

fn measure_in_c(declared: &Declarations, quantities: &[Quantity], folder: &Path) -> Result<Vec<i64>> {
    let mut text = "#include <stddef.h>\n#include <stdio.h>\n#include \"demeanor.h\"\n".to_owned();
    // C99 has no alignof.
    for Struct { name, .. } in &declared.structs {
        text += &format!("typedef struct {{ char first; {name} it; }} Padded{name};\n");
    }
    text += "int main(void) {\n";
    for Quantity { c, .. } in quantities {
        // `| 0` fails to compile for a constant that is not an integer, which the cast alone would truncate.
        text += &format!("    printf(\"%lld\\n\", (long long)(({c}) | 0));\n");
    }
    let (source, program) = (folder.join("measure.c"), folder.join("measure"));
    fs::write(&source, text + "    return 0;\n}\n")?;
    shell::run(Compiler::new(false, false)?.command.arg(source).arg("-o").arg(&program))?;
    let printed = shell::output(&mut Command::new(program))?;
    let values = printed.lines().map(str::parse).collect::<Result<Vec<_>, _>>()?;
    ensure!(values.len() == quantities.len(), "the C program left out a measurement");
    Ok(values)
}

fn confirm_in_rust(quantities: &[Quantity], values: &[i64], folder: &Path) -> Result<()> {
    let mut text = "use demeanor::ffi::*;\n".to_owned();
    text += "pub const fn size_of_field<S, F>(_: fn(&S) -> &F) -> usize { size_of::<F>() }\n";
    for (Quantity { rust, c, .. }, value) in quantities.iter().zip(values) {
        text += &format!("const _: () = assert!({rust} == {value}, \"in C, {c} is {value}\");\n");
    }
    let source = folder.join("confirm.rs");
    fs::write(&source, text)?;
    let mut check = shell::command("rustc --edition 2024 --crate-type lib --emit metadata --out-dir");
    let metadata = crate_metadata()?;
    check.arg(folder).arg(source).arg("-L").args(metadata.parent());
    check.arg(format!("--extern=demeanor={}", metadata.display()));
    shell::run(&mut check).context("Rust and C disagree")
}

/// The compiled metadata from which rustc reads the library's types.
fn crate_metadata() -> Result<PathBuf> {
    let check =
        "cargo check --quiet --locked --package demeanor --lib --message-format json-render-diagnostics";
    let messages = shell::output(&mut shell::command(check))?;
    let mut messages = messages.lines().filter_map(|line| line.parse::<serde_json::Value>().ok());
    let ours = messages.find(|message| message["target"]["name"] == "demeanor").unwrap_or_default();
    Ok(ours["filenames"][0].as_str().context("cargo named no file of the library")?.into())
}
