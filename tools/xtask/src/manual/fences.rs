//! Checks that every code block of the manual is marked so that some suite tests it.

use crate::samples::Page;

/// The languages that any page may use. This suite runs `c` and `cpp`, and the command line's tests run configs
/// and `demeanor` commands.
const TESTED_ON_EVERY_PAGE: &[&str] = &["c", "cpp", "toml", "toml scenario", "json", "sh", "text"];

/// The languages that other suites compile, each with the only pages that those suites read.
const TESTED_ON_SOME_PAGES: &[(&str, &[&str])] = &[
    ("cmake", &["docs/packages.md", "docs/c-and-cpp.md"]),
    ("csharp", &["docs/unity.md", "docs/csharp.md"]),
    ("js", &["docs/javascript.md"]),
    ("js browser", &["docs/javascript.md"]),
    ("xml", &["docs/csharp.md"]),
    ("gdscript", &["docs/godot.md"]),
];

pub fn faults(page: &Page) -> Vec<String> {
    let (path, mut faults) = (page.path.as_str(), Vec::new());
    for block in &page.blocks {
        let language = block.language.as_str();
        let is_tested = TESTED_ON_EVERY_PAGE.contains(&language)
            || TESTED_ON_SOME_PAGES.iter().any(|(own, pages)| *own == language && pages.contains(&path));
        if !is_tested {
            faults.push(format!("{path}:{}: nothing tests a block marked {language:?} here", block.line));
        }
    }
    let (mut previous, mut in_list) = ("", false);
    for (number, line) in &page.prose {
        let is_indented_code = line.starts_with("    ") && previous.is_empty() && !in_list;
        if is_indented_code || line.contains("```") || line.trim_start().starts_with("~~~") {
            faults.push(format!(
                "{path}:{number}: open a block with ``` and its language, on a line of its own"
            ));
        }
        if line.starts_with(|first| first != ' ') {
            let marker = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
            in_list = ["- ", "* ", ". "].iter().any(|start| marker.starts_with(start));
        }
        previous = line.trim();
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(path: &str, text: &str) -> usize {
        faults(&Page::parse(path, text).unwrap()).len()
    }

    #[test]
    fn a_language_counts_only_where_it_is_tested() {
        assert_eq!(count("docs/godot.md", "```gdscript\npass\n```"), 0);
        assert_eq!(count("README.md", "```gdscript\npass\n```"), 1);
        assert_eq!(count("README.md", "```c++\n```\n```\n```"), 2);
    }

    #[test]
    fn other_ways_to_write_a_block_are_refused() {
        assert_eq!(count("README.md", "~~~c\n> ```c\nText\n\n    int x;"), 3);
        assert_eq!(count("README.md", "1. An item\n\n    that goes on"), 0);
        assert!(Page::parse("README.md", "```c\nint x;").is_err());
    }
}
