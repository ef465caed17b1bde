//! The C library and the Godot add-on as they are packed, each called from its own language.

use std::process::Command;

use crate::{
    pack::{self, Build},
    programs,
    sample::engines,
};

pub fn run() -> anyhow::Result<()> {
    let (build, folder) = (Build { profile: "release", target: None }, tempfile::tempdir()?);
    let (prefix, hosts) = (folder.path().join("c"), programs::root().join("xtask/hosts"));
    pack::copy(&pack::c::files(&build)?, &prefix)?;
    let mut cmake = Command::new("cmake");
    cmake.args(["-DCMAKE_BUILD_TYPE=Release", "-S"]).arg(&hosts).arg("-B").arg(&prefix);
    programs::output(cmake.arg(format!("-Dseenby_ROOT={}", prefix.display())))?;
    programs::output(Command::new("cmake").arg("--build").arg(&prefix))?;
    println!("{}", programs::output(&mut Command::new(prefix.join("timing")))?);

    let (project, mut files) = (folder.path().join("godot"), pack::godot::files(&build)?);
    files.extend(pack::tree("adapters/godot/sample", "")?);
    files.push((hosts.join("timing.gd"), "timing.gd".into()));
    pack::copy(&files, &project)?;
    std::fs::write(project.join("none.json"), "{}")?;
    engines::import(&project)?;
    let mut godot = engines::godot_in(&project)?;
    let log = programs::output(godot.args([
        "--headless",
        "--script",
        "timing.gd",
        "--",
        "--options",
        "none.json",
    ]))?;
    log.lines().filter(|line| line.starts_with("Godot,")).for_each(|line| println!("{line}"));
    Ok(())
}
