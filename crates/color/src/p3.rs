//! Display P3: wider primaries under sRGB's curve and white.

use crate::{
    Linear, Matrix,
    srgb::{self, TO_XYZ},
};

const P3_TO_XYZ: Matrix = Matrix([
    [0.486_570_948_648, 0.265_667_693_169, 0.198_217_285_234],
    [0.228_974_564_070, 0.691_738_521_837, 0.079_286_914_094],
    [0.0, 0.045_113_381_859, 1.043_944_368_901],
]);
const XYZ_TO_P3: Matrix = P3_TO_XYZ.inverse();
const XYZ_TO_SRGB: Matrix = TO_XYZ.inverse();

/// An encoded Display P3 color, 0 to 1 a channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplayP3(pub [f64; 3]);

impl DisplayP3 {
    /// The same light on sRGB's primaries. Vivid colors have channels outside 0 to 1.
    pub fn linear(self) -> Linear {
        Self::light_of(Linear(self.0.map(srgb::decode)))
    }

    /// The light that channels give when they drive Display P3's primaries.
    pub(crate) fn light_of(channels: Linear) -> Linear {
        Linear(XYZ_TO_SRGB.apply(P3_TO_XYZ.apply(channels.0)))
    }
}

impl Linear {
    /// The same light in Display P3, clamped to that gamut.
    pub fn display_p3(self) -> DisplayP3 {
        DisplayP3(Linear(XYZ_TO_P3.apply(TO_XYZ.apply(self.0))).encoded().0)
    }
}
