//! Lays out what users install.

pub mod c;
mod cli;
pub mod godot;
mod notices;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;

use crate::programs;

#[derive(clap::Args)]
pub struct Args {
    package: Package,
    /// The folder for the add-on's zip, or the prefix to install the command or the C library under
    #[arg(long, default_value = "target/pack")]
    to: PathBuf,
    /// A Rust target to build for, if not this machine
    #[arg(long)]
    target: Option<String>,
    /// A Cargo profile
    #[arg(long, default_value = "release")]
    profile: String,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Package {
    Cli,
    Godot,
    C,
}

/// Files to copy, each with its place in a package.
pub type Files = Vec<(PathBuf, PathBuf)>;

/// What to build a library for.
pub struct Build<'a> {
    pub profile: &'a str,
    pub target: Option<&'a str>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let build = Build { profile: &args.profile, target: args.target.as_deref() };
    let made = match args.package {
        Package::Godot => godot::zip(&build, &args.to)?,
        Package::C => install(&c::files(&build)?, "seenby-c", &args.to)?,
        Package::Cli => cli::install(&build, &args.to)?,
    };
    println!("{}", made.display());
    Ok(())
}

fn install(files: &Files, package: &str, prefix: &Path) -> anyhow::Result<PathBuf> {
    copy(files, prefix)?;
    let notices = prefix.join("share/doc").join(package).join("NOTICES.txt");
    seenby_kit::write_whole(&notices, notices::of(package)?.as_bytes())?;
    Ok(prefix.into())
}

impl Build<'_> {
    /// Builds a package, and lists the files that it comes as.
    fn libraries(&self, package: &str) -> anyhow::Result<Vec<PathBuf>> {
        let mut selection = vec!["--profile", self.profile, "-p", package];
        selection.extend(self.target.into_iter().flat_map(|target| ["--target", target]));
        programs::last_built(&selection)
    }
}

/// Every file under one of the repository's folders, placed under `place`.
pub fn tree(folder: &str, place: &str) -> anyhow::Result<Files> {
    let (folder, mut files) = (programs::root().join(folder), Files::new());
    for entry in walkdir::WalkDir::new(&folder).sort_by_file_name() {
        let file = entry?.into_path();
        let placed = Path::new(place).join(file.strip_prefix(&folder)?);
        files.extend(file.is_file().then_some((file, placed)));
    }
    Ok(files)
}

/// Copies the files that differ, and says whether any did. A game that is running keeps the old one.
pub fn copy(files: &Files, folder: &Path) -> anyhow::Result<bool> {
    let mut has_changed = false;
    for (source, place) in files {
        let (bytes, copy) = (fs::read(source)?, folder.join(place));
        if !fs::read(&copy).is_ok_and(|old| old == bytes) {
            seenby_kit::write_whole(&copy, &bytes)
                .with_context(|| format!("cannot write {}", copy.display()))?;
            fs::set_permissions(&copy, fs::metadata(source)?.permissions())?;
            has_changed = true;
        }
    }
    Ok(has_changed)
}
