//! sRGB's curve, and the cube root, without `powf`.

use fearless_simd::prelude::*;

use crate::srgb::{ENCODED_TOE, LINEAR_TOE, TOE_SLOPE};

/// Minimax fit of linear light to the code, above the toe. Off by at most 2.1e-5.
const DECODE: [f32; 6] =
    [1.021_006e-3, 1.175_758_1e-4, 8.300_705e-6, 3.675_310_5e-8, -5.658_063e-11, 5.479_871e-14];
/// Minimax fit of the code to the square root of linear light. Off by at most 0.083 codes.
const ENCODE: [f32; 6] = [-10.227_942, 387.077_33, -357.697_42, 518.051_4, -414.033_36, 131.912_57];

#[inline(always)]
fn polynomial<S: Simd>(simd: S, x: S::f32s, [a, b, c, d, e, f]: [f32; 6]) -> S::f32s {
    S::f32s::splat(simd, f).mul_add(x, e).mul_add(x, d).mul_add(x, c).mul_add(x, b).mul_add(x, a)
}

/// From codes, 0 to 255, to linear light.
#[inline(always)]
pub(super) fn decode<S: Simd>(simd: S, code: S::f32s) -> S::f32s {
    let toe = code * (1.0 / (255.0 * TOE_SLOPE)) as f32;
    code.simd_le((ENCODED_TOE * 255.0) as f32).select(toe, polynomial(simd, code, DECODE))
}

/// From linear light, 0 to 1, to codes that are not yet rounded.
#[inline(always)]
pub(super) fn encode<S: Simd>(simd: S, light: S::f32s) -> S::f32s {
    let toe = light * (255.0 * TOE_SLOPE) as f32;
    light.simd_le(LINEAR_TOE as f32).select(toe, polynomial(simd, light.sqrt(), ENCODE))
}

/// For values of 0 to 1, within 1e-4.
#[inline(always)]
pub(super) fn cube_root<S: Simd>(value: S::f32s) -> S::f32s {
    let value = value.max(1e-12);
    // Roots 4 and 16 give the power 5/16, and each of Halley's steps cubes the error.
    let fourth = value.sqrt().sqrt();
    let mut root = fourth * fourth.sqrt().sqrt();
    for _ in 0..2 {
        let cube = root * root * root;
        root = root * (cube + value + value) / (cube + cube + value);
    }
    root
}
