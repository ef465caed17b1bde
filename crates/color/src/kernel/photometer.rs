//! The luminance and chromaticity of many pixels, in the whole numbers that flash rules compare.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    Layout,
    curve::decode,
    pack::{Packer, ROUNDER, WIDEST},
};
use crate::srgb::{LUMINANCE, TO_XYZ};

/// With less light than this in all three channels, a color is black, and has white's chromaticity.
const BLACK: f32 = 0.003;
/// A red under this, about code 26, is too dark to be one. Video noise on black is often "pure red".
pub(super) const DARKEST_RED: f32 = 0.01;
const STEP: usize = Photometer::STEP;

/// The linear red, green and blue of one step's pixels.
type Light = [[f32; STEP]; 3];

/// Measures one row of pixels at a time.
///
/// ```
/// use seenby_color::{Layout, Photometer};
///
/// let (mut meter, row) = (Photometer::new(2), [255, 255, 255, 255, 0, 0]);
/// meter.measure(&row, Layout::Rgb);
/// assert!((meter.luminance()[0] - Photometer::WHITE).abs() <= 1);
/// assert!(meter.may_have_red()[0]);
/// assert_eq!(meter.chromaticity(&row, Layout::Rgb)[1] & 1, 1);
/// ```
#[derive(Clone, Debug)]
pub struct Photometer {
    level: Level,
    luminance: Vec<i16>,
    may_have_red: Vec<bool>,
}

impl Photometer {
    /// The luminance of white. A reading is within 2 of the formula's.
    pub const WHITE: i16 = 32_000;
    /// One unit of u′ or v′.
    pub const UNIT: i32 = 1 << 15;
    /// Rows are padded with black to a multiple of this many pixels.
    pub const STEP: usize = 64;

    /// For rows of this many pixels.
    pub fn new(width: usize) -> Self {
        let steps = width.div_ceil(STEP);
        Self {
            level: Level::new(),
            luminance: vec![0; steps * STEP],
            may_have_red: vec![false; steps],
        }
    }

    /// Reads a row. Alpha is ignored.
    pub fn measure(&mut self, row: &[u8], layout: Layout) {
        let bytes = STEP * layout.bytes();
        let whole = self.measure_in_fixed_point(row, layout);
        let results =
            self.luminance.as_chunks_mut::<STEP>().0.iter_mut().zip(&mut self.may_have_red);
        for (step, (luminance, may_have_red)) in results.enumerate().skip(whole) {
            let pixels = row.get(step * bytes..).unwrap_or_default();
            *may_have_red =
                dispatch!(self.level, simd => weigh(simd, &light(simd, pixels, layout), luminance));
        }
    }

    /// Each pixel's relative luminance.
    pub fn luminance(&self) -> &[i16] {
        &self.luminance
    }

    /// For each step of the row, false if no pixel is a saturated red.
    pub fn may_have_red(&self) -> &[bool] {
        &self.may_have_red
    }

    /// For the first step of `pixels`, each one's CIE 1976 u′ in the low 16 bits and v′ in the high.
    /// The lowest bit is set for a saturated red: one with at least 80% of its light in that channel.
    pub fn chromaticity(&self, pixels: &[u8], layout: Layout) -> [i32; STEP] {
        dispatch!(self.level, simd => chromaticity(simd, &light(simd, pixels, layout)))
    }

