//! A flood fill that tests and fills 64 pixels at a time.

use fearless_simd::{prelude::*, u8x64};

use super::planes::{Planes, Word};
use crate::{Mask, Rect};

/// The colors that a region takes: per plane, `low` and the `span` above it, wrapping for hue.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub low: [u8; 3],
    pub span: [u8; 3],
}

impl Window {
    #[inline(always)]
    fn takes<S: Simd>(self, simd: S, word: &Word) -> u64 {
        let mut taken = u64::MAX;
        for plane in 0..3 {
            let values = u8x64::load_array_ref(simd, &word.0[plane]);
            taken &= (values - self.low[plane]).simd_le(self.span[plane]).to_bitmask();
        }
        taken
    }
}

/// Fills regions one after another. A pixel belongs to the first region that reaches it.
pub(super) struct Flood<'a> {
    planes: &'a Planes,
    claimed: Vec<u64>,
    /// Words to try: a column and row, and the pixels that touch the region.
    pending: Vec<(i32, i32, u64)>,
    /// The last region: a word's column and row, and the pixels filled in it.
    pieces: Vec<(i32, i32, u64)>,
}

impl<'a> Flood<'a> {
    /// `claimed` holds at least the pixels of `Planes::absent`.
    pub fn new(planes: &'a Planes, claimed: Vec<u64>) -> Self {
        Self { planes, claimed, pending: Vec::new(), pieces: Vec::new() }
    }

    #[inline(always)]
    pub fn has_claimed(&self, pixel: u32) -> bool {
        self.claimed[pixel as usize / 64] >> (pixel % 64) & 1 == 1
    }

    /// Fills from a seed, diagonals included, and gives the region's area and bounds.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, [x, y]: [i32; 2], window: Window) -> (u32, Rect) {
        let (mut area, mut low, mut high) = (0, [i32::MAX; 2], [0; 2]);
        self.pieces.clear();
        self.pending.push((x / 64, y, 1 << (x % 64)));
        while let Some((column, y, touching)) = self.pending.pop() {
            let at = self.planes.index(column, y);
            let free = !self.claimed[at];
            if touching & free == 0 {
                continue;
            }
            let open = window.takes(simd, &self.planes.words[at]) & free;
            if touching & open == 0 {
                continue;
            }
            let filled = if open == u64::MAX { open } else { spread(touching & open, open) };
            self.claimed[at] |= filled;
            self.pieces.push((column, y, filled));
            area += filled.count_ones();
            low = [low[0].min(column * 64 + filled.trailing_zeros() as i32), low[1].min(y)];
            high = [high[0].max(column * 64 + filled.ilog2() as i32), high[1].max(y)];

            for (edge, beside) in [(1, column - 1), (1 << 63, column + 1)] {
                if filled & edge != 0 {
                    for y in y - 1..=y + 1 {
                        self.offer(beside, y, edge ^ (1 << 63 | 1));
                    }
                }
            }
            // Along the column last, so that it is taken first and memory is read in order.
            let around = filled | filled << 1 | filled >> 1;
            self.offer(column, y - 1, around);
            self.offer(column, y + 1, around);
        }
        (area, [low[0], low[1], high[0] - low[0] + 1, high[1] - low[1] + 1].into())
    }

    #[inline(always)]
    fn offer(&mut self, column: i32, y: i32, touching: u64) {
        if touching & !self.claimed[self.planes.index(column, y)] != 0 {
            self.pending.push((column, y, touching));
        }
    }

    /// Marks the last region in a copy of `Planes::absent`.
    pub fn mark(&self, pixels: &mut [u64]) {
        for &(column, y, bits) in &self.pieces {
            pixels[self.planes.index(column, y)] |= bits;
        }
    }

    /// Writes the last region into `mask`.
    pub fn write_mask(&self, bounds: Rect, mask: &mut Mask) {
        mask.reset(bounds);
        for &(column, y, bits) in &self.pieces {
            mask.add(column, y, bits);
        }
    }
}

/// Grows `filled` both ways through the runs of `open` that it touches.
#[inline(always)]
fn spread(filled: u64, open: u64) -> u64 {
    // A carry runs up through the ones. Downward, the reach doubles at each step.
    let upward = (open.wrapping_add(filled) ^ open) & open;
    let (mut filled, mut open) = (filled, open);
    for reach in [1, 2, 4, 8, 16, 32] {
        filled |= filled >> reach & open;
        open &= open >> reach;
    }
    filled | upward
}
