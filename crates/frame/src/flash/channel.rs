//! One kind of transition over a whole frame: each pixel's count, and what is changing now.

use std::{cell::OnceCell, collections::VecDeque};

use fearless_simd::{Level, dispatch};

use super::{
    cells::{Bits, Cells},
    tally::Tally,
    transitions::Turns,
};

/// Transitions within a second that make a hazard, and that make steady flashing.
pub(super) const HAZARD: u8 = 7;
pub(super) const STEADY: u8 = 4;
/// Areas that change within this many seconds change together.
const TOGETHER: f64 = 0.020;
/// Under Trace24, flicker whose period is this short is seen as steady light.
const FUSED: f64 = 0.015;

pub(super) struct Channel {
    tally: Tally,
    /// The last few frames' transitions, the newest last.
    recent: VecDeque<(f64, Bits)>,
    /// Pixels whose transition was just now, or is still under way: up, and down.
    ways: [Bits; 2],
    totals: Totals,
}

/// Counts of pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub steady: u32,
    pub hazard: u32,
    pub changing: u32,
    pub fresh: u32,
}

/// A channel at one frame. Each sum is made when a standard first asks for it.
pub(super) struct Now<'a> {
    pub seconds: f64,
    pub totals: Totals,
    channel: &'a Channel,
    ways: OnceCell<[Cells; 2]>,
    fresh: OnceCell<Cells>,
    counted: [OnceCell<(Bits, Cells)>; 3],
}

impl Channel {
    pub fn new(blank: &Bits) -> Self {
        let (tally, ways) = (Tally::new(blank.words.len()), [blank.clone(), blank.clone()]);
        Self { tally, recent: VecDeque::new(), ways, totals: Totals::default() }
    }

    pub fn push(&mut self, seconds: f64, turns: &[Turns]) -> Now<'_> {
        let mut spare = None;
        while let Some((_, old)) = self.recent.pop_front_if(|old| seconds - old.0 > TOGETHER) {
            spare = Some(old);
        }
        let mut fresh = spare.unwrap_or_else(|| Bits::new(self.ways[0].size));
        dispatch!(Level::new(), _ => self.count(seconds, turns, &mut fresh.words));
        self.recent.push_back((seconds, fresh));
        let (ways, fresh, counted) = Default::default();
        Now { seconds, totals: self.totals, channel: self, ways, fresh, counted }
    }

    #[inline(always)]
    fn count(&mut self, seconds: f64, turns: &[Turns], fresh: &mut [u64]) {
        let Self { tally, recent, ways: [rising, falling], totals } = self;
        // Until a word is reached, `fresh` holds what turned there in the frames just before.
        fresh.fill(0);
        for (_, old) in &*recent {
            fresh.iter_mut().zip(&old.words).for_each(|(turned, old)| *turned |= old);
        }
        let length = fresh.len();
        let (turns, rising, falling) =
            (&turns[..length], &mut rising.words[..length], &mut falling.words[..length]);
        let mut sums = Totals::default();
        tally.push(
            seconds,
            #[inline(always)]
            |at, counts| {
                let Turns { up, down, climbing, sinking } = turns[at];
                let was_active = counts.at_least(1);
                if up | down | was_active == 0 {
                    (rising[at], falling[at], fresh[at]) = (0, 0, 0);
                    return 0;
                }
                let turned = counts.turn(up, down);
                let lately = std::mem::replace(&mut fresh[at], turned) | turned;
                rising[at] = counts.is_up & (lately | was_active & (up | climbing));
                falling[at] = !counts.is_up & (lately | was_active & (down | sinking));
                let counted = counts.add(turned);
                sums.steady += counts.at_least(STEADY).count_ones();
                sums.hazard += counts.at_least(HAZARD).count_ones();
                sums.changing += (rising[at] | falling[at]).count_ones();
                sums.fresh += turned.count_ones();
                counted
            },
        );
        *totals = sums;
    }

    pub fn is_still(&self) -> bool {
        self.tally.is_still()
    }

    pub fn busy_share(&self) -> f64 {
        let [width, height] = self.ways[0].size;
        f64::from(self.totals.hazard) / (width * height) as f64
    }
}

impl Now<'_> {
    /// The pixels that are rising and those that are falling, where they do not balance.
    pub fn ways(&self) -> &[Cells; 2] {
        self.ways.get_or_init(|| Cells::unbalanced(self.channel.ways.each_ref()))
    }

    /// The same without flicker that is too fast to see, if there can be any at this frame rate.
    pub fn unfused_ways(&self) -> Option<[Cells; 2]> {
        let recent = self.channel.recent.iter().filter(|old| self.seconds - old.0 <= FUSED);
        let frames: Vec<&Bits> = recent.map(|old| &old.1).collect();
        (frames.len() >= 3).then(|| {
            let mut ways = self.channel.ways.clone();
            for at in 0..frames[0].words.len() {
                let [.., thrice] = frames.iter().fold([0; 3], |[once, twice, thrice], frame| {
                    let turned = frame.words[at];
                    [once | turned, twice | once & turned, thrice | twice & turned]
                });
                ways.iter_mut().for_each(|way| way.words[at] &= !thrice);
            }
            Cells::unbalanced(ways.each_ref())
        })
    }

    /// The pixels that made a transition in this very frame.
    pub fn fresh(&self) -> &Cells {
        let recent = &self.channel.recent;
        self.fresh.get_or_init(|| Cells::of(&recent[recent.len() - 1].1))
    }

    /// The pixels with at least 1, [`STEADY`] or [`HAZARD`] transitions.
    pub fn counted(&self, count: u8) -> &(Bits, Cells) {
        self.counted[usize::from(count >= STEADY) + usize::from(count >= HAZARD)].get_or_init(
            || {
                let words = self.channel.tally.counts.iter().map(|counts| counts.at_least(count));
                let bits = Bits { size: self.channel.ways[0].size, words: words.collect() };
                let cells = Cells::of(&bits);
                (bits, cells)
            },
        )
    }

    /// Those of `pixels` that last went up, and those that last went down.
    pub fn by_way(&self, pixels: &Bits) -> [Bits; 2] {
        [0, !0].map(|flip| {
            let counts = pixels.words.iter().zip(&self.channel.tally.counts);
            Bits {
                size: pixels.size,
                words: counts.map(|(word, counts)| word & (counts.is_up ^ flip)).collect(),
            }
        })
    }
}
