//! The Godot add-on.

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Context;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Build, Files, notices, tree};
use crate::programs;

const FOLDER: &str = "addons/seenby";
/// As `seenby.gdextension` names them. Android's targets also say linux.
const SYSTEMS: [&str; 5] = ["android", "linux", "windows", "darwin", "ios"];

pub fn files(build: &Build) -> anyhow::Result<Files> {
    let library =
        build.libraries("seenby-godot")?.into_iter().next().context("nothing was built")?;
    let name = library.file_name().unwrap_or_default();
    let place = Path::new(FOLDER).join("bin").join(platform(build)?).join(name);
    let mut files = tree("adapters/godot/addons/seenby", FOLDER)?;
    files.push((library, place));
    Ok(files)
}

/// Zips for several platforms can be unpacked over each other.
pub fn zip(build: &Build, folder: &Path) -> anyhow::Result<PathBuf> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (source, place) in files(build)? {
        zip.start_file_from_path(place, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(source)?)?;
    }
    zip.start_file(format!("{FOLDER}/NOTICES.txt"), SimpleFileOptions::default())?;
    zip.write_all(notices::of("seenby-godot")?.as_bytes())?;
    let file = folder.join(format!("seenby-godot-{}.zip", platform(build)?));
    seenby_kit::write_whole(&file, zip.finish()?.get_ref())
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

fn platform(build: &Build) -> anyhow::Result<String> {
    let target = match build.target {
        Some(target) => target.into(),
        None => programs::output(Command::new("rustc").args(["--print", "host-tuple"]))?,
    };
    let system = (SYSTEMS.iter().find(|system| target.contains(*system)))
        .with_context(|| format!("the add-on has no place for {target}"))?;
    Ok(format!("{system}-{}", target.split('-').next().unwrap_or_default()))
}
