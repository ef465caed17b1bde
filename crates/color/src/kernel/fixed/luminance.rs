//! The photometer's work on RGB in 16-bit fixed point. It needs a closer curve than a simulation does.

use std::{arch::x86_64::*, array::from_fn};

use fearless_simd::{i16x16, prelude::*};

use super::{
    STEP,
    planes::{self, in_both_halves},
};
use crate::{Photometer, kernel::photometer::DARKEST_RED, srgb::LUMINANCE};

/// Light, out of twice the photometer's white, is `TOE_SLOPE * x + t² * (A + t * (B - t * (C - t * D)))`,
/// where `t` is how far `x` is past the knee. A minimax fit, off by at most 2.2.
const KNEE: u16 = 2743;
const TOE_SLOPE: u16 = 5016;
const BEND: [u16; 4] = [39_252, 36_581, 14_597, 3813];
/// More than the fit's error, so that no red is missed.
const SLACK: u16 = 8;

fearless_simd::kernel!(
    /// Reads whole steps of the photometer's, and no part of one.
    pub(in crate::kernel) fn measure(
        avx2: Avx2,
        row: &[u8],
        luminance: &mut [i16],
        may_have_red: &mut [bool],
    ) {
        const PARTS: usize = Photometer::STEP / STEP;
        let splat = |value: u16| _mm256_set1_epi16(value.cast_signed());
        let [r, g, b] = LUMINANCE.map(|weight| splat((weight * 65_536.0).round() as u16));
        let least_quarter =
            splat((DARKEST_RED * f32::from(Photometer::WHITE) / 2.0) as u16 - SLACK);
        // Pixel `j` of each half is at byte `3j % 16`. Both bytes of a lane get its code.
        let [first, second] =
            [0, 8].map(|from| in_both_halves(avx2, from_fn(|at| (3 * (from + at / 2) % 16) as u8)));
        let results = luminance.chunks_exact_mut(Photometer::STEP).zip(may_have_red);
        for ((luminance, may_have_red), bytes) in
            results.zip(row.chunks_exact(3 * Photometer::STEP))
        {
            let mut redness = _mm256_setzero_si256();
            for part in 0..PARTS {
                let [red, green, blue, _] =
                    planes::read::<3>(avx2, &bytes[3 * STEP * part..][..3 * STEP]);
                let mut halves = [redness; 2];
                for (half, order) in halves.iter_mut().zip([first, second]) {
                    let red = light(_mm256_shuffle_epi8(red, order));
                    let green = light(_mm256_shuffle_epi8(green, order));
                    let blue = light(_mm256_shuffle_epi8(blue, order));
                    let most =
                        _mm256_add_epi16(_mm256_mulhi_epu16(red, r), _mm256_mulhi_epu16(green, g));
                    let sum = _mm256_add_epi16(most, _mm256_mulhi_epu16(blue, b));
                    *half = _mm256_avg_epu16(sum, splat(1));
                    let others = _mm256_max_epu16(
                        _mm256_subs_epu16(_mm256_adds_epu16(green, blue), splat(SLACK)),
                        least_quarter,
                    );
                    redness = _mm256_or_si256(
                        redness,
                        _mm256_subs_epu16(_mm256_srli_epi16::<2>(red), others),
                    );
                }
                let [low, high] = halves;
                let ordered = [
                    _mm256_permute2x128_si256::<0x20>(low, high),
                    _mm256_permute2x128_si256::<0x31>(low, high),
                ];
                for (values, out) in
                    ordered.into_iter().zip(luminance[STEP * part..].chunks_exact_mut(16))
                {
                    i16x16::simd_from(avx2, values).store_slice(out);
                }
            }
            *may_have_red = _mm256_testz_si256(redness, redness) == 0;
        }
    }
);

#[inline]
#[target_feature(enable = "avx2")]
fn light(x: __m256i) -> __m256i {
    let splat = |value: u16| _mm256_set1_epi16(value.cast_signed());
    let t = _mm256_subs_epu16(x, splat(KNEE));
    let bend = _mm256_mulhi_epu16(t, splat(BEND[3]));
    let bend = _mm256_mulhi_epu16(t, _mm256_sub_epi16(splat(BEND[2]), bend));
    let bend = _mm256_mulhi_epu16(t, _mm256_sub_epi16(splat(BEND[1]), bend));
    let bend = _mm256_mulhi_epu16(t, _mm256_add_epi16(splat(BEND[0]), bend));
    let bend = _mm256_mulhi_epu16(t, _mm256_add_epi16(splat(1), bend));
    _mm256_add_epi16(_mm256_mulhi_epu16(x, splat(TOE_SLOPE)), bend)
}
