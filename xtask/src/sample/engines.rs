//! Builds each engine's sample. Each function says where it is, and gives the command that runs it.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Context;

use crate::{
    pack::{self, Build},
    programs,
};

pub type Built = (PathBuf, Command);

pub fn bevy() -> anyhow::Result<Built> {
    let game =
        programs::built(&["--profile", "engine", "-p", "seenby-bevy", "--example", "arena"])?;
    Ok((game.clone(), Command::new(game)))
}

pub fn godot(is_scripted: bool) -> anyhow::Result<Built> {
    let (project, _lock) = locked_folder("godot")?;
    let mut files = pack::godot::files(&Build { profile: "engine", target: None })?;
    files.extend(pack::tree("adapters/godot/sample", "")?);
    let imported = project.join(".godot/imported-by-xtask");
    if pack::copy(&files, &project)? || !imported.exists() {
        _ = fs::remove_file(&imported);
        import(&project)?;
        File::create(imported)?;
    }
    let mut command = godot_in(&project)?;
    if is_scripted {
        command.args(["--fixed-fps", "60", "--audio-driver", "Dummy"]);
    }
    command.arg("--");
    Ok((project, command))
}

pub fn sfml() -> anyhow::Result<Built> {
    let (folder, _lock) = locked_folder("sfml")?;
    let prefix = folder.join("seenby");
    pack::copy(&pack::c::files(&Build { profile: "dev", target: None })?, &prefix)?;
    let game = folder.join("bin").join(format!("skimmer{}", env::consts::EXE_SUFFIX));
    if !game.exists() {
        let mut cmake = Command::new("cmake");
        cmake.arg("-S").arg(programs::root().join("adapters/c/sample")).arg("-B").arg(&folder);
        programs::output(cmake.arg(format!("-Dseenby_ROOT={}", prefix.display())))?;
    }
    programs::output(Command::new("cmake").arg("--build").arg(&folder).args(["--parallel", "2"]))?;
    Ok((game.clone(), Command::new(game)))
}

/// A playtest starts several samples at once, and only one of them may build.
fn locked_folder(name: &str) -> anyhow::Result<(PathBuf, File)> {
    let folder = programs::target_folder()?.join("samples").join(name);
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.with_extension("lock"))?;
    lock.lock()?;
    Ok((folder, lock))
}

pub fn import(project: &Path) -> anyhow::Result<()> {
    // Godot can crash if it quits while it is still documenting a new extension.
    let arguments = ["--headless", "--import", "--frame-delay", "1000"];
    programs::output(godot_in(project)?.args(arguments)).map(drop)
}

pub fn godot_in(project: &Path) -> anyhow::Result<Command> {
    let installed = programs::root().join("target/godot/bin/godot");
    let program = (env::var_os("GODOT").map(PathBuf::from)).unwrap_or(if installed.exists() {
        installed
    } else {
        "godot".into()
    });
    programs::output(Command::new(&program).arg("--version"))
        .context("Godot 4.6 has to be on the PATH, or named by the variable GODOT")?;
    let mut command = Command::new(program);
    command.arg("--path").arg(project);
    Ok(command)
}
