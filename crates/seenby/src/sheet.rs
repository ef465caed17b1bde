//! Contact sheets: one frame through several sights, side by side and labelled.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use anyhow::ensure;
use image::{Rgba, RgbaImage, imageops};

const PAPER: Rgba<u8> = Rgba([24, 24, 24, 255]);
/// Four panels of 8K take 142.
const MAX_MEGAPIXELS: u64 = 160;

/// Lays panels of this size out in one row, each under its label.
pub fn draw(
    [width, height]: [u32; 2],
    panels: impl ExactSizeIterator<Item = (String, RgbaImage)>,
) -> anyhow::Result<RgbaImage> {
    let font = FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR)?;
    let letters = (width / 20).max(14);
    // Labels are up to 13 letters, each about half as wide as it is tall.
    let (cell, gap, strip) = (width.max(8 * letters), letters / 3, letters * 3 / 2);
    let across = panels.len() as u64 * u64::from(cell + gap) + u64::from(gap);
    let down = strip + height + gap;
    ensure!(
        across * u64::from(down) <= MAX_MEGAPIXELS * 1_000_000,
        "its sheet would be over the limit of {MAX_MEGAPIXELS} megapixels"
    );
    let mut sheet = RgbaImage::from_pixel(across as u32, down, PAPER);
    for (column, (label, panel)) in (0..).zip(panels) {
        let left = gap + column * (cell + gap);
        imageops::replace(&mut sheet, &panel, left.into(), strip.into());
        write(&mut sheet, &font, &label, letters as f32, left as f32);
    }
    Ok(sheet)
}

fn write(sheet: &mut RgbaImage, font: &FontRef, text: &str, size: f32, mut x: f32) {
    let scaled = font.as_scaled(size);
    for id in text.chars().map(|letter| font.glyph_id(letter)) {
        if let Some(glyph) =
            font.outline_glyph(id.with_scale_and_position(size, point(x, size * 1.05)))
        {
            let corner = glyph.px_bounds().min;
            glyph.draw(|dx, dy, cover| {
                if let Some(pixel) =
                    sheet.get_pixel_mut_checked(corner.x as u32 + dx, corner.y as u32 + dy)
                {
                    let light = pixel[0].max((cover * 255.0) as u8);
                    *pixel = Rgba([light, light, light, 255]);
                }
            });
        }
        x += scaled.h_advance(id);
    }
}
