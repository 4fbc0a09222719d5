//! Printing faults and warnings, each above the line that it is about.

use anyhow::anyhow;
use demeanor::config::{ConfigError, Layer, MAX_FAULTS};

use crate::terminal;

/// A longer line, as in minified JSON, is cut.
const MAX_CHARACTERS_SHOWN: usize = 160;

pub fn faults(layers: &[Layer<'_>], faults: Vec<ConfigError>) {
    let may_be_more = faults.len() >= MAX_FAULTS;
    print(layers, faults, "");
    if may_be_more {
        terminal::complain(&anyhow!("the check stopped after {MAX_FAULTS} faults"));
    }
}

pub fn warnings(layers: &[Layer<'_>], warnings: Vec<ConfigError>) {
    print(layers, warnings, "warning: ");
}

/// In the order of the files and their lines, as `FILE:LINE: key: message`, which editors can jump to.
fn print(layers: &[Layer<'_>], mut findings: Vec<ConfigError>, label: &str) {
    findings.sort_by_key(|finding| (finding.layer, finding.line));
    findings.dedup();
    let lines: Vec<Vec<&str>> =
        layers.iter().map(|layer| layer.text.trim_start_matches('\u{feff}').lines().collect()).collect();
    for (index, ConfigError { layer, line, key, message, .. }) in findings.iter().enumerate() {
        let joint = if key.is_empty() { "" } else { ": " };
        terminal::complain(&anyhow!("{}:{line}: {label}{key}{joint}{message}", layers[*layer].name));
        let is_last_of_line =
            findings.get(index + 1).is_none_or(|next| (next.layer, next.line) != (*layer, *line));
        if let Some(text) = lines[*layer].get(line - 1).filter(|_| is_last_of_line) {
            terminal::complain(&anyhow!("{line:>5} | {}", shortened(text)));
        }
    }
}

fn shortened(line: &str) -> String {
    let line = line.trim();
    match line.char_indices().nth(MAX_CHARACTERS_SHOWN) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
    .replace('\t', " ")
}
