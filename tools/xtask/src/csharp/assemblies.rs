//! Compiling the package's assemblies as Unity would, by their `.asmdef` files, against our stand-ins.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::programs::Programs;
use super::sdk::{Assembly, Sdk};
use super::{Checks, files};

const STAND_INS: &str = "tests/csharp/stand-ins";
const RUNTIME: &str = "Demeanor.Runtime";
const RIGGING_PACKAGE: &str = "com.unity.animation.rigging";
const RIGGING: &str = "Unity.Animation.Rigging";
const PHYSICS_PACKAGE: &str = "com.unity.modules.physics";
const PHYSICS: &str = "UnityEngine.PhysicsModule";
const TEST_RUNNER: &str = "UnityEngine.TestRunner";
const INCLUDE_TESTS: &str = "UNITY_INCLUDE_TESTS";

/// The settings in an `.asmdef` file, which defines one assembly.
pub struct Definition {
    pub name: String,
    /// Its folder, relative to the package.
    pub folder: String,
    pub references: Vec<String>,
    pub editor_only: bool,
    pub constraints: Vec<String>,
    /// The symbol that it defines when Animation Rigging is installed.
    rigging_define: Option<String>,
    /// The symbol that it defines when the physics module is enabled.
    physics_define: Option<String>,
    allow_unsafe: bool,
}

impl Definition {
    /// Reads every `.asmdef` of the package. Those with the fewest references come first, which is the build order.
    pub fn all(package: &Path) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for path in files::walk(package)?.iter().filter(|path| path.ends_with(".asmdef")) {
            let json = files::json(&package.join(path))?;
            let list = |key: &str| json[key].as_array().cloned().unwrap_or_default();
            let texts =
                |key| list(key).iter().filter_map(|text| text.as_str().map(String::from)).collect::<Vec<_>>();
            let define_for = |package: &str| {
                let define = list("versionDefines").into_iter().find(|define| define["name"] == package)?;
                define["define"].as_str().map(String::from)
            };
            all.push(Self {
                name: json["name"].as_str().with_context(|| format!("{path} has no name"))?.into(),
                folder: path.rsplit_once('/').map_or("", |(folder, _)| folder).into(),
                references: texts("references"),
                editor_only: texts("includePlatforms") == ["Editor"],
                constraints: texts("defineConstraints"),
                rigging_define: define_for(RIGGING_PACKAGE),
                physics_define: define_for(PHYSICS_PACKAGE),
                allow_unsafe: json["allowUnsafeCode"] == true,
            });
        }
        all.sort_by_key(|definition| definition.references.len());
        Ok(all)
    }

    /// Whether Unity builds this assembly only when the optional assembly `reference` is installed.
    pub fn is_gated_for(&self, reference: &str) -> bool {
        let gate = match reference {
            RIGGING => self.rigging_define.as_deref(),
            TEST_RUNNER => Some(INCLUDE_TESTS),
            _ => None,
        };
        gate.is_some_and(|gate| self.constraints.iter().any(|constraint| constraint == gate))
    }
}

struct Target {
    name: &'static str,
    defines: &'static [&'static str],
    has_physics: bool,
}

/// The editor comes first. It is set to build for iOS, which must not change where it finds the library.
/// One project has the physics module disabled, which the package must allow.
const TARGETS: [Target; 3] = [
    Target { name: "editor", defines: &["UNITY_EDITOR", "UNITY_IOS", INCLUDE_TESTS], has_physics: true },
    Target { name: "player", defines: &["UNITY_STANDALONE", INCLUDE_TESTS], has_physics: true },
    Target { name: "ios", defines: &["UNITY_IOS", "ENABLE_IL2CPP"], has_physics: false },
];

/// Compiles the package for each target, with Animation Rigging and without. Returns the assemblies of the editor
/// with Rigging, including the stand-ins.
pub fn compile(
    sdk: &Sdk,
    programs: &Programs,
    package: &Path,
    folder: &Path,
    checks: Checks,
) -> Result<Vec<PathBuf>> {
    let lint = checks == Checks::All;
    let stand_in = |name: &str, references: &[&PathBuf]| {
        sdk.compile(&Assembly {
            output: folder.join(format!("stand-ins/{name}.dll")),
            sources: files::sources(Path::new(STAND_INS).join(name))?,
            references: references.iter().map(|&path| path.clone()).collect(),
            lint,
            ..Assembly::default()
        })
    };
    let engine = stand_in("UnityEngine", &[])?;
    let (editor, rigging) = (stand_in("UnityEditor", &[&engine])?, stand_in(RIGGING, &[&engine])?);
    let physics = stand_in(PHYSICS, &[&engine])?;
    let definitions = Definition::all(package)?;

    let mut editor_assemblies = Vec::new();
    for target in &TARGETS {
        let is_editor = target.name == "editor";
        let output = |name: &str| folder.join(format!("{}/{name}.dll", target.name));
        let mut built = vec![engine.clone()];
        built.extend(is_editor.then(|| editor.clone()));
        built.extend(target.has_physics.then(|| physics.clone()));
        let unity = built.clone();

        for has_rigging in [false, true] {
            let mut names = Vec::new();
            for definition in definitions.iter().filter(|definition| is_editor || !definition.editor_only) {
                let mut defines: Vec<String> = target.defines.iter().map(|&define| define.into()).collect();
                defines.extend(definition.rigging_define.clone().filter(|_| has_rigging));
                defines.extend(definition.physics_define.clone().filter(|_| target.has_physics));
                if !definition.constraints.iter().all(|constraint| defines.contains(constraint)) {
                    continue;
                }
                names.push(&*definition.name);
                // Installing Rigging changes nothing for an assembly that does not ask about it.
                if has_rigging && definition.rigging_define.is_none() {
                    continue;
                }
                let references = definition.references.iter().map(|name| match &**name {
                    RIGGING => rigging.clone(),
                    TEST_RUNNER => programs.runner.clone(),
                    _ => output(name),
                });
                built.push(sdk.compile(&Assembly {
                    output: output(&definition.name),
                    sources: files::sources(package.join(&definition.folder))?,
                    references: references.chain(unity.clone()).collect(),
                    defines,
                    allow_unsafe: definition.allow_unsafe,
                    lint: lint && is_editor,
                    documented: !definition.folder.starts_with("Tests"),
                })?);
            }
            let has = if has_rigging { "with" } else { "without" };
            println!("{}, {has} Rigging: {}", target.name, names.join(", "));
            ensure!(
                names.contains(&"Demeanor.Rigging") == has_rigging,
                "the Rigging drivers are wrongly gated"
            );
        }
        built.push(sdk.compile(&Assembly {
            output: output("Samples"),
            sources: files::sources(package.join("Samples~"))?,
            references: [output(RUNTIME), engine.clone()].into(),
            lint: lint && is_editor,
            ..Assembly::default()
        })?);
        if checks == Checks::None {
            return Ok([built, vec![rigging]].concat());
        }

        // This package has no library for iOS, so not even that build may link statically.
        let imports = programs.imports(&output(RUNTIME), &unity)?;
        ensure!(imports.trim() == "demeanor", "the {} build imports from {imports:?}", target.name);
        if is_editor {
            editor_assemblies = [built, vec![rigging.clone()]].concat();
        }
    }
    Ok(editor_assemblies)
}
