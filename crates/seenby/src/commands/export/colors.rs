//! A palette or presets, as another file or as constants.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use seenby_color::Presets;
use seenby_palette::{
    Palette,
    export::{self, Format},
};

use crate::{files, palettes::Source};

pub fn export(input: &[PathBuf], format: Format) -> anyhow::Result<String> {
    ensure!(!input.is_empty(), "name the palette or the presets file to export");
    if let [path] = input
        && let Some(text) = presets_in(path)
    {
        let written =
            || anyhow::Ok(export::presets(&serde_json::from_str::<Presets>(&text)?, format)?);
        return written().with_context(|| path.display().to_string());
    }
    Ok(export::palette(&Source::from_arguments(input)?.palette, format))
}

/// The file's text, if it is a presets file. A pipe is left unread, since it can be read only once.
fn presets_in(path: &Path) -> Option<String> {
    let text =
        path.is_file().then(|| files::read_text(path, Palette::MAX_TEXT_BYTES as u64))?.ok()?;
    text.contains("\"seenby_presets\"").then_some(text)
}
