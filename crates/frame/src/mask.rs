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
    pub(crate) fn row_ends(&self, y: i32) -> Option<[i32; 2]> {
        let row = self.row(y);
        let first = row.iter().position(|word| *word != 0)?;
        let last = row.iter().rposition(|word| *word != 0)?;
        let column = |word: usize, bit: u32| (self.first_word + word as i32) * 64 + bit as i32;
        Some([column(first, row[first].trailing_zeros()), column(last, row[last].ilog2())])
    }

    /// The first and last row that column `x` holds.
    pub(crate) fn column_ends(&self, x: i32) -> Option<[i32; 2]> {
        let words = self.words[((x >> 6) - self.first_word) as usize..].iter().step_by(self.stride);
        let is_set = |word: &u64| word >> (x & 63) & 1 == 1;
        let (first, last) = (words.clone().position(is_set)?, words.clone().rposition(is_set)?);
        Some([self.bounds.y + first as i32, self.bounds.y + last as i32])
    }

    /// The number of pixel edges between the mask and the rest, holes included.
    pub(crate) fn perimeter(&self) -> u32 {
        let mut starts = 0;
        for (at, &word) in self.words.iter().enumerate() {
            let above = at.checked_sub(self.stride).map_or(0, |at| self.words[at]);
            let carried = if at % self.stride == 0 { 0 } else { self.words[at - 1] >> 63 };
            starts += (word & !above).count_ones() + (word & !(word << 1 | carried)).count_ones();
        }
        2 * starts
    }

    /// Every `step`th pixel, in reading order.
    pub(crate) fn every(&self, step: u32, mut visit: impl FnMut(i32, i32)) {
        let mut skip = step / 2;
        for (y, row) in (self.bounds.y..).zip(self.words.chunks_exact(self.stride)) {
            for (word, &bits) in (self.first_word..).zip(row) {
                let mut bits = bits;
                while bits.count_ones() > skip {
                    for _ in 0..skip {
                        bits &= bits - 1;
                    }
                    visit(word * 64 + bits.trailing_zeros() as i32, y);
                    bits &= bits - 1;
                    skip = step - 1;
                }
                skip -= bits.count_ones();
            }
        }
    }
}
