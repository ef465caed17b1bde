//! Reading within a limit, and writing so that nothing is lost.

use std::{
    fs,
    io::{ErrorKind, Read},
    path::Path,
};

use anyhow::{Context, anyhow, bail, ensure};
use serde::de::DeserializeOwned;

use crate::interrupt::Cleanup;

/// A whole file, unless it is empty, over `limit` bytes, or only stands in for its content.
pub fn read(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let (size, too_large) =
        (file.metadata()?.len(), format!("the file is over the limit of {} MiB", limit >> 20));
    ensure!(size <= limit, too_large);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize + 1).context("there is not enough memory for it")?;
    file.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, too_large);
    refuse_stand_in(&bytes)?;
    Ok(bytes)
}

/// The first bytes of a file that another program is going to read. It fails as [`read`] would.
pub fn read_start(path: &Path) -> anyhow::Result<Vec<u8>> {
    let mut start = Vec::new();
    fs::File::open(path)?.take(512).read_to_end(&mut start)?;
    refuse_stand_in(&start).map(|()| start)
}

fn refuse_stand_in(start: &[u8]) -> anyhow::Result<()> {
    ensure!(!start.is_empty(), "the file is empty");
    if start.starts_with(b"version https://git-lfs") {
        bail!("this is a Git LFS pointer, not the file itself; run `git lfs pull`");
    }
    Ok(())
}

/// [`read`], as text in the encoding that any byte order mark names.
pub fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read(path, limit)?).0.into_owned())
}

/// An error names the file and the line.
pub fn parse_json<T: DeserializeOwned>(path: &Path, text: &str) -> anyhow::Result<T> {
    serde_json::from_str(text).map_err(|error| {
        anyhow!("{}:{}: {}", path.display(), error.line(), seenby_json::cause(&error))
    })
}

/// An error names the file and the line. An empty file is an empty table.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> anyhow::Result<T> {
    let text = match fs::metadata(path) {
        Ok(found) if found.is_file() && found.len() == 0 => String::new(),
        _ => read_text(path, 4 << 20).with_context(|| path.display().to_string())?,
    };
    toml::from_str(&text).map_err(|error| {
        let line = seenby_json::Lines::of(&text).at(error.span().map_or(0, |span| span.start));
        anyhow!("{}:{line}: {}", path.display(), error.message())
    })
}

/// How a file at `from` would name `file`, with forward slashes on every system.
pub fn name_beside(from: &Path, file: &Path) -> String {
    let real = |path: &Path| fs::canonicalize(Path::new(".").join(path.parent()?)).ok();
    let name = || Some(pathdiff::diff_paths(real(file)?, real(from)?)?.join(file.file_name()?));
    let name =
        name().filter(|_| file.exists()).or_else(|| pathdiff::diff_paths(file, from.parent()?));
    name.as_deref().unwrap_or(file).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Even as a link that leads nowhere, so that reading it fails aloud.
pub fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// In lower case, or empty.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Writes a file whole or not at all, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_with(path, |unfinished| Ok(fs::write(unfinished, bytes)?))
}

/// The same for what `fill` writes to the path that it is given, which has the same extension.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&Path) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    replace(path, fill).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, fill: impl FnOnce(&Path) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !is_there(path) => None,
        found => Some(found?),
    };
    let ending = format!(".{}", extension(path));
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe cannot be replaced, and a folder refuses here with the reason.
        return fill(path);
    }
    let path =
        if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().context("it names no file")?;
    fs::create_dir_all(folder)?;
    let (unfinished, _cleanup) = Cleanup::of(|| {
        // Opened here, and not by `tempfile`, so that it gets the permissions of any new file.
        let file =
            (tempfile::Builder::new().prefix(".seenby").suffix(ending.trim_end_matches('.')))
                .make_in(folder, |path| fs::File::create_new(path))?;
        let name = file.into_temp_path();
        anyhow::Ok((name.to_path_buf(), move || drop(name)))
    })?;
    if let Some(existing) = existing {
        ensure!(!existing.permissions().readonly(), "the file is read-only");
        fs::set_permissions(&unfinished, existing.permissions())?;
    }
    fill(&unfinished)?;
    Ok(fs::rename(unfinished, path)?)
}

/// Refuses an output that is one of the inputs, under any name.
pub fn keep_inputs<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> anyhow::Result<()> {
    let is_output = |input: &Path| same_file::is_same_file(input, output).unwrap_or(false);
    if output.is_file() && inputs.into_iter().any(is_output) {
        bail!("{} is an input; choose another name for the output", output.display());
    }
    Ok(())
}
