//! The frame as luma, chroma and hue, in words of 64 pixels.
//!
//! These come from encoded values: multiplying a color by a shade or mixing it with white, as
//! games do to light a sprite, leaves this hue exactly as it was.

use seenby_color::Layout;

use crate::{Frame, frame::LEAST_ALPHA};

/// 64 neighboring pixels of one row: their luma, chroma and hue (a full turn is 256).
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Word(pub [[u8; 64]; 3]);

pub(super) const LUMA: usize = 0;
pub(super) const CHROMA: usize = 1;

/// Words run down each column of the frame, so that a small thing lies in one page of memory.
/// A word of padding surrounds the frame on every side.
pub(super) struct Planes {
    /// Words in a column, padding included.
    pub stride: usize,
    pub words: Vec<Word>,
    /// Per word, the pixels that are padding or transparent.
    pub absent: Vec<u64>,
}

impl Planes {
    #[inline(always)]
    pub fn new(frame: &Frame) -> Self {
        let stride = frame.height() as usize + 2;
        let count = stride * (frame.width().div_ceil(64) as usize + 2);
        let mut planes =
            Self { stride, words: vec![Word([[0; 64]; 3]); count], absent: vec![u64::MAX; count] };
        match frame.layout() {
            Layout::Rgb => planes.fill::<3>(frame),
            Layout::Rgba => planes.fill::<4>(frame),
        }
        planes
    }

    /// Luma, chroma and hue of the pixel numbered `word * 64 + bit`.
    #[inline(always)]
    pub fn at(&self, pixel: u32) -> [u8; 3] {
        let (Word(planes), bit) = (&self.words[pixel as usize / 64], pixel as usize % 64);
        [planes[0][bit], planes[1][bit], planes[2][bit]]
    }

    /// Where that pixel is in the frame.
    #[inline(always)]
    pub fn point(&self, pixel: u32) -> [i32; 2] {
        let (column, row) = (pixel / 64 / self.stride as u32, pixel / 64 % self.stride as u32);
        [((column - 1) * 64 + pixel % 64) as i32, row as i32 - 1]
    }

    /// The word in a column of words and a row of pixels, which may be one past the frame.
    #[inline(always)]
    pub fn index(&self, column: i32, y: i32) -> usize {
        (column + 1) as usize * self.stride + (y + 1) as usize
    }

    #[inline(always)]
    fn fill<const BYTES: usize>(&mut self, frame: &Frame) {
        let rows = frame.pixels().as_chunks::<BYTES>().0.chunks_exact(frame.width() as usize);
        for (y, row) in (0..).zip(rows) {
            let (whole, rest) = row.as_chunks::<64>();
            for (column, pixels) in (0..).zip(whole) {
                self.set_word(self.index(column, y), pixels, 0);
            }
            if !rest.is_empty() {
                let mut padded = [[0; BYTES]; 64];
                padded[..rest.len()].copy_from_slice(rest);
                self.set_word(self.index(whole.len() as i32, y), &padded, u64::MAX << rest.len());
            }
        }
    }

    /// Written without branches or integer division, so that it compiles to vector instructions.
    #[inline(always)]
    fn set_word<const BYTES: usize>(
        &mut self,
        index: usize,
        pixels: &[[u8; BYTES]; 64],
        padding: u64,
    ) {
        let mut word = [[0; 64]; 3];
        let mut least_alpha = u8::MAX;
        for (at, pixel) in pixels.iter().enumerate() {
            let (r, g, b) = (pixel[0], pixel[1], pixel[2]);
            let most = r.max(g).max(b);
            let chroma = most - r.min(g).min(b);
            let (base, ahead, behind) = if most == r {
                (0, g, b)
            } else if most == g {
                (85, b, r)
            } else {
                (171, r, g)
            };
            let sixth = (f32::from(ahead) - f32::from(behind)) / f32::from(chroma.max(1));
            // Adding 1.5 × 2^23 leaves the rounded value in the float's low bits.
            let turn = (sixth * (256.0 / 6.0) + 12_582_912.0).to_bits() as u8;
            word[0][at] = ((77 * u16::from(r) + 150 * u16::from(g) + 29 * u16::from(b)) >> 8) as u8;
            word[1][at] = chroma;
            word[2][at] = turn.wrapping_add(base);
            if BYTES == 4 {
                least_alpha = least_alpha.min(pixel[BYTES - 1]);
            }
        }
        let mut absent = padding;
        if least_alpha < LEAST_ALPHA {
            for (at, pixel) in pixels.iter().enumerate() {
                absent |= u64::from(pixel[BYTES - 1] < LEAST_ALPHA) << at;
            }
        }
        self.words[index] = Word(word);
        self.absent[index] = absent;
    }
}
