//! The contents of the C and C++ SDK.

use std::path::Path;

use anyhow::Result;

use super::VERSION;
use super::part::Part;
use crate::platform::System;
use crate::{csharp, files};

/// Each pair is a path in the repository and the path of its copy in the SDK.
const COPIES: [(&str, &str); 8] = [
    ("include", "include"),
    ("examples", "examples"),
    ("schema", "schema"),
    ("src/config/presets", "presets"),
    ("bindings/cmake/sdk-readme.md", "README.md"),
    ("bindings/cmake/examples.cmake", "examples/CMakeLists.txt"),
    ("bindings/cmake/DemeanorConfig.cmake", "lib/cmake/Demeanor/DemeanorConfig.cmake"),
    ("bindings/cmake/DemeanorTargets.cmake", "lib/cmake/Demeanor/DemeanorTargets.cmake"),
];

pub fn stage(folder: &Path, parts: &[&Part]) -> Result<()> {
    for (from, to) in COPIES {
        files::copy(from, folder.join(to))?;
    }
    for file in csharp::project_files()? {
        files::copy(&file, folder.join(&file))?;
    }
    let versioned =
        files::read("bindings/cmake/DemeanorConfigVersion.cmake.in")?.replace("@VERSION@", VERSION);
    files::write(folder.join("lib/cmake/Demeanor/DemeanorConfigVersion.cmake"), &versioned)?;
    parts.iter().try_for_each(|part| stage_platform(folder, part))?;
    stage_manual(folder)
}

/// Copies the manual into `docs`, without its links to files that the folder lacks.
pub fn stage_manual(folder: &Path) -> Result<()> {
    let docs = folder.join("docs");
    files::copy("docs", &docs)?;
    for page in files::beneath(&docs)?.iter().filter(|file| file.extension().is_some_and(|end| end == "md")) {
        let page = docs.join(page);
        let text = files::read(&page)?.replace("](../src/config/presets/", "](../presets/");
        files::write(page, &without_dead_links(&text, |target| docs.join(target).exists()))?;
    }
    Ok(())
}

fn stage_platform(folder: &Path, part: &Part) -> Result<()> {
    let triple = &part.platform.triple;
    let lib = folder.join("lib").join(triple);
    files::copy(part.folder.join("lib"), &lib)?;
    if part.platform.is_desktop() {
        files::copy(part.folder.join("bin"), folder.join("bin").join(triple))?;
    }
    if part.platform.system() != System::Msvc {
        let template = files::read("bindings/cmake/demeanor.pc.in")?.replace("@VERSION@", VERSION);
        let linked_statically = format!("${{libdir}}/libdemeanor.a {}", part.system_libraries()?.join(" "));
        let usual =
            if part.platform.has_shared_library() { "-L${libdir} -ldemeanor" } else { &linked_statically };
        for (name, libraries) in [("demeanor", usual), ("demeanor-static", &linked_statically)] {
            files::write(lib.join(format!("pkgconfig/{name}.pc")), &template.replace("@LIBS@", libraries))?;
        }
    }
    Ok(())
}

/// The manual links to the library's source, which the SDK lacks. Each such link is replaced by its text.
fn without_dead_links(page: &str, exists: impl Fn(&str) -> bool) -> String {
    let mut pieces = page.split("](../");
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (target, rest) = piece.split_once(')').unwrap_or((piece, ""));
        let file = target.split('#').next().unwrap_or(target);
        match result.rfind('[') {
            Some(opening) if !exists(&format!("../{file}")) => {
                result.remove(opening);
                result += rest;
            }
            _ => result += &format!("](../{piece}"),
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_link_that_leaves_the_sdk_is_undone() {
        let page = "[a](../src/a.rs), [b](../include/b.h#top) and [c](c.md).";
        let kept = without_dead_links(page, |target| target == "../include/b.h");
        assert_eq!(kept, "a, [b](../include/b.h#top) and [c](c.md).");
    }
}
