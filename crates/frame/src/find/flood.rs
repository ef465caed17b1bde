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
    /// Words to try, each with the pixels that touch the region.
    pending: Vec<(u32, u64)>,
    /// The last region: a word's column and row, and the pixels filled in it.
    pieces: Vec<(i32, i32, u64)>,
}

impl<'a> Flood<'a> {
    pub fn new(planes: &'a Planes) -> Self {
        Self { planes, claimed: planes.absent.clone(), pending: Vec::new(), pieces: Vec::new() }
    }

    #[inline(always)]
    pub fn has_claimed(&self, pixel: u32) -> bool {
        self.claimed[pixel as usize / 64] >> (pixel % 64) & 1 == 1
    }

    /// Fills from `seed`, diagonals included, and gives the region's area and bounds.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, seed: u32, window: Window) -> (u32, Rect) {
        let stride = self.planes.stride as u32;
        let (mut area, mut low, mut high) = (0, [i32::MAX; 2], [0; 2]);
        self.pieces.clear();
        self.pending.push((seed / 64, 1 << (seed % 64)));
        while let Some((at, touching)) = self.pending.pop() {
            let index = at as usize;
            let open = window.takes(simd, &self.planes.words[index]) & !self.claimed[index];
            if touching & open == 0 {
                continue;
            }
            let filled = spread(touching & open, open);
            self.claimed[index] |= filled;

            let (column, y) = ((at % stride) as i32, (at / stride) as i32 - Planes::TOP as i32);
            self.pieces.push((column, y, filled));
            area += filled.count_ones();
            low = [low[0].min(column * 64 + filled.trailing_zeros() as i32), low[1].min(y)];
            high = [high[0].max(column * 64 + filled.ilog2() as i32), high[1].max(y)];

            let around = filled | filled << 1 | filled >> 1;
            self.offer(at - stride, around);
            self.offer(at + stride, around);
            if filled & 1 == 1 {
                for beside in [at - stride, at + stride, at] {
                    self.offer(beside - 1, 1 << 63);
                }
            }
            if filled >> 63 == 1 {
                for beside in [at - stride, at + stride, at] {
                    self.offer(beside + 1, 1);
                }
            }
        }
        (area, [low[0], low[1], high[0] - low[0] + 1, high[1] - low[1] + 1].into())
    }

    #[inline(always)]
    fn offer(&mut self, at: u32, touching: u64) {
        if touching & !self.claimed[at as usize] != 0 {
            self.pending.push((at, touching));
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
