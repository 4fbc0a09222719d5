//! The code samples in the manual.

use std::fs;

use anyhow::{Context, Result, ensure};

/// A Markdown page, split into its fenced blocks and the rest.
pub struct Page {
    pub path: String,
    pub blocks: Vec<Block>,
    /// The lines outside the blocks, each with its number.
    pub prose: Vec<(usize, String)>,
}

pub struct Block {
    /// What follows the opening fence, such as `c` or `toml scenario`.
    pub language: String,
    /// The number of the opening fence's line.
    pub line: usize,
    pub text: String,
}

impl Page {
    pub fn read(path: &str) -> Result<Self> {
        Self::parse(path, &fs::read_to_string(path).with_context(|| path.to_owned())?)
    }

    pub fn parse(path: &str, text: &str) -> Result<Self> {
        let mut page = Self { path: path.to_owned(), blocks: Vec::new(), prose: Vec::new() };
        let mut lines = (1..).zip(text.lines());
        while let Some((number, line)) = lines.next() {
            let Some(language) = line.trim().strip_prefix("```") else {
                page.prose.push((number, line.to_owned()));
                continue;
            };
            let indent = line.len() - line.trim_start().len();
            let mut text = String::new();
            loop {
                let (_, line) =
                    lines.next().with_context(|| format!("{path}:{number}: the block has no end"))?;
                if line.trim() == "```" {
                    break;
                }
                text.extend([line.get(indent..).unwrap_or_default(), "\n"]);
            }
            page.blocks.push(Block { language: language.to_owned(), line: number, text });
        }
        Ok(page)
    }
}

/// The text of each block that a Markdown page fences as `language`. There must be one.
pub fn of(page: &str, language: &str) -> Result<Vec<String>> {
    let blocks = Page::read(page)?.blocks.into_iter().filter(|block| block.language == language);
    let samples: Vec<_> = blocks.map(|block| block.text).collect();
    ensure!(!samples.is_empty(), "{page} has no {language} sample");
    Ok(samples)
}
