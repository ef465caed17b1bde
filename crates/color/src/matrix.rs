use std::array::from_fn;

/// A 3×3 matrix, row-major, that acts on a column of three channels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matrix(pub [[f64; 3]; 3]);

impl Matrix {
    /// Leaves every color as it is.
    pub const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// The matrix times a column.
    #[inline]
    pub fn apply(&self, column: [f64; 3]) -> [f64; 3] {
        [dot(self.0[0], column), dot(self.0[1], column), dot(self.0[2], column)]
    }

    /// `self` at `share` 0, `other` at 1.
    pub(crate) fn mix(&self, other: &Self, share: f64) -> Self {
        Self(from_fn(|row| mix(self.0[row], other.0[row], share)))
    }

    pub(crate) const fn inverse(&self) -> Self {
        let [[a, b, c], [d, e, f], [g, h, i]] = self.0;
        let k = 1.0 / (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g));
        Self([
            [k * (e * i - f * h), k * (c * h - b * i), k * (b * f - c * e)],
            [k * (f * g - d * i), k * (a * i - c * g), k * (c * d - a * f)],
            [k * (d * h - e * g), k * (b * g - a * h), k * (a * e - b * d)],
        ])
    }
}

#[inline]
pub(crate) fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline]
pub(crate) fn mix(a: [f64; 3], b: [f64; 3], share: f64) -> [f64; 3] {
    from_fn(|i| a[i] + (b[i] - a[i]) * share)
}

/// The cube root to 1e-14, several times as fast as `f64::cbrt`, which is correctly rounded.
#[inline]
pub(crate) fn cube_root(value: f64) -> f64 {
    let size = value.abs();
    if size < 1e-30 {
        return 0.0;
    }
    // A third of the exponent is within 4%, and each of Halley's steps cubes the error.
    let mut root = f64::from_bits(size.to_bits() / 3 + 0x2a9f_7893_0000_0000);
    for _ in 0..2 {
        let cube = root * root * root;
        root *= (cube + 2.0 * size) / (2.0 * cube + size);
    }
    root.copysign(value)
}
