//! Looks through one standard's window, at every place in the frame.
//!
//! Scrolling makes each pixel change often too. What sets a flash apart is that its area changes
//! together, so a window has to have seen that happen, again and again, before its pixels count.

use fearless_simd::{Level, dispatch};

use super::{
    FlashKind, Flashing, Pace, Standard,
    cells::{Bits, Cells},
    channel::{HAZARD, Now, STEADY},
    tally::Tally,
};

/// A window's places are taken a cell apart, and each stands for all that start in that cell.
pub(super) struct Watch {
    standard: Standard,
    is_asked: bool,
    frame: [usize; 2],
    window: [usize; 2],
    least: u32,
    /// How many places there are, across and down.
    places: [usize; 2],
    /// For each place, how often enough of it changed together.
    together: Tally,
    /// The places where that went both ways in the last frame.
    went_both_ways: Vec<u64>,
}

impl Watch {
    pub fn new(frame: [usize; 2], standard: Standard, is_asked: bool) -> Self {
        let window = standard.window(frame);
        let places = [0, 1].map(|axis| (frame[axis] - window[axis]) / Cells::side(frame) + 1);
        let words = places[0].div_ceil(64) * places[1];
        let (least, together) = (standard.least_failing(window), Tally::new(words));
        Self {
            standard,
            is_asked,
            frame,
            window,
            least,
            places,
            together,
            went_both_ways: vec![0; words],
        }
    }

    pub fn look(&mut self, now: &Now, kind: FlashKind, found: &mut Vec<Flashing>) {
        let ways = dispatch!(Level::new(), _ => self.changes(now));
        self.together.push(now.seconds, |at, counts| {
            let turned = counts.turn(ways[at][0], ways[at][1]);
            counts.add(turned)
        });
        let mut report = |pace, seconds, count| {
            let map = now.counted(count).1.map();
            found.push(Flashing { kind, pace, standard: self.standard, seconds, map });
        };
        let is_broadcast = self.standard == Standard::Broadcast;
        if self.is_asked && now.totals.hazard >= self.least {
            match self.hazard(now) {
                Some(seconds) => report(Pace::Hazard, seconds, HAZARD),
                None if is_broadcast => report(Pace::Motion, [now.seconds; 2], HAZARD),
                None => {}
            }
        }
        if is_broadcast && now.totals.steady >= self.least && self.has_turned(STEADY) {
            let (bits, cells) = now.counted(STEADY);
            self.flashing(STEADY, bits, cells)
                .inspect(|&seconds| report(Pace::Steady, seconds, STEADY));
        }
    }

    fn hazard(&self, now: &Now) -> Option<[f64; 2]> {
        let (bits, cells) = self.has_turned(HAZARD).then(|| now.counted(HAZARD))?;
        let seconds = self.flashing(HAZARD, bits, cells)?;
        let fails = |bits: &Bits| self.flashing(HAZARD, bits, &Cells::of(bits));
        match self.standard {
            Standard::Broadcast => Some(seconds),
            // It adds up only what goes the same way.
            Standard::Trace24 => now.by_way(bits).iter().find_map(fails),
            // It exempts checks and noise that are under a tenth of a degree, which is 3.4 pixels.
            Standard::Wcag => {
                fails(&bits.coarse(&now.by_way(bits), (self.window[1] / 256).clamp(1, 63)))
            }
        }
    }

    fn turning(&self, count: u8) -> impl Iterator<Item = u64> {
        self.together.counts.iter().map(move |counts| counts.at_least(count))
    }

    fn has_turned(&self, count: u8) -> bool {
        self.turning(count).any(|places| places != 0)
    }

    /// Cells that hold the window, wherever in its first cell it starts.
    fn outer_span(&self) -> [usize; 2] {
        let side = Cells::side(self.frame);
        self.window.map(|length| (length + side - 1).div_ceil(side))
    }

