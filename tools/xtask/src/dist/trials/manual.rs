//! The manual's samples on installing and linking. The suites `dist` and `source` must run every one of them.

use std::cell::Cell;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::{samples, shell};

const FENCES: [(&str, &str); 4] = [
    ("docs/packages.md", "cmake"),
    ("docs/packages.md", "sh"),
    ("docs/c-and-cpp.md", "sh"),
    ("bindings/cmake/sdk-readme.md", "sh"),
];

pub struct Manual {
    /// Each sample's text, and whether it has been used.
    samples: Vec<(String, Cell<bool>)>,
}

impl Manual {
    pub fn read() -> Result<Self> {
        let found =
            FENCES.iter().map(|(page, language)| samples::of(page, language)).collect::<Result<Vec<_>>>()?;
        Ok(Self { samples: found.concat().into_iter().map(|sample| (sample, Cell::new(false))).collect() })
    }

    /// Finds the only sample that holds these words, and marks it as used.
    pub fn sample(&self, words: &str) -> Result<&str> {
        let found: Vec<_> = self.samples.iter().filter(|(sample, _)| sample.contains(words)).collect();
        let [(sample, used)] = found[..] else {
            bail!("{} samples hold {words:?}, and one should", found.len())
        };
        used.set(true);
        Ok(sample)
    }

    /// Runs a shell sample in a folder, and returns what it prints. `prepare` sets its environment.
    pub fn run(
        &self,
        words: &str,
        folder: &Path,
        prepare: impl Fn(&mut Command) -> Result<()>,
    ) -> Result<String> {
        let mut script = shell::command("sh -eu -c");
        script.arg(self.sample(words)?).current_dir(folder).env_remove("LD_LIBRARY_PATH");
        prepare(&mut script)?;
        shell::output(&mut script)
    }

    pub fn check_all_used(&self) -> Result<()> {
        for (sample, used) in &self.samples {
            ensure!(used.get(), "no trial uses this sample:\n{sample}");
        }
        Ok(())
    }
}
