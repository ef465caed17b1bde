//! Keeps a game's own text whole as it grows.

use crate::Kit;

/// A wide letter's width, in line heights.
pub(crate) const COLUMN: f32 = 0.56;
/// A slow reader's letters a second.
pub(crate) const READING_SPEED: f64 = 15.0;

/// How much text fits somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// Letters in a line.
    pub columns: usize,
    /// Lines.
    pub lines: usize,
}

impl Kit {
    /// The room in a share of a window's width and height, at this player's text size.
    pub fn room(&self, window: [f32; 2], shares: [f32; 2]) -> Room {
        let line = self.line_height(window);
        let [columns, lines] =
            [window[0] * shares[0] / (COLUMN * line), window[1] * shares[1] / line]
                .map(|count| (count as usize).max(1));
        Room { columns, lines }
    }
}

impl Room {
    /// The lines that a text takes here.
    pub fn lines_for(self, text: &str) -> usize {
        if text.is_empty() { 0 } else { textwrap::wrap(text, self.columns).len() }
    }

    /// Which of `texts` to show, given the most urgent first. The first always shows.
    pub fn give_way<const N: usize>(self, texts: [&str; N]) -> [bool; N] {
        texts.map(self.in_turn())
    }

    /// The same for a list of any length: say each text in turn, and hear whether it shows.
    pub fn in_turn(self) -> impl FnMut(&str) -> bool {
        let mut used = 0;
        move |text| {
            let fits = used == 0 || used + self.lines_for(text) <= self.lines;
            used += if fits { self.lines_for(text) } else { 0 };
            fits && !text.is_empty()
        }
    }

    /// A question with its answers under it. One that leaves them no room is shown a page at a
    /// time, over and over, by the `seconds` since it was asked. Turning pages takes no press,
    /// since that would make the game's rules depend on the text size.
    pub fn dialog(self, question: &str, answers: &str, seconds: f64) -> String {
        let left = self.lines.saturating_sub(self.lines_for(answers)).max(1);
        if self.lines_for(question) <= left {
            return format!("{question}\n{answers}");
        }
        let lines = textwrap::wrap(question, self.columns.saturating_sub(1).max(1));
        let a_page = 1.0 + (left * self.columns) as f64 / READING_SPEED;
        let (pages, page) = (lines.len().div_ceil(left), (seconds / a_page) as usize);
        let shown = lines.chunks(left).nth(page % pages).unwrap_or_default();
        // Short pages are padded, so that the answers stay where they are.
        let (more, padding) =
            (if page % pages + 1 < pages { "…" } else { "" }, "\n".repeat(left - shown.len()));
        format!("{}{more}{padding}\n{answers}", shown.join("\n"))
    }
}