    /// For each word of places, those where enough went up together, and down.
    #[inline(always)]
    fn changes(&mut self, now: &Now) -> Vec<[u64; 2]> {
        let mut changes = vec![[0; 2]; self.went_both_ways.len()];
        if now.totals.changing < self.least {
            self.went_both_ways.fill(0);
            return changes;
        }
        let is_trace24 = self.standard == Standard::Trace24;
        let unfused = is_trace24.then(|| now.unfused_ways()).flatten();
        let [rising, falling] = unfused.as_ref().unwrap_or_else(|| now.ways());
        let fresh = (2 * now.totals.fresh >= self.least).then(|| now.fresh());
        // Trace24 adds up only what goes one way, which in a pattern that reverses is half.
        let least_whole = match (is_trace24, &unfused) {
            (true, Some(_)) => u32::MAX,
            (true, None) => 2 * self.least,
            (false, _) => self.least,
        };
        let active = (now.totals.fresh >= least_whole).then(|| &now.counted(1).1);
        let (span, least, words) = (self.outer_span(), self.least, self.places[0].div_ceil(64));
        let mut sums = [(); 4].map(|()| vec![0; self.places[0]]);
        for y in 0..self.places[1] {
            for (cells, sums) in [Some(rising), Some(falling), fresh, active].iter().zip(&mut sums)
            {
                cells.inspect(|cells| cells.along(y, span, sums));
            }
            for word in 0..words {
                let [rising, falling, fresh, active] =
                    sums.each_ref().map(|sums| &sums[64 * word..sums.len().min(64 * word + 64)]);
                let [mut up, mut down, mut is_new, mut is_whole] = [0u64; 4];
                for (bit, (((rising, falling), fresh), active)) in
                    rising.iter().zip(falling).zip(fresh).zip(active).enumerate()
                {
                    up |= u64::from(*rising >= least) << bit;
                    down |= u64::from(*falling >= least) << bit;
                    is_new |= u64::from(2 * fresh >= least) << bit;
                    is_whole |=
                        u64::from((*fresh >= least_whole) & (4 * fresh >= 3 * active)) << bit;
                }
                // A cut or a crossfade goes both ways for several frames, and is one change.
                let at = y * words + word;
                let goes_on = up
                    & down
                    & !is_new
                    & std::mem::replace(&mut self.went_both_ways[at], up & down);
                changes[at] = [up, down].map(|way| way & !goes_on | is_whole);
            }
        }
        changes
    }

    /// When the flashing began and last turned, if enough of `bits` are in a window that flashes.
    fn flashing(&self, count: u8, bits: &Bits, cells: &Cells) -> Option<[f64; 2]> {
        let (side, outer, words) =
            (Cells::side(self.frame), self.outer_span(), self.places[0].div_ceil(64));
        let mut places: Vec<u64> = self.turning(count).collect();
        let (mut first, mut last, mut is_certain) = ([usize::MAX; 2], [0; 2], false);
        for (at, word) in places.iter_mut().enumerate().filter(|place| *place.1 != 0) {
            for bit in 0..64 {
                let corner = [at % words * 64 + bit, at / words];
                let sum = |span: [usize; 2]| {
                    cells.sum(corner, [corner[0] + span[0], corner[1] + span[1]])
                };
                if *word >> bit & 1 == 0 || sum(outer) < self.least {
                    *word &= !(1 << bit);
                    continue;
                }
                is_certain = is_certain
                    || self.window == self.frame
                    || sum(self.window.map(|length| length / side)) >= self.least;
                for axis in 0..2 {
                    let furthest =
                        (corner[axis] * side + side - 1).min(self.frame[axis] - self.window[axis]);
                    (first[axis], last[axis]) =
                        (first[axis].min(corner[axis] * side), last[axis].max(furthest));
                }
            }
        }
        let seconds = self.together.span(&places)?;
        (is_certain || bits.most_in(self.window, first, last) >= self.least).then_some(seconds)
    }
}
