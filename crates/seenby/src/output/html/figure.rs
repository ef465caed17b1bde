//! A frame with its findings marked.

use std::path::Path;

use maud::{Markup, html};
use seenby_audit::Level;
use seenby_color::{Sight, Vision};
use seenby_frame::{Frame, Rect};

use super::{Mark, picture::Size};
use crate::media;

/// Boxes drawn for one color of one finding, and findings marked before one is chosen.
const MOST_BOXES: usize = 8;
const MOST_AT_ONCE: usize = 6;

pub fn figure(file: &Path, frame: &Frame, marks: &[Mark], size: Size, sights: &[Sight]) -> Markup {
    let mut shown = frame.clone();
    let filter = sights.first().and_then(Sight::filter).cloned();
    Sight::new(Vision::TYPICAL, filter)
        .kernel()
        .apply_on_this_thread(shown.pixels_mut(), frame.layout());
    let image = size.shrink(media::to_image(shown));
    let (width, height) = (frame.width(), frame.height());
    // Marks keep about one size on the page, whatever the frame's own size.
    let unit = (width.max(height) / 400).max(1) as i32;
    html! {
        figure style={ "aspect-ratio:" (width) "/" (height) ";max-width:calc(78vh*" (width) "/" (height) ")" } {
            img.shot src=(size.embed(&image)) alt={ "The frame " (file.display()) } loading="lazy";
            svg viewBox={ "0 0 " (width) " " (height) } aria-hidden="true" font-size=(9 * unit + 2) {
                @for (rank, mark) in marks.iter().enumerate().rev() {
                    g.extra[rank >= MOST_AT_ONCE || mark.finding.level == Level::Note] data-finding=(mark.number) {
                        @for (side, boxes) in mark.place.boxes.iter().enumerate() {
                            @for (nth, rect) in boxes.iter().take(MOST_BOXES).enumerate() {
                                (outline(rect.grown(unit + 1), side, nth > 0))
                            }
                            @if let Some(first) = boxes.first() {
                                text x=(first.x.min(width as i32 - 20 * unit)) y=(label_row(*first, rank, unit).clamp(10 * unit, (height as i32).max(10 * unit))) {
                                    (mark.number) (["a", "b"][side.min(1)])
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Above, below or within the box by turns, since findings often share a thing.
fn label_row(rect: Rect, rank: usize, unit: i32) -> i32 {
    [rect.y - 3 * unit, rect.bottom() + 11 * unit, rect.center()[1] + 4 * unit][rank % 3]
}

/// White on black, so that it shows on any ground and to any vision. The second color's is dashed.
fn outline(rect: Rect, side: usize, is_extra: bool) -> Markup {
    let path = format!("M{} {}h{}v{}h-{}z", rect.x, rect.y, rect.width, rect.height, rect.width);
    html! { g.extra[is_extra] { path.under d=(path) {} path.dashed[side > 0] d=(path) {} } }
}
