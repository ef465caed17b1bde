//! Finds flashing in a run of frames: seven alternating transitions within a second, in enough pixels.
//!
//! [`Transitions`] marks where each pixel's light turns, a [`Tally`] counts those over the last
//! second, and a [`Watch`] asks whether the pixels cover a standard's area, and change together.

mod cells;
mod channel;
mod reds;
mod standard;
mod tally;
mod transitions;
mod watch;

use std::sync::Arc;

pub use cells::Map;
pub use standard::Standard;
pub(crate) use transitions::{CHANGE, DARK};

use crate::Frame;
use cells::Bits;
use channel::Channel;
use transitions::Transitions;
use watch::Watch;

/// What changes in a flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlashKind {
    /// Luminance.
    General,
    /// To and from a saturated red.
    Red,
}

/// How an area changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Over three flashes a second, which fails the standard.
    Hazard,
    /// Two or more, over a quarter of the frame. That matters only if it goes on.
    Steady,
    /// Each pixel changes as often as in a hazard, but in turn, as under something that moves.
    Motion,
}

/// Flashing in the second that ends at one frame.
#[derive(Clone, Debug)]
pub struct Flashing {
    /// What changes.
    pub kind: FlashKind,
    /// How.
    pub pace: Pace,
    /// Whose area it covers.
    pub standard: Standard,
    /// Its first and its last transition.
    pub seconds: [f64; 2],
    /// Where it is.
    pub map: Map,
}

/// Measures one clip. Its memory follows the frame's size and rate, and not the clip's length.
pub struct FlashMeter {
    transitions: Transitions,
    /// Luminance as WCAG and broadcasters count it, luminance as Trace24 does, and red.
    channels: [Channel; 3],
    /// Each with the index of its channel.
    watches: Vec<(usize, Watch)>,
}

impl FlashMeter {
    /// For frames of this size, under these standards.
    pub fn new(width: u32, height: u32, standards: &[Standard]) -> Self {
        let size = [width as usize, height as usize];
        let mut watches = Vec::new();
        for standard in Standard::ALL {
            let is_asked = standards.contains(&standard);
            // Flashing that goes on is the broadcasters' caution, and is looked for under any standard.
            if is_asked || standard == Standard::Broadcast {
                let general = usize::from(standard == Standard::Trace24);
                watches.extend([general, 2].map(|at| (at, Watch::new(size, standard, is_asked))));
            }
        }
        let channels = [(); 3].map(|()| Channel::new(&Bits::new(size)));
        Self { transitions: Transitions::new(size), channels, watches }
    }

    /// Takes the next frame, which is shown at `seconds`. A few are kept for a moment.
    ///
    /// # Panics
    /// If it has another size than the meter was made for.
    pub fn push(&mut self, seconds: f64, frame: &Arc<Frame>) -> Vec<Flashing> {
        let mut found = Vec::new();
        for (at, (channel, (turns, can_turn))) in
            self.channels.iter_mut().zip(self.transitions.of(seconds, frame)).enumerate()
        {
            let mut watches = self.watches.iter_mut().filter(|watch| watch.0 == at).peekable();
            if watches.peek().is_some() && (can_turn || !channel.is_still()) {
                let kind = if at == 2 { FlashKind::Red } else { FlashKind::General };
                let now = channel.push(seconds, turns);
                watches.for_each(|(_, watch)| watch.look(&now, kind, &mut found));
            }
        }
        found
    }

    /// The share of the frame that has changed seven times within the last second, for any reason.
    pub fn busy_share(&self) -> f64 {
        self.channels.iter().map(Channel::busy_share).fold(0.0, f64::max)
    }
}
