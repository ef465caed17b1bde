//! Where each flood starts, and which colors it takes.

use fearless_simd::{prelude::*, u8x64};

use super::{
    flood::Window,
    planes::{CHROMA, LUMA, Planes},
};
use crate::Fill;

/// Under this chroma a pixel's hue is mostly noise.
const COLORED: u8 = 28;
/// The darkest gray that starts a shaded region. Darker ones are outlines and shadows.
const LEAST_GRAY: u8 = 72;

/// Vivid seeds go first, so that a gem is filled from its body and not from its shadow. That only
/// matters nearby, so the order also sweeps across the frame, which keeps its words in the cache.
const TURNS_PER_COLUMN: usize = 8;
const RANKS: usize = 128;

/// Pixels, numbered as [`Planes::at`] takes them, in the order to flood from.
pub(super) struct Seeds {
    flat: Vec<u32>,
    even: Vec<u32>,
    shaded: Vec<u32>,
}

impl Seeds {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, planes: &Planes) -> Self {
        let mut seeds = Self { flat: Vec::new(), even: Vec::new(), shaded: Vec::new() };
        let (columns, rows) = (planes.words.len() / planes.stride - 2, planes.stride - 2);
        let mut turns: Vec<Vec<u32>> = vec![Vec::new(); columns * TURNS_PER_COLUMN + RANKS];
        for column in 0..columns {
            for row in 0..rows {
                let at = planes.index(column as i32, row as i32);
                let present = !planes.absent[at];
                let around = Around::new(simd, planes, at);
                if row % 2 == 0 {
                    seeds.flat.extend(run_starts(at, around.within(0) & present));
                } else {
                    seeds.even.extend(run_starts(at, around.within(5) & present));
                }
                for pixel in run_starts(at, around.peaks() & present) {
                    let [luma, chroma, _] = planes.at(pixel);
                    let dullness = if chroma >= COLORED { !chroma / 4 } else { 64 + !luma / 4 };
                    let sweep = (column * 64 + pixel as usize % 64) * TURNS_PER_COLUMN / 64;
                    turns[sweep + usize::from(dullness)].push(pixel);
                }
            }
        }
        seeds.shaded = turns.concat();
        seeds
    }

    pub fn of(&self, fill: Fill) -> &[u32] {
        match fill {
            Fill::Flat => &self.flat,
            Fill::Even => &self.even,
            Fill::Shaded => &self.shaded,
        }
    }
}

/// The colors that a region of this `fill` takes, given its seed.
#[inline(always)]
pub(super) fn window(fill: Fill, [luma, chroma, hue]: [u8; 3]) -> Window {
    let between = |value: u8, below: u8, above: u8| {
        let low = value.saturating_sub(below);
        (low, value.saturating_add(above) - low)
    };
    // A step of `codes` in one channel turns a dull color's hue further than a vivid one's.
    let turn = |codes: u16, least: u8| match u16::from(chroma) {
        chroma if chroma <= codes => (0, u8::MAX),
        chroma => {
            let reach = ((43 * codes / chroma) as u8).max(least);
            (hue.wrapping_sub(reach), 2 * reach)
        }
    };
    let ranges = match fill {
        Fill::Flat => [between(luma, 3, 3), between(chroma, 5, 5), turn(5, 2)],
        Fill::Even => [between(luma, 12, 12), between(chroma, 22, 22), turn(16, 5)],
        // Half the seed's chroma is where an antialiased edge really is.
        Fill::Shaded if chroma >= COLORED => {
            [between(luma, luma / 2 + 8, 80), between(chroma, chroma / 2, 255), turn(10, 9)]
        }
        Fill::Shaded => [between(luma, luma / 3, 255), (0, COLORED), (0, u8::MAX)],
    };
    Window {
        low: [ranges[0].0, ranges[1].0, ranges[2].0],
        span: [ranges[0].1, ranges[1].1, ranges[2].1],
    }
}

/// One word's luma and chroma, each with its neighbors to the left, right, top and bottom.
struct Around<S: Simd>([(u8x64<S>, [u8x64<S>; 4]); 2]);

impl<S: Simd> Around<S> {
    #[inline(always)]
    fn new(simd: S, planes: &Planes, at: usize) -> Self {
        Self([Self::plane(simd, planes, at, LUMA), Self::plane(simd, planes, at, CHROMA)])
    }

    #[inline(always)]
    fn plane(simd: S, planes: &Planes, at: usize, plane: usize) -> (u8x64<S>, [u8x64<S>; 4]) {
        let words = &planes.words;
        let here = u8x64::load_array_ref(simd, &words[at].0[plane]);
        let neighbors = [
            here.shift_elements_right::<1>(words[at - planes.stride].0[plane][63]),
            here.shift_elements_left::<1>(words[at + planes.stride].0[plane][0]),
            u8x64::load_array_ref(simd, &words[at - 1].0[plane]),
            u8x64::load_array_ref(simd, &words[at + 1].0[plane]),
        ];
        (here, neighbors)
    }

    /// Pixels that differ from all four neighbors by at most `codes`.
    #[inline(always)]
    fn within(&self, codes: u8) -> u64 {
        let mut calm = u64::MAX;
        for (here, [a, b, c, d]) in self.0 {
            let above = a.max(b).max(c.max(d)).saturating_sub(here);
            let below = here.saturating_sub(a.min(b).min(c.min(d)));
            calm &= above.max(below).simd_le(codes).to_bitmask();
        }
        calm
    }

    /// Colored pixels with no more vivid neighbor, and gray ones with no lighter neighbor.
    #[inline(always)]
    fn peaks(&self) -> u64 {
        let mut highest = [0; 2];
        for plane in [LUMA, CHROMA] {
            let (here, [a, b, c, d]) = self.0[plane];
            highest[plane] = here.simd_ge(a.max(b).max(c.max(d))).to_bitmask();
        }
        let colored = self.0[CHROMA].0.simd_ge(COLORED).to_bitmask();
        let light = self.0[LUMA].0.simd_ge(LEAST_GRAY).to_bitmask();
        highest[CHROMA] & colored | highest[LUMA] & light & !colored
    }
}

/// The first pixel of each run in a word.
#[inline(always)]
fn run_starts(word: usize, bits: u64) -> impl Iterator<Item = u32> {
    let mut starts = bits & !(bits << 1);
    std::iter::from_fn(move || {
        let bit = (starts != 0).then(|| starts.trailing_zeros())?;
        starts &= starts - 1;
        Some(word as u32 * 64 + bit)
    })
}
