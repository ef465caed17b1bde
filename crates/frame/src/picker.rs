//! Chooses the frames of a clip in which the picture has changed enough to be judged again.

use seenby_color::Srgb8;

use crate::{Frame, channel_gap};

/// Points that are compared, across and down. At 1080p they are 12 pixels apart.
const GRID: [u32; 2] = [160, 90];
/// A point has changed if a channel has by more than this, which compression alone seldom does.
const NOISE: u8 = 24;
const FEWEST_POINTS: usize = 3;
/// Seconds between picks while things move, and after a change that has come to rest.
const WHILE_MOVING: f64 = 0.5;
const AT_REST: f64 = 0.2;

/// Watches one clip.
#[derive(Default)]
pub struct Picker {
    picked: Option<(f64, Vec<Srgb8>)>,
    previous: Vec<Srgb8>,
}

impl Picker {
    /// Takes the next frame, which is shown at `seconds`, and says whether to judge it.
    pub fn picks(&mut self, seconds: f64, frame: &Frame) -> bool {
        let waited = self.picked.as_ref().map_or(f64::MAX, |picked| seconds - picked.0) + 0.002;
        if waited < AT_REST / 2.0 {
            self.previous.clear();
            return false;
        }
        let now = points(frame);
        let is_at_rest = !differ(&std::mem::replace(&mut self.previous, now), &self.previous);
        let is_due = waited >= if is_at_rest { AT_REST } else { WHILE_MOVING };
        let is_picked = is_due && self.is_new(&self.previous);
        if is_picked {
            self.picked = Some((seconds, self.previous.clone()));
        }
        is_picked
    }

    /// Whether a clip's last frame shows something that no pick has.
    pub fn picks_last(&self, frame: &Frame) -> bool {
        self.is_new(&points(frame))
    }

    fn is_new(&self, points: &[Srgb8]) -> bool {
        self.picked.as_ref().is_none_or(|picked| differ(&picked.1, points))
    }
}

fn points(frame: &Frame) -> Vec<Srgb8> {
    let places = |count: u32, length: u32| {
        let count = count.min(length);
        (0..count).map(move |step| {
            (u64::from(2 * step + 1) * u64::from(length) / u64::from(2 * count)) as i32
        })
    };
    let columns: Vec<i32> = places(GRID[0], frame.width()).collect();
    let row = |y| columns.iter().map(move |x| frame.color(*x, y).unwrap_or_default());
    places(GRID[1], frame.height()).flat_map(row).collect()
}

fn differ(a: &[Srgb8], b: &[Srgb8]) -> bool {
    let mut changed = a.iter().zip(b).filter(|(a, b)| channel_gap(**a, **b) > NOISE);
    a.len() != b.len() || changed.nth(FEWEST_POINTS - 1).is_some()
}
