//! Two colors that collapse in a frame, before it is known where else they do.

use std::path::Path;

use seenby_color::{Sight, Srgb8};
use seenby_frame::Rect;

use crate::{
    Finding, Level, Place, Rule, Suggestion,
    verdict::{self, Verdict},
};

/// The most boxes kept for one color in one frame.
pub(crate) const MOST_BOXES: usize = 24;

#[derive(Clone)]
pub(crate) struct Collapse {
    pub rule: &'static Rule,
    /// The verdict's level, or less where the evidence is weak or a cue was seen.
    pub level: Level,
    pub verdict: Verdict,
    pub colors: [Srgb8; 2],
    pub points: [[i32; 2]; 2],
    pub boxes: [Vec<Rect>; 2],
    /// Pixels that show it.
    pub area: u64,
    /// Whether a shape or glyph already tells the two apart.
    pub is_cued: bool,
    /// Whether both things are flat, so that no other color can be a shade of theirs.
    pub is_flat: bool,
    /// Whether there are many solid things of each color, as on a board of tiles.
    pub is_board: bool,
    pub message: String,
    /// Words the help, given the suggestion.
    pub help: fn(Option<Suggestion>) -> String,
    /// Which of the two colors a suggestion may change.
    pub movable: &'static [usize],
    /// Colors of similar things in the frame, which a suggestion should keep clear of.
    pub peers: Vec<Srgb8>,
}

impl Collapse {
    pub fn place(&self, file: &Path, swapped: bool) -> Place {
        let mut boxes = self.boxes.to_vec();
        boxes.rotate_left(usize::from(swapped));
        Place { file: file.to_owned(), boxes }
    }

    pub fn into_finding(self, places: Vec<Place>, sights: &[Sight]) -> Finding {
        let suggestion = (self.level > Level::Note)
            .then(|| {
                verdict::suggest(self.colors, self.movable, &self.peers, sights, self.verdict.usage)
            })
            .flatten();
        let words = Finding::new(
            self.rule,
            self.level,
            &places[0].file,
            self.message,
            (self.help)(suggestion),
        );
        Finding {
            points: self.points.into(),
            suggestion,
            places,
            ..self.verdict.fill(self.colors, words)
        }
    }
}
