//! The command, with its man pages and completions.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Context;

use super::Build;
use crate::programs;

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/seenby"),
    ("zsh", "share/zsh/site-functions/_seenby"),
    ("fish", "share/fish/vendor_completions.d/seenby.fish"),
];

pub fn install(build: &Build, prefix: &Path) -> anyhow::Result<PathBuf> {
    let program = build.libraries("seenby")?.into_iter().next().context("nothing was built")?;
    let place = Path::new("bin").join(program.file_name().unwrap_or_default());
    // One that is built for another machine cannot be run here.
    let own = programs::built(&["--profile", build.profile, "-p", "seenby"])?;
    programs::output(Command::new(&own).arg("man").arg(prefix.join("share/man/man1")))?;
    for (shell, file) in COMPLETIONS {
        let script = programs::output(Command::new(&own).args(["completions", shell]))?;
        seenby_kit::write_whole(&prefix.join(file), (script + "\n").as_bytes())?;
    }
    super::install(&vec![(program, place)], "seenby", prefix)
}
