//! The code samples in the manual.

use std::fs;

use anyhow::{Context, Result, ensure};

/// The text of each block that a Markdown page fences as `language`. There must be one.
pub fn of(page: &str, language: &str) -> Result<Vec<String>> {
    let text = fs::read_to_string(page).with_context(|| page.to_owned())?;
    let opening = format!("```{language}");
    let mut lines = text.lines();
    let mut samples = Vec::new();
    while let Some(fence) = lines.find(|line| line.trim() == opening) {
        let indent = fence.len() - fence.trim_start().len();
        let body = lines.by_ref().take_while(|line| line.trim() != "```");
        samples.push(body.map(|line| format!("{}\n", line.get(indent..).unwrap_or_default())).collect());
    }
    ensure!(!samples.is_empty(), "{page} has no {language} sample");
    Ok(samples)
}
