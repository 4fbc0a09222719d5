//! Generating `include/demeanor.h`.

use anyhow::{Result, anyhow};

use super::constants::Constants;

pub const PATH: &str = "include/demeanor.h";

pub fn generate(constants: &Constants) -> Result<String> {
    let mut config =
        cbindgen::Config::from_file("tools/xtask/cbindgen.toml").map_err(|error| anyhow!(error))?;
    // cbindgen would leave out the type of an enum that no function or struct uses.
    config.export.include.extend(constants.c_types().map(Into::into));
    let mut bytes = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate()?.write(&mut bytes);
    Ok(tidy(&String::from_utf8(bytes)?))
}

/// Removes the blank lines between an enum's constants and the word `struct` before our types, and turns each
/// heading in a comment into a line of dashes.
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
