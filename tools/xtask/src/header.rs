//! Generating `include/demeanor.h`.

use std::fs;

use anyhow::{Result, anyhow, ensure};

const HEADER: &str = "include/demeanor.h";

fn generate() -> Result<String> {
    let config = cbindgen::Config::from_file("tools/xtask/cbindgen.toml").map_err(|error| anyhow!(error))?;
    let mut bytes = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate()?.write(&mut bytes);
    Ok(tidy(&String::from_utf8(bytes)?))
}

/// Sets the constants of an enum close together, and turns a heading in a comment into a rule.
fn tidy(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let line_at =
        |index: Option<usize>| index.and_then(|index| lines.get(index)).copied().unwrap_or_default();
    let mut tidied = String::new();
    for (index, &line) in lines.iter().enumerate() {
        let (before, after) = (line_at(index.checked_sub(1)), line_at(Some(index + 1)));
        if let Some(heading) = line.strip_prefix("/// # ") {
            tidied += &format!("// {:-<107}\n", format!("---- {heading} "));
        } else if before.starts_with("/// # ") {
            tidied += "\n";
        } else if !(line.is_empty()
            && before.starts_with("#define DMN_")
            && after.starts_with("#define DMN_"))
        {
            tidied += &line
                .replace("(struct Dmn", "(Dmn")
                .replace("  struct Dmn", "  Dmn")
                .replace(", struct Dmn", ", Dmn")
                .replace("const struct ", "const ");
            tidied += "\n";
        }
    }
    tidied
}

pub fn write() -> Result<()> {
    Ok(fs::write(HEADER, generate()?)?)
}

pub fn check_fresh() -> Result<()> {
    ensure!(fs::read_to_string(HEADER)? == generate()?, "{HEADER} is stale; run `cargo xtask header`");
    Ok(())
}
