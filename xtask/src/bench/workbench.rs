//! A temporary folder in which programs are timed as whole processes.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::ensure;
use image::RgbImage;

use super::{frames, median, milliseconds};
use crate::programs;

pub struct Workbench {
    binary: PathBuf,
    folder: tempfile::TempDir,
}

impl Workbench {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { binary: programs::release_binary()?, folder: tempfile::tempdir()? })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
        Ok(fs::write(self.path(name), content)?)
    }

    pub fn save(&self, name: &str, frame: &RgbImage) -> anyhow::Result<()> {
        frames::save_as_libpng(frame, &self.path(name))
    }

    /// Seeded colors, one a line.
    pub fn write_palette(&self, name: &str, count: usize) -> anyhow::Result<()> {
        let mut random = fastrand::Rng::with_seed(4);
        self.write(
            name,
            (0..count).map(|_| format!("#{:06x}\n", random.u32(..1 << 24))).collect::<String>(),
        )
    }

    /// A line of words that spaces separate. `seenby` is the release binary.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().filter(|name| *name != "seenby");
        let mut command = Command::new(program.map_or(self.binary.clone(), Into::into));
        command.args(words).current_dir(&self.folder).stdin(Stdio::null());
        command
    }

    /// The median milliseconds that seenby takes with these arguments.
    pub fn time(&self, arguments: &str, rounds: usize) -> anyhow::Result<f64> {
        time_command(self.command(&format!("seenby {arguments}")), rounds)
    }
}

pub fn time_command(mut command: Command, rounds: usize) -> anyhow::Result<f64> {
    let first = command.output()?;
    // seenby exits with 1 for a finding, and then says nothing on standard error.
    let has_run =
        first.status.success() || first.status.code() == Some(1) && first.stderr.is_empty();
    ensure!(has_run, "{command:?} failed: {}", String::from_utf8_lossy(&first.stderr));
    Ok(median((0..rounds).map(|_| milliseconds(|| _ = command.output())).collect()))
}
