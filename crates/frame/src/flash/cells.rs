//! A bit for each pixel, and how many are set in any box.

use fearless_simd::{Level, dispatch};

/// Opposite changes this near each other cancel, in pixels at 1080 lines.
const BALANCED_WITHIN: usize = 32;

/// Rows of bits, each padded to whole words.
#[derive(Clone)]
pub(super) struct Bits {
    pub size: [usize; 2],
    pub words: Vec<u64>,
}

/// The set bits above and to the left of each corner of a grid of square cells.
pub(super) struct Cells {
    size: [usize; 2],
    sums: Vec<u32>,
}

/// Where something is in a frame, coarsely.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// Cells in a row.
    pub columns: usize,
    /// How much of each cell it covers, from 0 to 255, row by row.
    pub cells: Vec<u8>,
    /// How much of the frame it covers, 0 to 1.
    pub share: f64,
}

impl Bits {
    pub fn new(size: [usize; 2]) -> Self {
        Self { size, words: vec![0; size[0].div_ceil(64) * size[1]] }
    }

    fn row(&self, y: usize) -> &[u64] {
        let words = self.size[0].div_ceil(64);
        &self.words[y * words..][..words]
    }

    /// Without fine, balanced patterns: pixels that have both `ways` within `reach`.
    pub fn coarse(&self, ways: &[Self; 2], reach: usize) -> Self {
        let [up, down] = ways.each_ref().map(|way| way.around(reach).words);
        let words =
            self.words.iter().zip(up).zip(down).map(|((word, up), down)| word & !(up & down));
        Self { size: self.size, words: words.collect() }
    }

    /// The pixels that have one of these among their eight neighbors, `reach` away.
    fn around(&self, reach: usize) -> Self {
        let (mut around, words) = (Self::new(self.size), self.size[0].div_ceil(64));
        let mut tall = vec![0; words + 2];
        for (y, spread) in around.words.chunks_mut(words).enumerate() {
            let [above, below] =
                [y.saturating_sub(reach), (y + reach).min(self.size[1] - 1)].map(|y| self.row(y));
            for (((tall, above), here), below) in
                tall[1..].iter_mut().zip(above).zip(self.row(y)).zip(below)
            {
                *tall = above | here | below;
            }
            for (word, [left, here, right]) in spread.iter_mut().zip(tall.array_windows()) {
                *word = here
                    | here << reach
                    | here >> reach
                    | left >> (64 - reach)
                    | right << (64 - reach);
            }
        }
        around
    }

    /// The most bits in any window whose top left corner is from `first` to `last`.
    pub fn most_in(&self, [width, height]: [usize; 2], first: [usize; 2], last: [usize; 2]) -> u32 {
        let (mut columns, mut most) = (vec![0u32; last[0] + width - first[0]], 0);
        let bits = |y: usize| {
            let row = self.row(y);
            (first[0]..).map(move |x| (row[x / 64] >> (x % 64) & 1) as u32)
        };
        for y in first[1]..last[1] + height {
            columns.iter_mut().zip(bits(y)).for_each(|(sum, bit)| *sum += bit);
            let Some(top) = (y + 1).checked_sub(height).filter(|top| *top >= first[1]) else {
                continue;
            };
            let mut sum: u32 = columns[..width - 1].iter().sum();
            for (entering, leaving) in columns[width - 1..].iter().zip(&columns) {
                most = most.max(sum + entering);
                sum = sum + entering - leaving;
            }
            columns.iter_mut().zip(bits(top)).for_each(|(sum, bit)| *sum -= bit);
        }
        most
    }
}

impl Cells {
    /// The side of a cell in a frame of this size.
    pub fn side(size: [usize; 2]) -> usize {
        if size[0].min(size[1]) < 700 { 8 } else { 16 }
    }

    pub fn of(bits: &Bits) -> Self {
        dispatch!(Level::new(), _ => Self::count(bits))
    }

    #[inline(always)]
    fn count(bits: &Bits) -> Self {
        let (side, words) = (Self::side(bits.size), bits.size[0].div_ceil(64));
        let [columns, rows] = bits.size.map(|length| length.div_ceil(side));
        let mut cells = Self { size: bits.size, sums: vec![0; (columns + 1) * (rows + 1)] };
        let mut bytes = vec![0u8; 8 * words];
        for (y, band) in bits.words.chunks(side * words).enumerate() {
            bytes.fill(0);
            for row in band.chunks(words) {
                for (sums, word) in bytes.as_chunks_mut::<8>().0.iter_mut().zip(row) {
                    *sums = (u64::from_le_bytes(*sums) + ones_in_each_byte(*word)).to_le_bytes();
                }
            }
            match side {
                8 => cells.set_row(y, bytes.iter().map(|ones| u32::from(*ones))),
                _ => cells.set_row(
                    y,
                    bytes.as_chunks().0.iter().map(|&[a, b]| u32::from(a) + u32::from(b)),
                ),
            }
        }
        cells
    }

