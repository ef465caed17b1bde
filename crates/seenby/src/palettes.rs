//! Palettes from files and from the command line.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use seenby_palette::{
    Entry, Palette,
    export::{Format, Language},
};

use crate::files;

/// Aseprite's files hold whole animations beside their palettes.
const MAX_SPRITE_BYTES: u64 = 512 << 20;
/// What stands for a file's name where colors were typed.
pub const TYPED: &str = "command line";

/// A palette, and where it came from.
pub struct Source {
    pub file: PathBuf,
    pub palette: Palette,
}

pub fn is_palette(path: &Path) -> bool {
    seenby_palette::EXTENSIONS.contains(&&*files::extension(path))
}

impl Source {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let extension = files::extension(path);
        let limit = if extension.starts_with("ase") {
            MAX_SPRITE_BYTES
        } else {
            Palette::MAX_TEXT_BYTES as u64
        };
        let read = || anyhow::Ok(Palette::read(&files::read(path, limit)?, &extension)?);
        Ok(Self { file: path.into(), palette: read().with_context(|| path.display().to_string())? })
    }

    /// One file, or colors typed in its place.
    pub fn from_arguments(arguments: &[PathBuf]) -> anyhow::Result<Self> {
        match arguments {
            [path] if typed(path).is_none_or(|colors| colors.len() < 2) => Self::load(path),
            _ => {
                let colors = |argument: &PathBuf| {
                    ensure!(
                        !argument.exists(),
                        "{}: give one palette file, or only colors",
                        argument.display()
                    );
                    Ok(Palette::typed(&argument.to_string_lossy())?)
                };
                Self::of_typed(
                    arguments.iter().map(colors).collect::<anyhow::Result<Vec<_>>>()?.concat(),
                )
            }
        }
    }

    pub fn of_typed(entries: Vec<Entry>) -> anyhow::Result<Self> {
        Ok(Self { file: TYPED.into(), palette: Palette::new(entries).context(TYPED)? })
    }

    /// How to write new colors to `output`: in the format that its name asks for, or with `None`
    /// in this file's own.
    pub fn format_for(&self, output: &Path) -> anyhow::Result<Option<Format>> {
        let wanted = files::extension(output);
        let is_text = self.palette.rewrite(&[]).is_ok();
        match format_named(&wanted) {
            _ if is_text && wanted == files::extension(&self.file) => Ok(None),
            Some(format) => Ok(Some(format)),
            None if is_text && (!is_palette(output) || wanted == "txt") => Ok(None),
            None => bail!("{}: end the name in {WRITTEN}", output.display()),
        }
    }
}

/// The colors that an argument spells, unless it names a file.
pub fn typed(argument: &Path) -> Option<Vec<Entry>> {
    let entries = Palette::typed(argument.to_str().filter(|_| !argument.exists())?).ok()?;
    (!entries.is_empty()).then_some(entries)
}

pub const WRITTEN: &str = ".gpl, .hex, .json, .css, .rs, .gd, .cs or .h";

pub fn format_named(extension: &str) -> Option<Format> {
    Some(match extension {
        "gpl" => Format::Gimp,
        "hex" => Format::Hex,
        "json" => Format::Json,
        "css" => Format::Css,
        "rs" => Format::Source(Language::Rust),
        "gd" => Format::Source(Language::GdScript),
        "cs" => Format::Source(Language::CSharp),
        "h" => Format::Source(Language::C),
        _ => return None,
    })
}
