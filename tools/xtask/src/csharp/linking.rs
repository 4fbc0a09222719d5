//! The test that a player links the library statically only if there is one to link.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::package::{self, BINDING, STATIC_PLATFORMS};
use super::programs::Programs;
use super::sdk::{Assembly, BINDING_FILE, Sdk};
use super::{files, plugins};

const STATIC: &str = "__Internal";
const DYNAMIC: &str = "demeanor";

pub fn test(sdk: &Sdk, programs: &Programs, folder: &Path) -> Result<()> {
    let placeholder = files::fresh(folder)?.join("placeholder");
    fs::write(&placeholder, "")?;
    let every_library: Vec<_> =
        plugins::ALL.iter().map(|(triples, _)| (triples[0], placeholder.clone())).collect();
    let (full, bare) = (folder.join("full"), folder.join("bare"));
    package::stage(&full, &every_library)?;
    package::stage(&bare, &[])?;

    let expect = |package: &Path, defines: &[&str], wanted: &str| {
        let binding = sdk.compile(&Assembly {
            output: folder.join(BINDING_FILE),
            sources: files::sources(package.join(BINDING))?,
            defines: defines.iter().map(|&define| define.into()).collect(),
            allow_unsafe: true,
            ..Assembly::default()
        })?;
        let found = programs.imports(&binding, &[])?;
        ensure!(found.trim() == wanted, "{} with {defines:?} imports from {found:?}", package.display());
        Ok(())
    };
    for platform in STATIC_PLATFORMS {
        let define = format!("UNITY_{}", platform.to_uppercase());
        let can_be_packed = plugins::ALL.iter().any(|(_, plugin)| plugin.platform.name == platform);
        expect(&full, &[&define], if can_be_packed { STATIC } else { DYNAMIC })?;
        expect(&bare, &[&define], DYNAMIC)?;
    }
    expect(&full, &["UNITY_IOS", "UNITY_WEBGL", "DEMEANOR_STATIC", "UNITY_EDITOR"], DYNAMIC)?;
    expect(&bare, &["UNITY_IOS", "DEMEANOR_STATIC"], STATIC)?;
    println!("a player links statically only where it has a library");
    Ok(())
}
