//! A bare simulation in 16-bit fixed point, for AVX2, where floats take three times as long.
//!
//! Light runs from 5 (black) to 32,755 (white). The 5 is half a code, so that truncating rounds.

mod curve;
pub(super) mod luminance;
mod planes;

use std::arch::x86_64::*;

use fearless_simd::Avx2;

use crate::{Matrix, Simulation};

/// Pixels in one step: a vector of bytes for each channel.
const STEP: usize = 32;
/// A row that takes more than this of a channel away would magnify that channel's rounding.
const MOST_NEGATIVE: f64 = -0.4;

/// What each channel gains of red less green, and of blue less green, out of 32,768.
/// In this form gray cannot change.
type Gains = [[i16; 2]; 3];

pub(super) struct Fixed {
    front: Gains,
    /// The dividing plane's normal, in the same form, and the gains behind it.
    split: Option<([i16; 2], Gains)>,
}

impl Fixed {
    /// `None` if 16 bits cannot hold the simulation to within a code.
    pub(super) fn new(simulation: &Simulation) -> Option<Self> {
        match simulation {
            Simulation::Linear(matrix) => Some(Self { front: gains(matrix)?, split: None }),
            Simulation::Split { normal: [red, _, blue], front, back } => {
                let scale = 0.5 / red.abs().max(blue.abs());
                let normal = [fraction(red * scale)?, fraction(blue * scale)?];
                Some(Self { front: gains(front)?, split: Some((normal, gains(back)?)) })
            }
            Simulation::Encoded(_) => None,
        }
    }

    pub(super) fn run<const BYTES: usize>(&self, avx2: Avx2, pixels: &mut [u8]) {
        let run = if self.split.is_some() { steps::<BYTES, true> } else { steps::<BYTES, false> };
        let (whole, rest) = pixels.split_at_mut(pixels.len() - pixels.len() % (STEP * BYTES));
        run(avx2, self, whole);
        let (mut padded, count) = ([0; STEP * 4], rest.len() / BYTES * BYTES);
        padded[..count].copy_from_slice(&rest[..count]);
        run(avx2, self, &mut padded[..STEP * BYTES]);
        rest[..count].copy_from_slice(&padded[..count]);
    }
}

fn gains(Matrix([red, green, blue]): &Matrix) -> Option<Gains> {
    if [red, green, blue].into_iter().flatten().any(|weight| *weight < MOST_NEGATIVE) {
        return None;
    }
    let pair = |of_red, of_blue| Some([fraction(of_red)?, fraction(of_blue)?]);
    Some([pair(red[0] - 1.0, red[2])?, pair(green[0], green[2])?, pair(blue[0], blue[2] - 1.0)?])
}

fn fraction(value: f64) -> Option<i16> {
    i16::try_from((value * 32_768.0).round() as i32).ok()
}

fearless_simd::kernel!(
    fn steps<const BYTES: usize, const SPLIT: bool>(avx2: Avx2, fixed: &Fixed, pixels: &mut [u8]) {
        // One step's chain of arithmetic is long, and short loops let the processor overlap many.
        const BATCH: usize = 8;
        let zero = _mm256_setzero_si256();
        let (mut light, mut alpha) = ([[[zero; 3]; 2]; BATCH], [zero; BATCH]);
        for batch in pixels.chunks_mut(BATCH * STEP * BYTES) {
            for (at, bytes) in batch.chunks_exact(STEP * BYTES).enumerate() {
                let [r, g, b, a] = planes::read::<BYTES>(avx2, bytes);
                let (r, g, b) = (curve::decode(r), curve::decode(g), curve::decode(b));
                (light[at], alpha[at]) = ([[r[0], g[0], b[0]], [r[1], g[1], b[1]]], a);
            }
            for color in light.as_flattened_mut() {
                *color = see::<SPLIT>(fixed, *color);
            }
            for (at, bytes) in batch.chunks_exact_mut(STEP * BYTES).enumerate() {
                let [low, high] = light[at];
                let code = |channel: usize| curve::encode(avx2, low[channel], high[channel]);
                planes::write::<BYTES>(avx2, bytes, [code(0), code(1), code(2), alpha[at]]);
            }
        }
    }
);

#[inline]
#[target_feature(enable = "avx2")]
fn see<const SPLIT: bool>(fixed: &Fixed, color: [__m256i; 3]) -> [__m256i; 3] {
    let (red, blue) = (_mm256_sub_epi16(color[0], color[1]), _mm256_sub_epi16(color[2], color[1]));
    let gain = |[of_red, of_blue]: [i16; 2]| {
        _mm256_adds_epi16(
            _mm256_mulhrs_epi16(red, _mm256_set1_epi16(of_red)),
            _mm256_mulhrs_epi16(blue, _mm256_set1_epi16(of_blue)),
        )
    };
    let mut gained = [gain(fixed.front[0]), gain(fixed.front[1]), gain(fixed.front[2])];
    if let (true, Some((normal, back))) = (SPLIT, fixed.split) {
        let is_behind = _mm256_srai_epi16::<15>(gain(normal));
        for channel in 0..3 {
            gained[channel] = _mm256_blendv_epi8(gained[channel], gain(back[channel]), is_behind);
        }
    }
    let seen = |channel: usize| {
        _mm256_max_epi16(_mm256_adds_epi16(color[channel], gained[channel]), _mm256_setzero_si256())
    };
    [seen(0), seen(1), seen(2)]
}
