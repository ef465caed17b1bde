//! Palettes that are not text: Adobe's, Aseprite's, RIFF and raw tables.

use adobe_swatch_exchange::{ColorBlock, ColorValue};
use aseprite_loader::binary::{
    chunk::Chunk, chunks::old_palette::OldPaletteChunk, raw_file::parse_raw_file,
};
use seenby_color::{Rgba8, Srgb, Srgb8};

use crate::{Entry, Error};

type Entries = Result<Vec<Entry>, Error>;

/// The colors, if `bytes` are in one of these formats.
pub(super) fn read(bytes: &[u8], extension: &str) -> Option<Entries> {
    let is_text = || {
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
        text.to_ascii_lowercase().contains("jasc-pal")
            || !has_errors && !text.contains(|c: char| c.is_control() && !c.is_whitespace())
    };
    match bytes {
        [b'A', b'S', b'E', b'F', ..] => Some(adobe(bytes)),
        [_, _, _, _, 0xe0, 0xa5, ..] if extension != "pal" && extension != "act" => {
            Some(aseprite(bytes))
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'P', b'A', b'L', b' ', chunks @ ..] => {
            Some(riff(chunks))
        }
        _ if matches!(extension, "pal" | "act") && !is_text() => Some(raw(bytes)),
        _ => None,
    }
}

fn damaged(format: &str) -> Error {
    Error::new(format!("this {format} file is damaged or truncated"))
}

fn adobe(bytes: &[u8]) -> Entries {
    let (groups, loose) =
        adobe_swatch_exchange::read_ase(bytes).map_err(|_| damaged("Adobe swatch"))?;
    let entry = |block: &ColorBlock| {
        let color = match block.color {
            ColorValue::Rgb(r, g, b) => Srgb([r, g, b].map(f64::from)).round(),
            ColorValue::Gray(gray) => Srgb([gray.into(); 3]).round(),
            ColorValue::Lab(l, a, b) => {
                Rgba8::from(csscolorparser::Color::from_laba(l, a, b, 1.0).to_rgba8()).color
            }
            // The file names no press, so this is CSS's naive conversion.
            ColorValue::Cmyk(c, m, y, k) => {
                Srgb([c, m, y].map(|ink| f64::from((1.0 - ink) * (1.0 - k)))).round()
            }
        };
        Entry::new(block.name(), color)
    };
    Ok(groups.iter().flat_map(|group| &group.blocks).chain(&loose).map(entry).collect())
}

/// The first frame's palette. Where a file has both, the newer chunk outranks the older.
fn aseprite(bytes: &[u8]) -> Entries {
    let file = parse_raw_file(bytes).map_err(|_| damaged("Aseprite"))?;
    let older = |chunk: &OldPaletteChunk, widen: fn(u8) -> u8| {
        let colors = chunk.packets.iter().flat_map(|packet| &packet.colors);
        colors.map(|c| Entry::new("", Srgb8([c.red, c.green, c.blue].map(widen)))).collect()
    };
    let mut entries = Vec::new();
    for chunk in file.frames.first().into_iter().flat_map(|frame| &frame.chunks) {
        match chunk {
            Chunk::Palette(palette) => {
                let entries = palette.entries.iter().map(|entry| {
                    let color = &entry.color;
                    Entry::new(
                        entry.name.unwrap_or_default(),
                        [color.red, color.green, color.blue, color.alpha],
                    )
                });
                return Ok(entries.collect());
            }
            Chunk::Palette0004(chunk) => entries = older(chunk, |code| code),
            Chunk::Palette0011(chunk) => entries = older(chunk, from_six_bits),
            _ => {}
        }
    }
    Ok(entries)
}

/// A `data` chunk with a version, a count, and red, green, blue and flags for each color.
fn riff(mut chunks: &[u8]) -> Entries {
    while let Some((&[name @ .., a, b, c, d], rest)) = chunks.split_first_chunk::<8>() {
        if let (b"data", [_, _, low, high, table @ ..]) = (&name, rest) {
            let colors =
                table.as_chunks::<4>().0.get(..usize::from(u16::from_le_bytes([*low, *high])));
            let colors = colors.ok_or_else(|| damaged("RIFF palette"))?;
            return Ok(colors
                .iter()
                .map(|&[r, g, b, _]| Entry::new("", Srgb8([r, g, b])))
                .collect());
        }
        let padded = (u32::from_le_bytes([a, b, c, d]) as usize).saturating_add(usize::from(a & 1));
        chunks = rest.get(padded..).unwrap_or_default();
    }
    Err(damaged("RIFF palette"))
}

/// Three bytes a color and nothing else, except for the count that ends some of Photoshop's.
fn raw(bytes: &[u8]) -> Entries {
    let (table, rest) = bytes.as_chunks::<3>();
    let colors = match (table.len(), rest, bytes) {
        (257, [_], [.., high, low, _, _]) => {
            &table[..usize::from(u16::from_be_bytes([*high, *low])).min(256)]
        }
        (16 | 32 | 64 | 128 | 256 | 512, [], _) => table,
        _ => {
            return Err(Error::new(
                "this is not a JASC or RIFF palette, nor a raw table of 16 to 512 colors",
            ));
        }
    };
    // VGA's registers held six bits, and no palette of eight is that dark throughout.
    let is_vga = rest.is_empty() && bytes.iter().all(|code| *code < 64);
    Ok(colors
        .iter()
        .map(|&color| Entry::new("", Srgb8(if is_vga { color.map(from_six_bits) } else { color })))
        .collect())
}

fn from_six_bits(code: u8) -> u8 {
    code << 2 | code >> 4
}
