//! The check that the Godot crate keeps its layers: few of its files may import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell;

/// The most files that may import each other, directly or through others.
const LARGEST_CYCLE: usize = 3;

/// A module's path below the crate's root, such as `["world", "frame"]`.
type Module = Vec<String>;

pub fn check() -> Result<()> {
    let mut sources = BTreeMap::new();
    read_modules(Path::new("godot/src"), &[], &mut sources)?;
    let cycle = largest_cycle(&sources);
    println!("the largest cycle of imports in the Godot crate: {cycle:?}");
    ensure!(cycle.len() <= LARGEST_CYCLE, "more than {LARGEST_CYCLE} files import each other: {cycle:?}");
    Ok(())
}

fn read_modules(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) -> Result<()> {
    for path in shell::entries(folder)? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_parent = name == "mod" || name == "lib";
        let module: Module = parent.iter().cloned().chain((!is_parent).then_some(name)).collect();
        if path.is_dir() {
            read_modules(&path, &module, sources)?;
        } else {
            sources.insert(module, fs::read_to_string(path)?);
        }
    }
    Ok(())
}

/// Every path with a `::` in a source's code. `a::{b, c}` gives `a::b` and `a::c`.
fn paths(source: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().filter_map(|line| line.split("//").next()).collect();
    let (mut paths, mut prefixes, mut word) = (Vec::new(), Vec::<String>::new(), String::new());
    for character in code.join("\n").chars() {
        if character.is_alphanumeric() || "_:".contains(character) {
            word.push(character);
            continue;
        }
        let path = prefixes.last().cloned().unwrap_or_default() + &std::mem::take(&mut word);
        match character {
            '{' if path.ends_with("::") => prefixes.push(path),
            _ if path.contains("::") && !path.ends_with("::") => paths.push(path),
            _ => {}
        }
        if character == '}' {
            prefixes.pop();
        }
    }
    paths
}

/// The module that a path written in `from` leads into. For another crate's path, that is `from` itself.
fn resolve(path: &str, from: &Module, sources: &BTreeMap<Module, String>) -> Module {
    let mut module = from.clone();
    for segment in path.split("::") {
        match segment {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            name => {
                module.push(name.into());
                if !sources.contains_key(&module) {
                    module.pop();
                    break;
                }
            }
        }
    }
    module
}

/// The largest set of modules that all reach each other through imports.
fn largest_cycle(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let imports: BTreeMap<_, BTreeSet<_>> = sources
        .iter()
        .map(|(module, text)| {
            (module, paths(text).iter().map(|path| resolve(path, module, sources)).collect())
        })
        .collect();
    let reachable = |start: &Module| {
        let (mut found, mut waiting) = (BTreeSet::new(), vec![start.clone()]);
        while let Some(module) = waiting.pop() {
            if found.insert(module.clone()) {
                waiting.extend(imports.get(&module).into_iter().flatten().cloned());
            }
        }
        found
    };
    let cycle_of = |module: &Module| -> Vec<_> {
        let members = reachable(module).into_iter().filter(|other| reachable(other).contains(module));
        members.map(|member| member.join("::")).collect()
    };
    sources.keys().map(cycle_of).max_by_key(Vec::len).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::largest_cycle;

    #[test]
    fn a_cycle_is_found_through_any_form_of_path_but_not_through_a_comment() {
        let sources = [
            ("a", "mod b;\npub use b::B;\n// use crate::e::E;\n"),
            ("a::b", "use super::{A, c::{self, C}};\n"),
            ("a::c", "fn f() { crate::d::g(); }\n"),
            ("d", "use crate::{\n    a::A,\n};\nuse std::e::E;\n"),
            ("e", "use crate::a::A;\n"),
        ];
        let sources = sources.map(|(name, text)| (name.split("::").map(Into::into).collect(), text.into()));
        assert_eq!(largest_cycle(&sources.into()), ["a", "a::b", "a::c", "d"]);
    }
}
