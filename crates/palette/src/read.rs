//! One file per family of palette formats.

mod binary;
mod css;
mod engine;
mod json;
mod list;
mod rows;
mod seenby;
mod table;
mod text;
mod tokens;

use text::Text;

use crate::{Error, Palette};

/// The extensions of palette files, in lower case.
pub const EXTENSIONS: [&str; 14] = [
    "act", "ase", "aseprite", "colors", "css", "csv", "gpl", "hex", "json", "pal", "toml", "tres",
    "tsv", "txt",
];

impl Palette {
    /// The largest file of text, in bytes.
    pub const MAX_TEXT_BYTES: usize = 8 << 20;

    /// Reads a palette file. Its content tells the format where it can, and else `extension`.
    pub fn read(bytes: &[u8], extension: &str) -> Result<Self, Error> {
        let extension = extension.to_ascii_lowercase();
        if let Some(entries) = binary::read(bytes, &extension) {
            return Self::new(entries?);
        }
        if bytes.len() > Self::MAX_TEXT_BYTES {
            return Err(Error::new(format!(
                "it is over the limit of {} MiB for a palette",
                Self::MAX_TEXT_BYTES >> 20
            )));
        }
        let (decoded, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
        if decoded.contains('\0') {
            return Err(Error::new("this is not a palette in a format that seenby reads"));
        }
        // Blanking a title leaves every other byte where it was, so the text can be written back.
        let mark = if encoding_rs::Encoding::for_bom(bytes).is_some() { "\u{feff}" } else { "" };
        let source = format!("{mark}{decoded}");
        let content = " ".repeat(mark.len()) + &decoded;
        // CSS pasted from a page has no-break spaces, which would be read as parts of names.
        let content = if extension == "css" { content.replace('\u{a0}', "  ") } else { content };
        let mut palette = read_text(&content, &extension).or_else(|error| {
            let untitled = text::without_title(&content, &extension)
                .filter(|_| error.cause != table::UNKNOWN_COLUMNS);
            let untitled = untitled.ok_or_else(|| error.clone())?;
            read_text(&untitled, &extension).map_err(|later| {
                if error.line.is_some() && later.line > error.line { later } else { error }
            })
        })?;
        palette.source = (!is_lossy).then_some(source);
        Ok(palette)
    }

    /// Reads colors as typed on a command line: `#f00`, `foe=#f00`, or several with commas.
    pub fn typed(text: &str) -> Result<Vec<crate::Entry>, Error> {
        list::typed(&Text::new(text))
    }
}

fn read_text(content: &str, extension: &str) -> Result<Palette, Error> {
    let text = Text::new(content);
    let first = text.lines().next().unwrap_or_default().to_ascii_lowercase();
    let starts = |signs: &[&str]| signs.iter().any(|sign| first.starts_with(sign));
    let entries = match extension {
        _ if starts(&["gimp palette", "kde rgb palette"]) => rows::gimp(&text),
        _ if starts(&["jasc-pal"]) => rows::jasc(&text),
        _ if starts(&["%yaml"]) => engine::unity(&text),
        _ if starts(&["[gd_resource", "[gd_scene"]) => engine::godot(&text),
        "toml" => return seenby::read(&text),
        "json" => json::read(&text),
        "css" => css::read(&text),
        "csv" | "tsv" => table::read(&text),
        "tres" => engine::godot(&text),
        _ if starts(&["{", "["]) => json::read(&text),
        _ if rows::is_row(&first) => rows::bare(&text),
        _ => list::read(&text, extension == "txt"),
    };
    Palette::new(entries?)
}
