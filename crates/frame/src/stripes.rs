//! Finds regular stripes of flash contrast, and says how they move.

mod movement;
mod scan;

pub use movement::Movement;

use crate::{Frame, Map};
use movement::Probe;

/// Frames are searched this often, in seconds.
const INTERVAL: f64 = 0.25;
/// Less of the frame than this is no hazard, however it moves.
const LEAST_SHARE: f64 = 0.25;

/// Over five pairs of light and dark stripes, on over a quarter of the frame.
#[derive(Clone, Debug)]
pub struct Stripes {
    /// What they have done lately.
    pub movement: Movement,
    /// Where they are.
    pub map: Map,
}

/// Watches one clip.
#[derive(Default)]
pub struct StripeMeter {
    searched_at: Option<f64>,
    seen: Option<(Probe, Stripes)>,
}

impl StripeMeter {
    /// Takes the next frame, which is shown at `seconds`, and says what is on screen until the one after.
    pub fn push(&mut self, seconds: f64, frame: &Frame) -> Option<&Stripes> {
        if self.searched_at.is_none_or(|at| seconds - at >= INTERVAL - 0.002) {
            self.searched_at = Some(seconds);
            let before = self.seen.take();
            self.seen =
                scan::find(frame).filter(|(map, _)| map.share > LEAST_SHARE).map(|(map, run)| {
                    match before {
                        Some((probe, stripes)) => (probe, Stripes { map, ..stripes }),
                        None => (Probe::new(run), Stripes { movement: Movement::Still, map }),
                    }
                });
        }
        let (probe, stripes) = self.seen.as_mut()?;
        stripes.movement = probe.follow(seconds, frame);
        Some(stripes)
    }
}
