//! Runs the user's ffmpeg, on files and on nothing else.

use std::{
    ffi::OsString,
    io::{BufRead, BufReader, ErrorKind},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    thread::{self, JoinHandle},
};

use anyhow::{Context, anyhow};

use crate::child::Child;

const INSTALL: &str = "Install it with `sudo apt install ffmpeg`, `brew install ffmpeg` or \
    `winget install ffmpeg`. GIF, APNG and numbered frames need none";

/// `ffmpeg` or `ffprobe`, with the level at the start of each line that it logs.
pub fn command(program: &str, level: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-hide_banner", "-loglevel", &format!("repeat+level+{level}")]);
    command.env("AV_LOG_FORCE_NOCOLOR", "1").env_remove("FFREPORT");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// So that no name is read as an option or as a URL.
pub fn name(file: &Path) -> OsString {
    let mut name = OsString::from("file:");
    name.push(file);
    name
}

/// The arguments that read a file. A playlist in it cannot reach the network.
pub fn input(file: &Path) -> [OsString; 4] {
    ["-protocol_whitelist".into(), "file".into(), "-i".into(), name(file)]
}

pub struct Running {
    pub child: Child,
    /// It ends with the first error that was logged.
    log: JoinHandle<Option<String>>,
}

impl Running {
    /// `hear` gets each line of the log, on another thread.
    pub fn start(
        command: Command,
        mut hear: impl FnMut(&str) + Send + 'static,
    ) -> anyhow::Result<Self> {
        let program = command.get_program().display().to_string();
        let child = Child::start(command).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                anyhow!("video needs ffmpeg, and {program} is not on the PATH. {INSTALL}")
            }
            _ => anyhow!("cannot run {program}: {error}"),
        })?;
        let log = BufReader::new(child.process().stderr().take().context("ffmpeg has no log")?);
        let log = thread::spawn(move || {
            log.split(b'\n').map_while(Result::ok).fold(None, |error, line| {
                let line = String::from_utf8_lossy(&line);
                hear(&line);
                error.or_else(|| error_in(&line))
            })
        });
        Ok(Self { child, log })
    }

    /// How it ended, and the first error that it logged. It often logs one and ends well.
    pub fn finish(self) -> anyhow::Result<(ExitStatus, Option<String>)> {
        Ok((self.child.wait()?, self.log.join().unwrap_or_default()))
    }

    /// For a run in which only the ending counts.
    pub fn succeed(self) -> anyhow::Result<()> {
        match self.finish()? {
            (status, _) if status.success() => Ok(()),
            (status, error) => Err(anyhow!("ffmpeg says: {}", error.unwrap_or(status.to_string()))),
        }
    }
}

/// A line is any number of `[context @ address]`, then `[level]`, then the text.
fn error_in(mut line: &str) -> Option<String> {
    loop {
        let (tag, rest) = line.strip_prefix('[')?.split_once("] ")?;
        match tag {
            "error" | "fatal" => {
                let cause =
                    if rest.starts_with("file:") { rest.rsplit(": ").next()? } else { rest };
                return Some(cause.trim().into());
            }
            "warning" if rest.contains("corrupt") => return Some(rest.trim().into()),
            _ if tag.contains(" @ ") => line = rest,
            _ => return None,
        }
    }
}
