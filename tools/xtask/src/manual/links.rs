//! Checks that every relative link leads to a file, and its anchor to a heading.

use std::path::Path;

use anyhow::{Result, ensure};

use super::headings;
use crate::samples::Page;

pub fn faults(page: &Page) -> Vec<String> {
    let mut faults = Vec::new();
    for (number, line) in &page.prose {
        for target in targets(line).iter().filter(|target| !target.contains(':')) {
            if let Err(error) = follow(page, target) {
                faults.push(format!("{}:{number}: the link to {target} is broken: {error:#}", page.path));
            }
        }
    }
    faults
}

/// The targets of `[text](target)` and `[label]: target`, outside inline code.
fn targets(line: &str) -> Vec<String> {
    let text: String = line.split('`').step_by(2).collect();
    let defined = text.strip_prefix('[').and_then(|rest| rest.split_once("]: ")).map(|(_, target)| target);
    let starts = text.split("](").skip(1).chain(defined);
    starts.filter_map(|rest| rest.split([')', ' ']).next()).map(Into::into).collect()
}

fn follow(page: &Page, target: &str) -> Result<()> {
    let (file, anchor) = target.split_once('#').map_or((target, None), |(file, anchor)| (file, Some(anchor)));
    let has = |page: &Page| headings::anchors(page).iter().any(|(_, own)| Some(own.as_str()) == anchor);
    let is_found = if file.is_empty() {
        has(page)
    } else {
        let path = Path::new(&page.path).with_file_name(file);
        ensure!(path.exists(), "there is no such file");
        anchor.is_none() || has(&Page::read(&path.to_string_lossy())?)
    };
    ensure!(is_found, "there is no such heading");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(line: &str) -> usize {
        let path = crate::shell::root().join("docs/new.md");
        let text = format!("# The game's `side`?\n## Twice\n## Twice\n{line}");
        faults(&Page::parse(&path.to_string_lossy(), &text).unwrap()).len()
    }

    #[test]
    fn valid_links_pass() {
        assert_eq!(count("[a](#the-games-side) [`b`](#twice-1) [c](../README.md#demeanor) `[&](int x)`"), 0);
    }

    #[test]
    fn a_missing_file_or_heading_is_a_fault() {
        assert_eq!(count("[a](#twice-2) ![b](gone.svg) [c](../README.md#gone)\n[d]: gone.md"), 4);
    }
}