    pub fn total(&self) -> u32 {
        self.sums.last().copied().unwrap_or(0)
    }

    fn grid(&self) -> [usize; 2] {
        self.size.map(|length| length.div_ceil(Self::side(self.size)))
    }

    /// The bits in the cells from one corner to another, which may be past the edge.
    #[inline(always)]
    pub fn sum(&self, from: [usize; 2], to: [usize; 2]) -> u32 {
        let [columns, rows] = self.grid();
        let at = |x: usize, y: usize| self.sums[y.min(rows) * (columns + 1) + x.min(columns)];
        at(to[0], to[1]) + at(from[0], from[1]) - at(from[0], to[1]) - at(to[0], from[1])
    }

    /// [`sum`](Self::sum) for a box of `span` cells at each of `count` corners along row `y`.
    #[inline(always)]
    pub fn along(&self, y: usize, span: [usize; 2], sums: &mut [u32]) {
        let [columns, rows] = self.grid();
        let [top, bottom] =
            [y, (y + span[1]).min(rows)].map(|y| &self.sums[y * (columns + 1)..][..=columns]);
        let whole = sums.len().min((columns + 1).saturating_sub(span[0]));
        let fars = top.iter().zip(bottom).skip(span[0]);
        for ((sum, (a, b)), (c, d)) in sums.iter_mut().zip(top.iter().zip(bottom)).zip(fars) {
            *sum = d + a - b - c;
        }
        for x in whole..sums.len() {
            sums[x] = bottom[columns] + top[x] - bottom[x] - top[columns];
        }
    }

    /// Rising and falling pixels, less those that are balanced by the others nearby. Where something
    /// moves, each edge that brightens has one close by that darkens.
    pub fn unbalanced(ways: [&Bits; 2]) -> [Self; 2] {
        let ways = ways.map(Self::of);
        dispatch!(Level::new(), _ => Self::net(&ways))
    }

    #[inline(always)]
    fn net([up, down]: &[Self; 2]) -> [Self; 2] {
        let ([columns, rows], short) = (up.grid(), up.size[0].min(up.size[1]));
        let reach = (BALANCED_WITHIN * short / 1080 / Self::side(up.size)).max(1);
        let mut net = [(); 2].map(|()| Self { size: up.size, sums: vec![0; up.sums.len()] });
        let (mut own, mut near) =
            ([(); 2].map(|()| vec![0; columns]), [(); 2].map(|()| vec![0; columns]));
        for y in 0..rows {
            let top = y.saturating_sub(reach);
            for (way, cells) in [up, down].into_iter().enumerate() {
                let (edge, rest) = near[way].split_at_mut(reach.min(columns));
                cells.along(y, [1, 1], &mut own[way]);
                cells.along(top, [2 * reach + 1, y + reach + 1 - top], rest);
                (0..).zip(edge).for_each(|(x, sum)| {
                    *sum = cells.sum([0, top], [x + reach + 1, y + reach + 1]);
                });
            }
            for way in 0..2 {
                for ((own, ours), theirs) in own[way].iter_mut().zip(&near[way]).zip(&near[1 - way])
                {
                    let left =
                        ours.saturating_sub(*theirs) as i32 as f32 / (*ours).max(1) as i32 as f32;
                    *own = (*own as i32 as f32 * left).ceil() as u32;
                }
                net[way].set_row(y, own[way].iter().copied());
            }
        }
        net
    }

    /// Rows have to be set from the top down.
    #[inline(always)]
    fn set_row(&mut self, y: usize, cells: impl Iterator<Item = u32>) {
        let width = self.grid()[0] + 1;
        let ((above, here), mut left) = (self.sums[y * width..].split_at_mut(width), 0);
        for ((sum, above), cell) in here[1..width].iter_mut().zip(&above[1..]).zip(cells) {
            left += cell;
            *sum = above + left;
        }
    }

    pub fn map(&self) -> Map {
        let ([columns, rows], area) = (self.grid(), Self::side(self.size).pow(2) as u32);
        let cell = |x: usize, y: usize| (255 * self.sum([x, y], [x + 1, y + 1]) / area) as u8;
        let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| cell(x, y))).collect();
        Map {
            columns,
            cells,
            share: f64::from(self.total()) / (self.size[0] * self.size[1]) as f64,
        }
    }
}

#[inline(always)]
fn ones_in_each_byte(word: u64) -> u64 {
    let pairs = word - (word >> 1 & 0x5555_5555_5555_5555);
    let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    (fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f
}

impl Map {
    /// Keeps the most of each cell.
    pub fn include(&mut self, other: &Self) {
        self.columns = other.columns;
        self.cells.resize(other.cells.len(), 0);
        self.cells
            .iter_mut()
            .zip(&other.cells)
            .for_each(|(ours, theirs)| *ours = (*ours).max(*theirs));
        self.share = self.share.max(other.share);
    }
}
