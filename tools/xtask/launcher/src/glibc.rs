//! glibc 2.17, which the Linux binaries are linked against so that they run on every system since.

use std::path::PathBuf;

use anyhow::Result;

use crate::platform::{LINUX, LINUX_ARM, Platform};
use crate::tools::{self, Missing};

/// The minor version: the 17 of 2.17.
pub const OLDEST: u32 = 17;

/// The folder that holds that glibc's loader and libraries, in `lib64`.
pub fn sysroot(platform: &Platform) -> Result<PathBuf> {
    let (name, processor) = match platform.triple.as_str() {
        LINUX => ("linux-64", "x86_64"),
        LINUX_ARM => ("linux-aarch64", "aarch64"),
        other => return Err(Missing(format!("there is no glibc 2.{OLDEST} for {other}")).into()),
    };
    let prefix =
        tools::conda(&[format!("sysroot_{name}=2.{OLDEST}")], &format!("do without glibc 2.{OLDEST}"))?;
    Ok(prefix.join(format!("{processor}-conda-linux-gnu/sysroot")))
}

/// The arguments that make a C compiler link against it.
pub fn link_arguments(platform: &Platform) -> Result<Vec<String>> {
    let root = sysroot(platform)?.display().to_string();
    Ok(vec![
        format!("--sysroot={root}"),
        format!("-B{root}/usr/lib64"),
        format!("-L{root}/usr/lib64"),
        format!("-L{root}/lib64"),
        // The compiler's libgcc_s needs a newer glibc. A player's system has its own.
        "-Wl,--allow-shlib-undefined".into(),
    ])
}
