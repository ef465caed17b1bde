//! Runs a game within a limit of time and of output.

use std::{
    ffi::OsString,
    fs::File,
    io::{Read, Seek, SeekFrom},
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::Context;

use crate::child::Child;

const LAST_LINES: usize = 12;
const LAST_BYTES: u64 = 4000;
/// A game that prints without end would otherwise fill the disk.
const MAX_LOG_BYTES: u64 = 256 << 20;

/// The inner error completes a sentence that starts with "the game".
pub fn run(
    words: &[String],
    flags: &[OsString],
    folder: &Path,
    log: &Path,
    limit: Option<Duration>,
) -> anyhow::Result<Result<(), String>> {
    let output = File::create(log).with_context(|| format!("cannot write {}", log.display()))?;
    // Systems differ on where a relative program is looked for once the folder changes.
    let is_path = words[0].contains(std::path::is_separator);
    let mut command = Command::new(if is_path {
        std::path::absolute(folder.join(&words[0]))?
    } else {
        words[0].clone().into()
    });
    command
        .args(&words[1..])
        .args(flags)
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(output.try_clone()?);
    let child = Child::start(command)
        .with_context(|| format!("cannot run {} in {}", words[0], folder.display()))?;
    let started = Instant::now();
    let fault = loop {
        match (child.try_wait(), limit) {
            (Ok(Some(status)), _) => {
                break (!status.success()).then(|| format!("ended with {status}"));
            }
            (Err(error), _) => break Some(format!("was lost: {error}")),
            (_, Some(limit)) if started.elapsed() > limit => {
                break Some(format!("hung, and was ended after {} s", limit.as_secs()));
            }
            _ if output.metadata().is_ok_and(|log| log.len() > MAX_LOG_BYTES) => {
                break Some("printed without end".into());
            }
            _ => sleep(Duration::from_millis(10)),
        }
    };
    drop(child);
    Ok(fault.map_or(Ok(()), |fault| Err(format!("{fault}.{}", last_output(log)))))
}

/// A sentence to add to a message.
pub fn last_output(log: &Path) -> String {
    let mut bytes = Vec::new();
    _ = File::open(log).and_then(|mut file| {
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(LAST_BYTES)))?;
        file.read_to_end(&mut bytes)
    });
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string();
    let lines: Vec<&str> = text.lines().collect();
    match lines[lines.len().saturating_sub(LAST_LINES)..].join("\n    ") {
        last if last.trim().is_empty() => " It printed nothing.".into(),
        last => format!(" Its last output:\n    {last}"),
    }
}
