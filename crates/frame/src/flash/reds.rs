//! Follows each pixel into saturated red and out of it.
//!
//! Most of a frame is never red, so a run of pixels is followed only from when one of them is. What
//! it was before is then read from the last few frames.

use std::{collections::VecDeque, ops::Range, sync::Arc};

use fearless_simd::{Level, dispatch, prelude::*};
use seenby_color::Photometer;

use super::transitions::{Turns, WORD};
use crate::Frame;

/// A transition is over 0.2 in u′v′.
const CHANGE_SQUARED: i32 = (Photometer::UNIT as i64).pow(2).div_euclid(25) as i32;
/// A change is still under way while each frame adds this much.
const ONGOING: i32 = Photometer::UNIT / 100;
/// u′ twice and v′ once, which rises toward red from every other color.
const REDNESS: i32 = 1 << 16 | 2;
/// Seconds that a run is followed for after its last red, if a pixel has not yet gone far from it.
const SLOWEST_LEAVING: f64 = 1.0;
/// Earlier frames reach back as far as one of a hazard's transitions takes, this far apart.
const REACH_BACK: f64 = 1.0 / 7.0;
const KEPT_APART: f64 = 0.045;

/// For each pixel, the reddest color since it went into red, or the least red since it left.
type Anchors = [i32; WORD];

pub(super) struct Reds {
    anchors: Vec<Anchors>,
    /// For each run that is followed, when it last had red.
    last_red: Vec<Option<f64>>,
    turns: Vec<Turns>,
    is_any_followed: bool,
    earlier: VecDeque<(f64, Arc<Frame>)>,
}

impl Reds {
    pub fn new([width, height]: [usize; 2]) -> Self {
        let words = width.div_ceil(WORD) * height;
        Self {
            anchors: vec![[0; WORD]; words],
            last_red: vec![None; words],
            turns: vec![Turns::default(); words],
            is_any_followed: false,
            earlier: VecDeque::new(),
        }
    }

    pub fn follow_row(&mut self, seconds: f64, frame: &Frame, y: usize, row: &Photometer) {
        let (words, level) = (row.may_have_red().len(), Level::new());
        for (word, (at, has_red)) in (y * words..).zip(row.may_have_red()).enumerate() {
            let Some(last_red) = has_red.then_some(seconds).or(self.last_red[at]) else {
                continue;
            };
            let colors = colors_in(frame, word, y, row);
            if self.last_red[at].is_none() {
                self.anchors[at] = self.recall(word, y, row).unwrap_or(colors);
            }
            self.turns[at] = dispatch!(level, simd => follow(simd, &mut self.anchors[at], &colors));
            // The frame in which a run is let go has to leave it no turns.
            let Turns { up, down, climbing, sinking } = self.turns[at];
            let is_leaving =
                || self.anchors[at].iter().fold(0, |any, anchor| any | anchor) & 1 == 1;
            let is_over = seconds - last_red > REACH_BACK
                && up | down | climbing | sinking == 0
                && (seconds - last_red > SLOWEST_LEAVING || !is_leaving());
            self.last_red[at] = (!is_over).then_some(last_red);
            self.is_any_followed = true;
        }
    }

    /// For runs whose pixels are as they were.
    pub fn keep_row(&mut self, runs: Range<usize>) {
        self.turns[runs].fill(Turns::default());
    }

    pub fn previous(&self) -> Option<Arc<Frame>> {
        self.earlier.back().map(|newest| newest.1.clone())
    }

    /// The frame's turns, and whether any pixel is followed.
    pub fn end_frame(&mut self, seconds: f64, frame: &Arc<Frame>) -> (&[Turns], bool) {
        let count = self.earlier.len();
        if count >= 2 && self.earlier[count - 1].0 - self.earlier[count - 2].0 < KEPT_APART {
            self.earlier.pop_back();
        }
        self.earlier.push_back((seconds, frame.clone()));
        while self.earlier.get(1).is_some_and(|next| seconds - next.0 >= REACH_BACK) {
            self.earlier.pop_front();
        }
        (&self.turns, std::mem::take(&mut self.is_any_followed))
    }

    fn recall(&self, word: usize, y: usize, photometer: &Photometer) -> Option<Anchors> {
        let mut anchors = None;
        for (_, frame) in &self.earlier {
            let colors = colors_in(frame, word, y, photometer);
            dispatch!(Level::new(), simd => follow(simd, anchors.get_or_insert(colors), &colors));
        }
        anchors
    }
}

fn colors_in(frame: &Frame, word: usize, y: usize, photometer: &Photometer) -> [i32; WORD] {
    let (width, bytes) = (frame.width() as usize, frame.layout().bytes());
    photometer.chromaticity(
        &frame.pixels()[(y * width + word * WORD) * bytes..(y + 1) * width * bytes],
        frame.layout(),
    )
}

#[inline(always)]
fn follow<S: Simd>(simd: S, anchors: &mut Anchors, colors: &[i32; WORD]) -> Turns {
    let (mut turned, mut is_red, mut goes_on, lanes) = (0, 0, 0, S::i32s::LEN);
    let redness: S::i16s = S::i32s::splat(simd, REDNESS).bitcast();
    for at in (0..WORD).step_by(lanes) {
        let now = S::i32s::from_slice(simd, &colors[at..at + lanes]);
        let anchor = S::i32s::from_slice(simd, &anchors[at..at + lanes]);
        let step = now.bitcast::<S::i16s>() - anchor.bitcast::<S::i16s>();
        let (red, crosses) = ((now << 31).simd_lt(0), ((now ^ anchor) << 31).simd_lt(0));
        let turns = crosses & step.pairwise_dot_product(step).simd_gt(CHANGE_SQUARED);
        let gain = step.pairwise_dot_product(redness);
        let further = red.select(gain, -gain);
        (turns | !crosses & further.simd_gt(0))
            .select(now, anchor)
            .store_slice(&mut anchors[at..at + lanes]);
        turned |= turns.to_bitmask() << at;
        is_red |= red.to_bitmask() << at;
        goes_on |= (!crosses & further.simd_gt(ONGOING)).to_bitmask() << at;
    }
    Turns {
        up: turned & is_red,
        down: turned & !is_red,
        climbing: goes_on & is_red,
        sinking: goes_on & !is_red,
    }
}
