//! Checks that the header declares every name of the C interface that the manual's prose uses.

use std::collections::BTreeSet;

use crate::samples::Page;

/// A name that ends in `_`, as in `DMN_FEELING_*`, stands for those that start with it.
pub fn faults(page: &Page, header: &str) -> Vec<String> {
    let code = header.lines().filter_map(|line| line.split("//").next());
    let declared: BTreeSet<_> = code.flat_map(names).collect();
    let exists = |name: &str| {
        declared.contains(name)
            || (name.ends_with('_') || name == "Dmn") && declared.iter().any(|own| own.starts_with(name))
    };
    let used = page.prose.iter().flat_map(|(number, line)| names(line).map(move |name| (number, name)));
    used.filter(|(_, name)| !exists(name))
        .map(|(number, name)| format!("{}:{number}: the header has no {name}", page.path))
        .collect()
}

fn names(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| ["dmn_", "DMN_", "Dmn"].iter().any(|prefix| word.starts_with(prefix)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_declared_names_and_their_families_pass() {
        let header = "#define DMN_UP_Y 0\nDmnStatus dmn_world_step(void); // not dmn_world_tick";
        let text = "`dmn_world_step`, DmnStatus, `DMN_UP_*`\n`dmn_world_tick`, `dmn_world`, `DMN_DOWN_*`";
        let missing = ["dmn_world_tick", "dmn_world", "DMN_DOWN_"];
        assert_eq!(
            faults(&Page::parse("a.md", text).unwrap(), header),
            missing.map(|name| format!("a.md:2: the header has no {name}"))
        );
    }
}
