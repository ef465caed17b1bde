//! The other programs that tasks run.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};

/// The repository's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(".".as_ref())
}

/// Cargo's target folder, which this program was built in.
pub fn target_folder() -> anyhow::Result<PathBuf> {
    let program = std::env::current_exe()?;
    Ok(program.ancestors().nth(2).context("xtask is not in a target folder")?.into())
}

/// Cargo, in the repository.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root());
    cargo
}

/// Runs a program to its end, and returns what it printed.
pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let name = command.get_program().display().to_string();
    let done = command.stderr(Stdio::inherit()).output().context(format!("cannot run {name}"))?;
    let printed = String::from_utf8_lossy(&done.stdout);
    ensure!(
        done.status.success(),
        "{name} failed\n{}",
        if name.ends_with("cargo") { "" } else { &printed }
    );
    Ok(printed.trim().into())
}

/// Builds the `seenby` binary for release, and says where it is.
pub fn release_binary() -> anyhow::Result<PathBuf> {
    built(&["--release", "-p", "seenby"])
}

/// Builds one program, and says where it is.
pub fn built(selection: &[&str]) -> anyhow::Result<PathBuf> {
    last_built(selection)?.into_iter().next().context("cargo named no file")
}

/// Builds one target, and lists its files.
pub fn last_built(selection: &[&str]) -> anyhow::Result<Vec<PathBuf>> {
    let mut cargo = cargo();
    cargo.args(["build", "--message-format", "json-render-diagnostics"]).args(selection);
    let messages = output(&mut cargo)?;
    let files = |line: &str| {
        let mut message: serde_json::Value = serde_json::from_str(line).ok()?;
        serde_json::from_value(message["filenames"].take()).ok()
    };
    messages.lines().rev().find_map(files).context("cargo named no file")
}

/// Runs one of the scripts in `peers/`, which time Python's libraries beside the release binary.
pub fn peer_script(name: &str, arguments: &[&Path]) -> anyhow::Result<()> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(name);
    let mut command = Command::new("python3");
    command.arg(script).arg(release_binary()?).args(arguments);
    let status = command.status().context("cannot run python3")?;
    ensure!(
        status.success(),
        "{name} failed; `pip install -r xtask/peers/requirements.txt` installs what it needs"
    );
    Ok(())
}
