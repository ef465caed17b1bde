use crate::Rect;

/// Which pixels of a box belong to something.
///
/// Rows are words of 64 columns, aligned to the frame's left edge and not to the box's.
#[derive(Clone, Debug, Default)]
pub struct Mask {
    bounds: Rect,
    first_word: i32,
    stride: usize,
    words: Vec<u64>,
}

impl Mask {
    /// Empties the mask and moves it, keeping its memory.
    pub(crate) fn reset(&mut self, bounds: Rect) {
        self.bounds = bounds;
        self.first_word = bounds.x >> 6;
        self.stride = (((bounds.right() - 1) >> 6) - self.first_word + 1) as usize;
        self.words.clear();
        self.words.resize(self.stride * bounds.height as usize, 0);
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, word: i32, y: i32, bits: u64) {
        let row = (y - self.bounds.y) as usize * self.stride;
        self.words[row + (word - self.first_word) as usize] |= bits;
    }

    /// The box that holds every pixel.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Whether a pixel belongs.
    #[inline]
    pub fn contains(&self, x: i32, y: i32) -> bool {
        self.bounds.contains([x, y])
            && self.row(y)[((x >> 6) - self.first_word) as usize] >> (x & 63) & 1 == 1
    }

    #[inline]
    fn row(&self, y: i32) -> &[u64] {
        &self.words[(y - self.bounds.y) as usize * self.stride..][..self.stride]
    }

    /// The first and last column that row `y` holds.
    #[inline(always)]
    pub(crate) fn row_ends(&self, y: i32) -> Option<[i32; 2]> {
        let row = self.row(y);
        let first = row.iter().position(|word| *word != 0)?;
        let last = row.iter().rposition(|word| *word != 0)?;
        let column = |word: usize, bit: u32| (self.first_word + word as i32) * 64 + bit as i32;
        Some([column(first, row[first].trailing_zeros()), column(last, row[last].ilog2())])
    }

    /// The first and last row that column `x` holds.
    #[inline(always)]
    pub(crate) fn column_ends(&self, x: i32) -> Option<[i32; 2]> {
        let word = ((x >> 6) - self.first_word) as usize;
        let is_set =
            |row: &i32| self.words[*row as usize * self.stride + word] >> (x & 63) & 1 == 1;
        let (first, last) =
            ((0..self.bounds.height).find(is_set)?, (0..self.bounds.height).rfind(is_set)?);
        Some([self.bounds.y + first, self.bounds.y + last])
    }

    /// The number of pixel edges between the mask and the rest, holes included.
    #[inline(always)]
    pub(crate) fn perimeter(&self) -> u32 {
        let mut starts = 0;
        for y in self.bounds.y..self.bounds.bottom() {
            let mut carried = 0;
            for (at, &word) in self.row(y).iter().enumerate() {
                let above = if y > self.bounds.y { self.row(y - 1)[at] } else { 0 };
                starts +=
                    (word & !above).count_ones() + (word & !(word << 1 | carried)).count_ones();
                carried = word >> 63;
            }
        }
        2 * starts
    }

    /// Visits up to `most` pixels, spread evenly.
    #[inline(always)]
    pub(crate) fn sample(&self, most: u32, mut visit: impl FnMut(i32, i32)) {
        let area: u32 = self.words.iter().map(|word| word.count_ones()).sum();
        let step = area.div_ceil(most);
        let mut skip = step / 2;
        for y in self.bounds.y..self.bounds.bottom() {
            for (word, &bits) in (self.first_word..).zip(self.row(y)) {
                while skip < bits.count_ones() {
                    visit(word * 64 + nth_bit(bits, skip), y);
                    skip += step;
                }
                skip -= bits.count_ones();
            }
        }
    }
}

/// The position of the set bit that has `rank` set bits below it.
#[inline(always)]
fn nth_bit(bits: u64, rank: u32) -> i32 {
    let mut position = 0;
    for reach in [32, 16, 8, 4, 2, 1] {
        let below = (bits & ((1 << (position + reach)) - 1)).count_ones();
        position += reach * i32::from(below <= rank);
    }
    position
}