    /// Returns how many steps that did.
    #[cfg(target_arch = "x86_64")]
    fn measure_in_fixed_point(&mut self, row: &[u8], layout: Layout) -> usize {
        let (Layout::Rgb, Some(avx2)) = (layout, self.level.as_avx2()) else { return 0 };
        super::fixed::luminance::measure(avx2, row, &mut self.luminance, &mut self.may_have_red);
        row.len() / (3 * STEP)
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn measure_in_fixed_point(&mut self, _: &[u8], _: Layout) -> usize {
        0
    }
}

#[inline(always)]
fn light<S: Simd>(simd: S, pixels: &[u8], layout: Layout) -> Light {
    // A vector is wider than its RGB pixels, so the end of a row is read from a copy.
    let mut copy = None;
    let padded = pixels.first_chunk().unwrap_or_else(|| {
        let (copy, count) =
            (copy.insert([0; STEP * 4 + WIDEST]), pixels.len().min(STEP * layout.bytes()));
        copy[..count].copy_from_slice(&pixels[..count]);
        &*copy
    });
    let (mut light, lanes) = ([[0.0; STEP]; 3], S::f32s::LEN);
    for at in (0..STEP).step_by(lanes) {
        let codes = match layout {
            Layout::Rgb => Packer::<S, 3>::new(simd).read(&padded[3 * at..]).1,
            Layout::Rgba => Packer::<S, 4>::new(simd).read(&padded[4 * at..]).1,
        };
        for channel in 0..3 {
            codes[channel].store_slice(&mut light[channel][at..at + lanes]);
        }
    }
    // Short loops let the processor overlap more of these long chains of arithmetic.
    for codes in light.as_flattened_mut().chunks_exact_mut(lanes) {
        decode(simd, S::f32s::from_slice(simd, codes)).store_slice(codes);
    }
    light
}

#[inline(always)]
fn channels<S: Simd>(simd: S, [red, green, blue]: &Light, at: usize) -> [S::f32s; 3] {
    let end = at + S::f32s::LEN;
    [
        S::f32s::from_slice(simd, &red[at..end]),
        S::f32s::from_slice(simd, &green[at..end]),
        S::f32s::from_slice(simd, &blue[at..end]),
    ]
}

#[inline(always)]
fn is_red<S: Simd>([red, green, blue]: [S::f32s; 3]) -> S::mask32s {
    red.simd_ge(((green + blue) * 4.0).max(DARKEST_RED))
}

/// Returns whether any pixel is red.
#[inline(always)]
fn weigh<S: Simd>(simd: S, light: &Light, luminance: &mut [i16; STEP]) -> bool {
    let (mut has_red, lanes, white) = (false, S::f32s::LEN, f64::from(Photometer::WHITE));
    for at in (0..STEP).step_by(2 * lanes) {
        let (first, second) = (channels(simd, light, at), channels(simd, light, at + lanes));
        let low: S::i32s = (weighed::<S>(first, LUMINANCE, white) + 0.5).to_int();
        let high: S::i32s = (weighed::<S>(second, LUMINANCE, white) + 0.5).to_int();
        low.saturating_narrow(high).store_slice(&mut luminance[at..at + 2 * lanes]);
        has_red |= (is_red::<S>(first) | is_red::<S>(second)).any_true();
    }
    has_red
}

#[inline(always)]
fn chromaticity<S: Simd>(simd: S, light: &Light) -> [i32; STEP] {
    let lanes = S::f32s::LEN;
    let ([x, y, z], unit) = (TO_XYZ.0, f64::from(Photometer::UNIT));
    let denominator = [0, 1, 2].map(|at| x[at] + 15.0 * y[at] + 3.0 * z[at]);
    let of_white = |row: [f64; 3], times: f64| {
        (times * unit * (row[0] + row[1] + row[2])
            / (denominator[0] + denominator[1] + denominator[2])) as i32
    };
    let white = S::i32s::splat(simd, of_white(x, 4.0) & !1 | of_white(y, 9.0) << 16);
    let mut packed = [0; STEP];
    for at in (0..STEP).step_by(lanes) {
        let color = channels(simd, light, at);
        let scale = S::f32s::splat(simd, 1.0) / weighed::<S>(color, denominator, 1.0);
        let u: S::i32s = weighed::<S>(color, x, 4.0 * unit).mul_add(scale, ROUNDER).bitcast();
        let v: S::i32s = weighed::<S>(color, y, 9.0 * unit).mul_add(scale, ROUNDER).bitcast();
        let both = (u & 0xfffe) | (v << 16);
        let (marked, sum) =
            (is_red::<S>(color).select(both | 1, both), color[0] + color[1] + color[2]);
        sum.simd_lt(BLACK).select(white, marked).store_slice(&mut packed[at..at + lanes]);
    }
    packed
}

#[inline(always)]
fn weighed<S: Simd>([red, green, blue]: [S::f32s; 3], weights: [f64; 3], scale: f64) -> S::f32s {
    let [r, g, b] =
        [(weights[0] * scale) as f32, (weights[1] * scale) as f32, (weights[2] * scale) as f32];
    blue.mul_add(b, green.mul_add(g, red * r))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Srgb8;

    /// The formulas are WCAG's, with its rounded matrix.
    #[test]
    fn readings_agree_with_the_formulas_at_every_width_and_instruction_set() {
        let mut random = fastrand::Rng::with_seed(1);
        for (level, layout, width) in [
            (Level::new(), Layout::Rgb, 50_001),
            (Level::new(), Layout::Rgba, 127),
            (Level::baseline(), Layout::Rgb, 1_000),
        ] {
            let row: Vec<u8> = (0..width * layout.bytes()).map(|_| random.u8(..)).collect();
            let mut meter = Photometer { level, ..Photometer::new(width) };
            meter.measure(&row, layout);
            for (at, pixel) in row.chunks(layout.bytes()).enumerate() {
                let [r, g, b] = Srgb8([pixel[0], pixel[1], pixel[2]]).linear().0;
                let (x, y) =
                    (0.4124 * r + 0.3576 * g + 0.1805 * b, 0.2126 * r + 0.7152 * g + 0.0722 * b);
                let denominator = x + 15.0 * y + 3.0 * (0.0193 * r + 0.1192 * g + 0.9505 * b);
                assert!((f64::from(meter.luminance[at]) - 32_000.0 * y).abs() <= 2.0, "{pixel:?}");
                let packed = meter.chromaticity(pixel, layout)[0];
                let mut alone = Photometer::new(STEP);
                alone.measure(&pixel.repeat(STEP), layout);
                assert!(alone.may_have_red[0] || packed & 1 == 0, "{pixel:?}");
                let [u, v] = [packed & 0xffff, packed >> 16].map(|part| f64::from(part) / 32_768.0);
                let gap = (u - 4.0 * x / denominator).hypot(v - 9.0 * y / denominator);
                assert!(gap < 5e-4 || r + g + b < 0.05, "{pixel:?}");
                let share = r / (r + g + b);
                assert!(
                    (packed & 1 == 1) == (share >= 0.8) || (share - 0.8).abs() < 5e-4 || r < 0.05
                );
            }
        }
    }
}
