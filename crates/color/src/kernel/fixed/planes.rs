//! Between 32 interleaved pixels and a vector of bytes for each channel.
//!
//! The channels agree on an order of pixels, which is not the frame's: that saves shuffles.

use std::{arch::x86_64::*, array::from_fn};

use fearless_simd::{Avx2, prelude::*, u8x16, u8x32};

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn read<const BYTES: usize>(avx2: Avx2, bytes: &[u8]) -> [__m256i; 4] {
    if BYTES == 4 {
        let part =
            |at: usize| by_channel(avx2, u8x32::from_slice(avx2, &bytes[at..at + 32]).into());
        return transposed([part(0), part(32), part(64), part(96)]);
    }
    let half = |at: usize| u8x16::from_slice(avx2, &bytes[at..at + 16]).into();
    let part = |at: usize| _mm256_set_m128i(half(at + 48), half(at));
    let [r, g, b] = exchanged(avx2, [part(0), part(16), part(32)]);
    [r, _mm256_alignr_epi8::<1>(g, g), _mm256_alignr_epi8::<2>(b, b), _mm256_setzero_si256()]
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn write<const BYTES: usize>(avx2: Avx2, bytes: &mut [u8], [r, g, b, a]: [__m256i; 4]) {
    if BYTES == 4 {
        for (at, part) in transposed([r, g, b, a]).into_iter().enumerate() {
            u8x32::simd_from(avx2, by_channel(avx2, part)).store_slice(&mut bytes[at * 32..][..32]);
        }
        return;
    }
    let (g, b) = (_mm256_alignr_epi8::<15>(g, g), _mm256_alignr_epi8::<14>(b, b));
    let [first, last, middle] = exchanged(avx2, [r, b, g]);
    for (at, part) in [first, middle, last].into_iter().enumerate() {
        let (low, high) = u8x32::simd_from(avx2, part).split();
        low.store_slice(&mut bytes[at * 16..][..16]);
        high.store_slice(&mut bytes[at * 16 + 48..][..16]);
    }
}

#[inline(always)]
pub(super) fn in_both_halves(avx2: Avx2, bytes: [u8; 16]) -> __m256i {
    let half = u8x16::simd_from(avx2, bytes);
    half.combine(half).into()
}

/// Byte `i` of part `p` belongs to channel `(i + p) % 3`.
#[inline]
#[target_feature(enable = "avx2")]
fn exchanged(avx2: Avx2, [a, b, c]: [__m256i; 3]) -> [__m256i; 3] {
    [by_thirds(avx2, [a, c, b]), by_thirds(avx2, [b, a, c]), by_thirds(avx2, [c, b, a])]
}

/// Byte `i` of each half comes from source `i % 3`.
#[inline]
#[target_feature(enable = "avx2")]
fn by_thirds(avx2: Avx2, [first, second, third]: [__m256i; 3]) -> __m256i {
    let mask = |source| in_both_halves(avx2, from_fn(|i| if i % 3 == source { 255 } else { 0 }));
    _mm256_blendv_epi8(_mm256_blendv_epi8(first, second, mask(1)), third, mask(2))
}

/// Transposes the bytes of each four pixels.
#[inline]
#[target_feature(enable = "avx2")]
fn by_channel(avx2: Avx2, pixels: __m256i) -> __m256i {
    _mm256_shuffle_epi8(pixels, in_both_halves(avx2, from_fn(|i| (i % 4 * 4 + i / 4) as u8)))
}

/// Transposes the 32-bit words of each half.
#[inline]
#[target_feature(enable = "avx2")]
fn transposed([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    let (ab, cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
    let (late_ab, late_cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
    [
        _mm256_unpacklo_epi64(ab, cd),
        _mm256_unpackhi_epi64(ab, cd),
        _mm256_unpacklo_epi64(late_ab, late_cd),
        _mm256_unpackhi_epi64(late_ab, late_cd),
    ]
}
