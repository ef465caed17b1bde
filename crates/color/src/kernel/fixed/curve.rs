//! sRGB's curve between bytes and 16-bit light. Every code comes back as itself.

use std::arch::x86_64::*;

use fearless_simd::Avx2;

use super::planes::in_both_halves;

/// Light is `TOE_SLOPE * x + t² * (A + t * (B - t * C))`, where `t` is how far `x` is past the
/// knee. A minimax fit, off by 2 in the darks and by at most 7.
const KNEE: i16 = 3031;
const TOE_SLOPE: i16 = 2604;
const BEND: [i16; 3] = [21_285, 15_703, 3253];

/// The code is one of 16 lines, off by at most a third of a code. Each starts at a 256th of white.
const STARTS: [u8; 16] = [0, 1, 2, 4, 6, 9, 14, 21, 32, 48, 64, 80, 96, 128, 160, 208];
const SLOPES: [u16; 16] =
    [6553, 4604, 3093, 2287, 1773, 1381, 1087, 844, 669, 540, 469, 418, 365, 313, 272, 235];
const OFFSETS: [u8; 16] = [0, 4, 10, 16, 22, 29, 37, 47, 58, 70, 79, 87, 97, 110, 123, 138];
/// The one start that is neither under 16 nor a multiple of it, and so fits in no table.
const ODD_START: u8 = STARTS[7];

/// A shuffle looks up 16 bytes, so the line is a sum of two lookups and a comparison.
struct Tables {
    line_of_dark: [u8; 16],
    more_by_sixteenth: [u8; 16],
    slope_bytes: [[u8; 16]; 2],
}

const TABLES: Tables = {
    const fn line(level: u8) -> u8 {
        let mut line = 15;
        while STARTS[line] > level {
            line -= 1;
        }
        line as u8
    }
    let mut tables =
        Tables { line_of_dark: [0; 16], more_by_sixteenth: [0; 16], slope_bytes: [[0; 16]; 2] };
    let mut at = 0;
    while at < 16 {
        let level = at as u8 * 16;
        // The comparison is signed, as it is in `encode`.
        let counted = line(15) + (level as i8 >= ODD_START as i8) as u8;
        tables.line_of_dark[at] = line(at as u8);
        tables.more_by_sixteenth[at] = line(level).saturating_sub(counted);
        [tables.slope_bytes[0][at], tables.slope_bytes[1][at]] = SLOPES[at].to_le_bytes();
        at += 1;
    }
    tables
};

/// From 32 codes to two vectors of light, in the order that [`encode`] undoes.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn decode(codes: __m256i) -> [__m256i; 2] {
    let light = |x: __m256i| {
        let t = _mm256_subs_epu16(x, _mm256_set1_epi16(KNEE));
        let times_t = |value: __m256i| _mm256_mulhi_epu16(t, value);
        let bend = times_t(_mm256_set1_epi16(BEND[2]));
        let bend = times_t(_mm256_sub_epi16(_mm256_set1_epi16(BEND[1]), bend));
        let bend = times_t(_mm256_add_epi16(_mm256_set1_epi16(BEND[0]), bend));
        // With nothing between two multiplications, LLVM widens them to 32 bits, at twice the cost.
        let bend = times_t(_mm256_add_epi16(_mm256_set1_epi16(1), bend));
        _mm256_add_epi16(_mm256_mulhi_epu16(x, _mm256_set1_epi16(TOE_SLOPE)), bend)
    };
    let half = _mm256_set1_epi8(i8::MIN);
    [light(_mm256_unpacklo_epi8(half, codes)), light(_mm256_unpackhi_epi8(half, codes))]
}

/// From two vectors of light that is not negative to 32 codes.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn encode(avx2: Avx2, low: __m256i, high: __m256i) -> __m256i {
    let look_up = |table: [u8; 16], index| _mm256_shuffle_epi8(in_both_halves(avx2, table), index);
    let fifteen = _mm256_set1_epi8(15);
    let level = _mm256_packus_epi16(_mm256_srli_epi16::<7>(low), _mm256_srli_epi16::<7>(high));
    let sixteenth = _mm256_and_si256(_mm256_srli_epi16::<4>(level), fifteen);
    let line = _mm256_add_epi8(
        look_up(TABLES.line_of_dark, _mm256_min_epu8(level, fifteen)),
        look_up(TABLES.more_by_sixteenth, sixteenth),
    );
    let line =
        _mm256_sub_epi8(line, _mm256_cmpgt_epi8(level, _mm256_set1_epi8(ODD_START as i8 - 1)));
    let slope = (look_up(TABLES.slope_bytes[0], line), look_up(TABLES.slope_bytes[1], line));
    let rise = _mm256_packus_epi16(
        _mm256_mulhi_epu16(low, _mm256_unpacklo_epi8(slope.0, slope.1)),
        _mm256_mulhi_epu16(high, _mm256_unpackhi_epi8(slope.0, slope.1)),
    );
    _mm256_adds_epu8(rise, look_up(OFFSETS, line))
}
