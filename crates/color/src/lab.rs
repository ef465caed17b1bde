//! CIELAB under D65, and the CIEDE2000 difference.

use crate::{Linear, matrix::cube_root, srgb::TO_XYZ};

/// A color in CIELAB.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lab {
    /// Lightness, 0 to 100.
    pub l: f64,
    /// Green (negative) to red.
    pub a: f64,
    /// Blue (negative) to yellow.
    pub b: f64,
}

impl Linear {
    /// In CIELAB.
    #[inline]
    pub fn lab(self) -> Lab {
        let (xyz, white) = (TO_XYZ.apply(self.0), TO_XYZ.apply([1.0; 3]));
        let compress = |axis: usize| match xyz[axis] * (1.0 / white[axis]) {
            t if t > 216.0 / 24389.0 => cube_root(t),
            t => t * (841.0 / 108.0) + 4.0 / 29.0,
        };
        let (x, y, z) = (compress(0), compress(1), compress(2));
        Lab { l: 116.0 * y - 16.0, a: 500.0 * (x - y), b: 200.0 * (y - z) }
    }
}

impl Lab {
    /// Distance from gray.
    pub fn chroma(self) -> f64 {
        length(self.a, self.b)
    }

    /// Whether the CIEDE2000 difference is certainly over `limit`, by a test several times as
    /// quick. `false` says nothing.
    #[inline]
    pub fn is_surely_apart(self, other: Self, limit: f64) -> bool {
        let lightness =
            (self.l - other.l) / (1.0 + 0.015 * ((self.l + other.l) / 2.0 - 50.0).abs());
        // No weight exceeds the chroma's, at most with a* stretched by half. Only among blues
        // can the rotation term take away, and then up to sin 60° of the rest.
        let chroma = (length(self.a * 1.5, self.b) + length(other.a * 1.5, other.b)) / 2.0;
        let across = ((self.a - other.a).powi(2) + (self.b - other.b).powi(2))
            / (1.0 + 0.045 * chroma).powi(2);
        let kept = if self.b < 0.0 || other.b < 0.0 { 0.13 } else { 0.999 };
        lightness * lightness + across * kept > limit * limit
    }

    /// The CIEDE2000 difference with all weights 1. About 1 is just noticeable side by side.
    ///
    /// Hues are carried as unit vectors, not angles: palette searches call this millions of
    /// times, and only blues then need any trigonometry.
    pub fn ciede2000(self, other: Self) -> f64 {
        let stretch = 1.5 - 0.5 * vividness((self.chroma() + other.chroma()) / 2.0);
        let (a1, b1, a2, b2) = (self.a * stretch, self.b, other.a * stretch, other.b);
        let (c1, c2) = (length(a1, b1), length(a2, b2));
        let chroma = (c1 + c2) / 2.0;

        let from_middle = ((self.l + other.l) / 2.0 - 50.0).powi(2);
        let lightness_term =
            (other.l - self.l) / (1.0 + 0.015 * from_middle / (20.0 + from_middle).sqrt());
        let chroma_term = (c2 - c1) / (1.0 + 0.045 * chroma);
        let without_hue = lightness_term.powi(2) + chroma_term.powi(2);

        let hue_gap_squared = 2.0 * (c1 * c2 - a1 * a2 - b1 * b2);
        if hue_gap_squared <= 1e-14 * c1 * c2 {
            return without_hue.sqrt();
        }
        let cross = a1 * b2 - a2 * b1;
        let counterclockwise = if cross == 0.0 { (b1, a1) > (0.0, 0.0) } else { cross > 0.0 };
        let turn = if counterclockwise { 1.0 } else { -1.0 };
        // The mean hue bisects the two. Their sum vanishes when they oppose; their chord does not.
        let (x, y) = if a1 * a2 + b1 * b2 > 0.0 {
            (a1 * c2 + a2 * c1, b1 * c2 + b2 * c1)
        } else {
            (turn * (b2 * c1 - b1 * c2), turn * (a1 * c2 - a2 * c1))
        };
        let scale = 1.0 / length(x, y);
        let (cos, sin) = (x * scale, y * scale);

        let hue_term =
            turn * hue_gap_squared.sqrt() / (1.0 + 0.015 * chroma * hue_weight(cos, sin));
        let rotation = blue_rotation(cos, sin, chroma);
        (without_hue + hue_term.powi(2) + rotation * chroma_term * hue_term).sqrt()
    }
}

fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

fn vividness(chroma: f64) -> f64 {
    let power = chroma.powi(7);
    (power / (power + 25f64.powi(7))).sqrt()
}

/// The standard's T, by the multiple-angle formulas.
fn hue_weight(cos: f64, sin: f64) -> f64 {
    let (cos2, sin2) = (cos * cos - sin * sin, 2.0 * sin * cos);
    let (cos3, sin3) = (cos2 * cos - sin2 * sin, sin2 * cos + cos2 * sin);
    let (cos4, sin4) = (cos2 * cos2 - sin2 * sin2, 2.0 * sin2 * cos2);
    let shifted = |cos: f64, sin: f64, degrees: f64| {
        cos * degrees.to_radians().cos() - sin * degrees.to_radians().sin()
    };
    1.0 - 0.17 * shifted(cos, sin, -30.0) + 0.24 * cos2 + 0.32 * shifted(cos3, sin3, 6.0)
        - 0.20 * shifted(cos4, sin4, -63.0)
}

/// The standard's R_T, which is under 2e-6 for hues from 0 to 180 degrees.
fn blue_rotation(cos: f64, sin: f64, chroma: f64) -> f64 {
    if sin >= 0.0 {
        return 0.0;
    }
    let hue = 360.0 + sin.atan2(cos).to_degrees();
    let angle = 60.0 * (-((hue - 275.0) / 25.0).powi(2)).exp();
    -2.0 * vividness(chroma) * angle.to_radians().sin()
}
