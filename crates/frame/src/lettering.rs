//! A text whose box is known: its ink, any outline, and each part of its background.

mod ink;
mod style;

use seenby_color::Srgb8;

use crate::{Frame, Rect, channel_gap, thing::main_color};
use ink::{Ink, inks};
use style::Style;

/// A stretch of text is this many line heights long, so that a word in another color is noticed.
const STRETCH: i32 = 5;
/// Three by three pixels that differ by more than this hold a letter's edge.
const MOST_GRAIN: u8 = 48;

/// One color of letters, in one stretch of a text.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The letters' color.
    pub ink: Srgb8,
    /// A pixel of it.
    pub point: [i32; 2],
    /// The color that lies all around the letters, if one does. A shadow is no outline.
    pub outline: Option<Srgb8>,
    /// The background in parts about a letter in size, each with its middle. A part's color is
    /// what is nearest the ink in lightness there, specks aside.
    pub patches: Vec<(Srgb8, [i32; 2])>,
}

/// Reads the text in `bounds`, whose lines are `size` pixels high, and whose `color` may be known. There is no reading if nothing
/// in the box looks like a letter.
pub fn read_text(frame: &Frame, bounds: Rect, size: i32, color: Option<Srgb8>) -> Vec<Reading> {
    let size = size.clamp(6, bounds.height.max(6));
    let stretches: Vec<(Rect, Vec<Ink>)> = tiles(bounds, STRETCH * size, size * 3 / 2)
        .map(|area| (area, inks(frame, area, size)))
        .collect();
    let Some(style) = Style::of(frame, &stretches, size, color) else { return Vec::new() };
    let mut readings = Vec::new();
    for (area, found) in &stretches {
        let own = style.inks_among(frame, found);
        let drawn: Vec<&Ink> = own.iter().copied().chain(style.trim).collect();
        readings.extend(own.iter().map(|ink| Reading {
            ink: ink.color,
            point: ink.points[0],
            outline: style.trim.filter(|_| style.is_outlined).map(|trim| trim.color),
            patches: patches(frame, *area, size, ink, &drawn),
        }));
    }
    readings
}

/// The background of `ink` in an area. No color in `drawn` is part of it.
fn patches(
    frame: &Frame,
    area: Rect,
    size: i32,
    ink: &Ink,
    drawn: &[&Ink],
) -> Vec<(Srgb8, [i32; 2])> {
    let step = (size / 8).max(2) as usize;
    let points = |cell: Rect| {
        (cell.y..cell.bottom())
            .step_by(step)
            .flat_map(move |y| (cell.x..cell.right()).step_by(step).map(move |x| [x, y]))
    };
    let mut patches = Vec::new();
    // No letter is this wide and solid, so here the background is the ink's own color.
    for block in tiles(area, size * 3 / 2, area.height).filter(|block| block.width >= size) {
        let mut others =
            points(block).filter(|&[x, y]| frame.color(x, y).is_none_or(|color| !ink.is(color)));
        if others.nth(block.area() as usize / (20 * step * step)).is_none() {
            patches.push((ink.color, block.center()));
        }
    }
    let (light, mut grounds) = (ink.color.linear(), Vec::new());
    for cell in tiles(area, size, size / 2).filter_map(|cell| cell.intersection(area.grown(-1))) {
        grounds.clear();
        grounds.extend(
            points(cell)
                .filter_map(|point| even_color(frame, point, drawn))
                .map(|color| (color.linear().contrast(light), color)),
        );
        let rank = grounds.len() / 4;
        if grounds.len() >= 3 {
            patches.push((
                grounds.select_nth_unstable_by(rank, |a, b| a.0.total_cmp(&b.0)).1.1,
                cell.center(),
            ));
        }
    }
    patches.dedup_by_key(|patch| patch.0);
    // Dense letters in a tight box leave only the gaps between their strokes.
    if patches.is_empty() { vec![(ink.beside, area.center())] } else { patches }
}

/// The color of the nine pixels around a point, unless they touch a letter.
fn even_color(frame: &Frame, [x, y]: [i32; 2], drawn: &[&Ink]) -> Option<Srgb8> {
    let is_clear = |color: Srgb8| !drawn.iter().any(|ink| ink.is(color));
    let middle = frame.color(x, y).filter(|color| is_clear(*color))?;
    let mut colors = [middle; 9];
    for (at, slot) in (0..).zip(&mut colors) {
        let color = frame.color(x + at % 3 - 1, y + at / 3 - 1);
        *slot = color.filter(|color| {
            *color == middle || channel_gap(*color, middle) <= MOST_GRAIN && is_clear(*color)
        })?;
    }
    main_color(colors.into_iter())
}

/// Cuts a box into equal parts of about this size.
fn tiles(area: Rect, width: i32, height: i32) -> impl Iterator<Item = Rect> {
    let parts = |length: i32, part: i32| ((length + part / 2) / part.max(1)).max(1);
    let (columns, rows) = (parts(area.width, width), parts(area.height, height));
    (0..columns * rows).map(move |at| {
        let edge = |slot: i32, length: i32, slots: i32| {
            (i64::from(slot) * i64::from(length) / i64::from(slots)) as i32
        };
        let [left, right] = [0, 1].map(|end| edge(at % columns + end, area.width, columns));
        let [top, bottom] = [0, 1].map(|end| edge(at / columns + end, area.height, rows));
        [area.x + left, area.y + top, right - left, bottom - top].into()
    })
}
