//! Contact sheets: one frame through several sights, side by side and labelled.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use anyhow::ensure;
use image::{Rgba, RgbaImage, imageops};

const PAPER: Rgba<u8> = Rgba([24, 24, 24, 255]);
const MAX_PIXELS: u64 = 400_000_000;

/// Lays equally sized panels out in one row, each under its label.
pub fn draw(
    panels: impl ExactSizeIterator<Item = (String, RgbaImage)>,
) -> anyhow::Result<RgbaImage> {
    let font = FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR)?;
    let columns = panels.len() as u32;
    let mut sheet = RgbaImage::default();
    for (column, (label, panel)) in (0..).zip(panels) {
        let letters = (panel.width() / 20).max(14);
        // Labels are up to 13 letters, each about half as wide as it is tall.
        let (cell, gap, strip) = (panel.width().max(8 * letters), letters / 3, letters * 3 / 2);
        if column == 0 {
            let (width, height) = (columns * (cell + gap) + gap, strip + panel.height() + gap);
            ensure!(
                u64::from(width) * u64::from(height) <= MAX_PIXELS,
                "the picture is too large for a sheet"
            );
            sheet = RgbaImage::from_pixel(width, height, PAPER);
        }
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
