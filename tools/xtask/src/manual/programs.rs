//! Every C and C++ sample is compiled, linked and run.
//!
//! A sample with a `main` stands alone. Any other needs a harness: `tests/manual/PAGE/HEADING.c` or
//! `.cpp`, with `-2` for a heading's second sample. That program holds `#include SAMPLE`, and checks what
//! the page says of it. A `text` block straight after a sample is what it must print.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{files_under, headings};
use crate::native::{self, Library, Linkage};
use crate::samples::{Block, Page};
use crate::shell;

const FOLDER: &str = "tests/manual";

pub fn faults(pages: &[Page], library: &Library) -> Result<Vec<String>> {
    let (mut faults, mut taken) = (Vec::new(), BTreeSet::new());
    for page in pages {
        for block in page.blocks.iter().filter(|block| ["c", "cpp"].contains(&block.language.as_str())) {
            let harness = harness(page, block, &taken);
            println!("{}:{}", page.path, block.line);
            if let Err(error) = run(page, block, &harness, library) {
                faults.push(format!("{}:{}: {error:#}", page.path, block.line));
            }
            taken.insert(harness);
        }
    }
    let files = files_under(FOLDER)?.into_iter();
    let unused = files.filter(|file| !file.ends_with(".h") && !taken.contains(file));
    faults.extend(unused.map(|file| format!("{file} is the harness of no sample")));
    Ok(faults)
}

fn harness(page: &Page, block: &Block, taken: &BTreeSet<String>) -> String {
    let heading = headings::anchors(page).into_iter().rfind(|(line, _)| *line < block.line);
    let stem = format!("{FOLDER}/{}/{}", native::name(Path::new(&page.path)), heading.unwrap_or_default().1);
    let later = (2..).map(|count| format!("{stem}-{count}"));
    let mut paths = [stem.clone()].into_iter().chain(later).map(|stem| format!("{stem}.{}", block.language));
    paths.find(|path| !taken.contains(path)).unwrap_or_default()
}

fn run(page: &Page, block: &Block, harness: &str, library: &Library) -> Result<()> {
    let folder = shell::target_folder().join("manual");
    fs::create_dir_all(&folder)?;
    let source = folder.join(harness[FOLDER.len() + 1..].replace('/', "-"));
    // The compiler then reports a fault at its line in the page.
    let sample = format!("#line {} \"{}\"\n{}", block.line + 1, page.path, block.text);
    if block.text.contains("int main(") {
        ensure!(!Path::new(harness).exists(), "a whole program has no use for {harness}");
        fs::write(&source, sample)?;
    } else {
        let text = fs::read_to_string(harness)
            .with_context(|| format!("this fragment needs a harness in {harness}"))?;
        ensure!(text.lines().any(|line| line == "#include SAMPLE"), "{harness} lacks `#include SAMPLE`");
        let (fragment, around) = (source.with_extension("inc"), shell::root().join(harness));
        fs::write(&fragment, sample)?;
        let lines = format!("#define SAMPLE \"{}\"\n#include \"{}\"\n", fragment.display(), around.display());
        fs::write(&source, lines.replace('\\', "/"))?;
    }

    let source = source.strip_prefix(shell::root()).unwrap_or(&source);
    // C++ must also build without exceptions, as it does when linked statically.
    let linkage = if native::is_cpp(source) { Linkage::Static } else { Linkage::Dynamic };
    let output = library.program(source, linkage)?.output()?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).replace('\r', "");
    ensure!(output.status.success(), "the sample failed with {}:\n{printed}", output.status);
    if let Some(shown) = shown_output(page, block) {
        ensure!(printed == shown, "the page shows:\n{shown}but the sample prints:\n{printed}");
    }
    Ok(())
}

fn shown_output<'a>(page: &'a Page, block: &Block) -> Option<&'a str> {
    let next = page.blocks.iter().find(|next| next.line > block.line)?;
    let mut between = page.prose.iter().filter(|(number, _)| (block.line..next.line).contains(number));
    (next.language == "text" && between.all(|(_, line)| line.trim().is_empty())).then_some(&next.text)
}
