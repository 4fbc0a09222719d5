//! The licences that go with an archive: ours, and those of every crate compiled into its libraries.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::options::Package;
use super::part::Part;
use crate::files;
use crate::shell;
use crate::toolchain::Rust;

/// Licences that require only a notice. A crate under any other stops the packing, so that a person reviews it.
const PERMISSIVE: [&str; 7] =
    ["MIT", "Apache-2.0", "BSL-1.0", "Zlib", "Unlicense", "BSD-3-Clause", "Unicode-3.0"];
/// This licence also requires that recipients are told where the source is.
const MPL: &str = "MPL-2.0";

const INTRODUCTION: &str = "\
# Third-party notices

Demeanor's libraries hold code from the projects below. Ship this file and `RUST-COPYRIGHT.html` with your game.

## Rust's standard library

Copyright The Rust Project Developers, under the MIT or the Apache-2.0 licence. `RUST-COPYRIGHT.html` is the Rust
project's own notice for it. With it come the crates `addr2line`, `adler2`, `memchr`, `miniz_oxide` and `object`, each of
which offers the MIT licence, and `compiler_builtins`, under MIT and Apache-2.0 with the LLVM exception. Its tables of
characters are under the Unicode-3.0 licence.
";

const MPL_SOURCE: &str = "\
The crates under MPL-2.0 are used unchanged. Their source code is available under that licence from the repository named
beside each, at the version named. The licence covers those files, and not your game or the rest of Demeanor. If you pass
the library on, pass on this notice.
";

struct Crate {
    title: String,
    licence: String,
    repository: String,
    texts: Vec<String>,
}

pub fn write(folder: &Path, package: Package, parts: &[&Part]) -> Result<()> {
    let root = match package {
        Package::Sdk => "demeanor-cli",
        Package::Godot => "demeanor-godot",
        Package::Unity | Package::Web => "demeanor",
    };
    let mut targets: Vec<_> =
        parts.iter().flat_map(|part| part.platform.slices()).map(|slice| slice.triple).collect();
    targets.extend((package == Package::Web).then(|| crate::web::TARGET.into()));
    write_for_crate(folder, root, &targets)
}

/// The same for one of our crates, as it is built for these targets.
pub fn write_for_crate(folder: &Path, root: &str, targets: &[String]) -> Result<()> {
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files::copy(name, folder.join(name))?;
    }
    let rust = Rust::default().sysroot()?.join("share/doc/rust/COPYRIGHT-library.html");
    files::copy(rust, folder.join("RUST-COPYRIGHT.html"))?;
    files::write(folder.join("THIRD-PARTY-NOTICES.md"), &text(&crates(root, targets)?)?)
}

/// The other projects' crates that are linked into one of ours, on any of these targets.
fn crates(root: &str, targets: &[String]) -> Result<Vec<Crate>> {
    let each = |option: &'static str| targets.iter().flat_map(move |target| [option, target]);
    let mut tree = shell::command("cargo tree --locked --edges normal,no-proc-macro --prefix none --package");
    let tree = shell::output(tree.arg(root).args(each("--target")))?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.split(" (").next().unwrap_or(line)).collect();

    let mut metadata = shell::command("cargo metadata --locked --format-version 1");
    let metadata: Value = shell::output(metadata.args(each("--filter-platform")))?.parse()?;
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    let foreign = packages.iter().filter(|package| !package["source"].is_null());
    foreign.filter(|package| linked.contains(title(package).as_str())).map(describe).collect()
}

fn field<'a>(package: &'a Value, name: &str) -> &'a str {
    package[name].as_str().unwrap_or_default()
}

fn title(package: &Value) -> String {
    format!("{} v{}", field(package, "name"), field(package, "version"))
}

fn describe(package: &Value) -> Result<Crate> {
    let (title, licence, repository) =
        (title(package), field(package, "license"), field(package, "repository"));
    let terms = spdx::Expression::parse_mode(licence, spdx::ParseMode::LAX)
        .with_context(|| format!("{title} states no licence that can be read"))?;
    let is_mpl = licence == MPL && !repository.is_empty();
    let is_permissive =
        terms.evaluate(|term| term.license.id().is_some_and(|id| PERMISSIVE.contains(&id.name)));
    ensure!(is_permissive || is_mpl, "{title} is under {licence}, which the notices do not provide for");

    let folder = Path::new(field(package, "manifest_path")).parent().unwrap_or(Path::new(""));
    let is_notice = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file()
            && ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let mut texts: Vec<_> = shell::entries(folder)?
        .iter()
        .filter(|path| is_notice(path))
        .map(files::read)
        .collect::<Result<_>>()?;
    // Some crates are published without their licence, or with only the name of the file that holds it.
    texts.retain(|text| text.trim().contains(char::is_whitespace));
    if texts.is_empty() {
        let ids = terms.requirements().filter_map(|term| term.req.license.id());
        texts.extend(ids.map(|id| id.text().to_owned()));
    }
    Ok(Crate { title, licence: licence.into(), repository: repository.into(), texts })
}

fn text(crates: &[Crate]) -> Result<String> {
    let mut page = format!("{INTRODUCTION}\n## Crates\n\n");
    if crates.iter().any(|item| item.licence == MPL) {
        writeln!(page, "{MPL_SOURCE}")?;
    }
    page += "| Crate | Licence | Source |\n|---|---|---|\n";
    // Texts that differ only in their spacing are given once.
    let mut texts = BTreeMap::<Vec<&str>, (&str, Vec<&str>)>::new();
    let mut note = |text, user| {
        let words = str::split_whitespace(text).collect();
        texts.entry(words).or_insert((text, Vec::new())).1.push(user);
    };
    note(spdx::license_id("Unicode-3.0").context("spdx lacks a licence")?.text(), "Rust's standard library");
    for Crate { title, licence, repository, texts } in crates {
        writeln!(page, "| {title} | {licence} | {repository} |")?;
        texts.iter().for_each(|text| note(text, title));
    }
    page += "\n## Licences\n";
    for (text, users) in texts.values() {
        write!(
            page,
            "\nFor {}:\n\n````text\n{}\n````\n",
            users.join(", "),
            text.trim_matches('\n').replace('\r', "")
        )?;
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn described(licence: &str) -> Result<Crate> {
        let folder = tempfile::tempdir()?;
        describe(&serde_json::json!({
            "name": "widget", "version": "1.0.0", "license": licence, "repository": "its repository",
            "manifest_path": folder.path().join("Cargo.toml"),
        }))
    }

    #[test]
    fn a_licence_that_a_notice_does_not_meet_stops_the_packing() {
        assert!(described("GPL-3.0-only OR MIT").is_ok());
        for licence in ["GPL-3.0-only", "MIT AND GPL-3.0-only", ""] {
            assert!(described(licence).err().unwrap().to_string().starts_with("widget v1.0.0"), "{licence}");
        }
    }

    #[test]
    fn a_crate_under_the_mpl_gets_its_text_and_its_source_named() {
        let page = text(&[described(MPL).unwrap()]).unwrap();
        for wanted in [MPL_SOURCE, "| its repository |", "Mozilla Public License Version 2.0"] {
            assert!(page.contains(wanted), "{wanted}");
        }
    }
}
