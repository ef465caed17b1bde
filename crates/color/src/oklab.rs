//! OKLab (Ottosson 2020).

use crate::{Linear, Matrix, matrix::cube_root};

pub(crate) const TO_CONES: Matrix = Matrix([
    [0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9],
    [0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6],
    [0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5],
]);
pub(crate) const TO_AXES: Matrix = Matrix([
    [0.210_454_255_3, 0.793_617_785_0, -0.004_072_046_8],
    [1.977_998_495_1, -2.428_592_205_0, 0.450_593_709_9],
    [0.025_904_037_1, 0.782_771_766_2, -0.808_675_766_0],
]);
const FROM_CONES: Matrix = TO_CONES.inverse();
const FROM_AXES: Matrix = TO_AXES.inverse();

/// A color in OKLab.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Oklab {
    /// Lightness, 0 to 1.
    pub l: f64,
    /// Green (negative) to red, within about ±0.4.
    pub a: f64,
    /// Blue (negative) to yellow, within about ±0.4.
    pub b: f64,
}

impl Linear {
    /// In OKLab.
    #[inline]
    pub fn oklab(self) -> Oklab {
        // Spelled out, since `map` is not inlined here and then the three roots do not overlap.
        let [long, middle, short] = TO_CONES.apply(self.0);
        let [l, a, b] = TO_AXES.apply([cube_root(long), cube_root(middle), cube_root(short)]);
        Oklab { l, a, b }
    }
}

impl Oklab {
    /// In linear light, which may lie outside the gamut.
    #[inline]
    pub fn linear(self) -> Linear {
        Linear(FROM_CONES.apply(FROM_AXES.apply([self.l, self.a, self.b]).map(|v| v * v * v)))
    }

    /// Euclidean distance times 100.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        let (l, a, b) = (self.l - other.l, self.a - other.a, self.b - other.b);
        100.0 * (l * l + a * a + b * b).sqrt()
    }

    /// Distance from gray, 0 to about 0.32 within sRGB.
    pub fn chroma(self) -> f64 {
        (self.a * self.a + self.b * self.b).sqrt()
    }

    /// Hue in degrees, 0 to 360.
    pub fn hue(self) -> f64 {
        self.b.atan2(self.a).to_degrees().rem_euclid(360.0)
    }

    /// The angle between two hues in degrees, 0 to 180.
    pub fn hue_turn(self, other: Self) -> f64 {
        let cross = self.a * other.b - self.b * other.a;
        cross.abs().atan2(self.a * other.a + self.b * other.b).to_degrees()
    }
}
