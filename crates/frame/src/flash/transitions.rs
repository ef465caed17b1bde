//! Follows each pixel's light from valley to peak, however many frames that takes.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*};
use seenby_color::Photometer;

use super::reds::Reds;
use crate::Frame;

pub(super) const WORD: usize = Photometer::STEP;
/// A transition is a tenth of white's luminance, with its darker end under eight tenths.
pub(crate) const CHANGE: i16 = Photometer::WHITE / 10;
pub(crate) const DARK: i16 = Photometer::WHITE / 10 * 8;
/// A change is still under way while each frame adds this much, which is more than most noise does.
const ONGOING: i16 = CHANGE / 32;

/// What 64 pixels did in one frame, a bit each.
#[derive(Clone, Copy, Default)]
pub(super) struct Turns {
    /// It made a transition up, or into red.
    pub up: u64,
    pub down: u64,
    /// It went on further that way.
    pub climbing: u64,
    pub sinking: u64,
}

/// What is remembered of 64 pixels.
#[derive(Clone)]
struct Memory {
    /// The least and the most luminance since each pixel's last transition.
    valleys: [i16; WORD],
    peaks: [i16; WORD],
    /// Whether its valley is dark.
    was_dark: u64,
    /// Whether it has fallen, but is still bright.
    is_falling: u64,
}

pub(super) struct Transitions {
    size: [usize; 2],
    photometer: Photometer,
    memory: Vec<Memory>,
    reds: Reds,
    turns: [Vec<Turns>; 2],
}

impl Transitions {
    pub fn new(size: [usize; 2]) -> Self {
        let turns = [(); 2].map(|()| vec![Turns::default(); size[0].div_ceil(WORD) * size[1]]);
        Self {
            size,
            photometer: Photometer::new(size[0]),
            memory: Vec::new(),
            reds: Reds::new(size),
            turns,
        }
    }

    /// In luminance that is dark at one end, in any luminance, and in red. Each comes with
    /// whether it can have any.
    pub fn of(&mut self, seconds: f64, frame: &Arc<Frame>) -> [(&[Turns], bool); 3] {
        assert_eq!([frame.width() as usize, frame.height() as usize], self.size);
        let (words, level) = (self.size[0].div_ceil(WORD), Level::new());
        let ([dark, any], previous) = (
            &mut self.turns,
            self.reds.previous().filter(|before| before.layout() == frame.layout()),
        );
        for (y, row) in frame.pixels().chunks(self.size[0] * frame.layout().bytes()).enumerate() {
            // Where nothing moves, most video repeats its pixels exactly.
            if previous.as_ref().is_some_and(|before| {
                before.pixels().get(y * row.len()..(y + 1) * row.len()) == Some(row)
            }) {
                [&mut *dark, &mut *any]
                    .into_iter()
                    .for_each(|turns| turns[y * words..][..words].fill(Turns::default()));
                self.reds.keep_row(y * words..(y + 1) * words);
                continue;
            }
            self.photometer.measure(row, frame.layout());
            let luminances = self.photometer.luminance().as_chunks().0;
            if self.memory.len() == y * words {
                let first =
                    |&light| Memory { valleys: light, peaks: light, was_dark: 0, is_falling: 0 };
                self.memory.extend(luminances.iter().map(first));
            }
            dispatch!(level, simd => for (at, luminance) in (y * words..).zip(luminances) {
                let memory = &mut self.memory[at];
                let (turns, is_dark) = memory.follow_light(simd, luminance);
                (dark[at], any[at]) = (memory.with_a_dark_end(turns, is_dark), turns);
            });
            self.reds.follow_row(seconds, frame, y, &self.photometer);
        }
        [(dark, true), (any, true), self.reds.end_frame(seconds, frame)]
    }
}

impl Memory {
    /// Also says which pixels are dark now.
    #[inline(always)]
    fn follow_light<S: Simd>(&mut self, simd: S, luminance: &[i16; WORD]) -> (Turns, u64) {
        let (mut turns, mut is_dark, lanes) = (Turns::default(), 0, S::i16s::LEN);
        for at in (0..WORD).step_by(lanes) {
            let now = S::i16s::from_slice(simd, &luminance[at..at + lanes]);
            let valley = S::i16s::from_slice(simd, &self.valleys[at..at + lanes]);
            let peak = S::i16s::from_slice(simd, &self.peaks[at..at + lanes]);
            let (rise, fall) = (now - valley, peak - now);
            // Among bright states Trace24 asks for a contrast of 1/17, which is an eighth of the darker.
            let (up, down) =
                (rise.simd_ge((valley >> 3).max(CHANGE)), fall.simd_ge((now >> 3).max(CHANGE)));
            (up | down).select(now, valley.min(now)).store_slice(&mut self.valleys[at..at + lanes]);
            (up | down).select(now, peak.max(now)).store_slice(&mut self.peaks[at..at + lanes]);
            turns.up |= up.to_bitmask() << at;
            turns.down |= down.to_bitmask() << at;
            turns.climbing |= fall.simd_lt(-ONGOING).to_bitmask() << at;
            turns.sinking |= rise.simd_lt(-ONGOING).to_bitmask() << at;
            is_dark |= now.simd_lt(DARK).to_bitmask() << at;
        }
        (turns, is_dark)
    }

    /// A fall that starts among bright states counts once it is dark, by when it is over a tenth.
    #[inline(always)]
    fn with_a_dark_end(&mut self, any: Turns, is_dark: u64) -> Turns {
        let is_falling = (self.is_falling | any.down) & !any.up;
        let turns = Turns { up: any.up & self.was_dark, down: is_falling & is_dark, ..any };
        self.is_falling = is_falling & !is_dark;
        self.was_dark = self.was_dark & !(any.up | any.down) | is_dark;
        turns
    }
}
