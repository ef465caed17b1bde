//! Whether two pairs of colors are the same problem.

use seenby_color::{Oklab, Srgb8};

/// How far a color may be from its counterpart.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    /// As compression and blending move it from one frame to the next.
    Noise,
    /// As light and shadow move it across one sprite.
    Shades,
}

/// Two colors, in no order.
#[derive(Clone, Copy)]
pub(crate) struct ColorPair([Oklab; 2]);

impl ColorPair {
    pub fn new(colors: [Srgb8; 2]) -> Self {
        Self(colors.map(Srgb8::oklab))
    }

    /// If the pairs match, whether `other` has its colors the other way around.
    pub fn matches(&self, other: &Self, reach: Reach) -> Option<bool> {
        let near = |a: Oklab, b: Oklab| match reach {
            Reach::Noise => a.distance(b) < 4.0,
            Reach::Shades => Oklab { l: a.l + 0.4 * (b.l - a.l), ..b }.distance(a) < 6.0,
        };
        let [a, b] = self.0;
        [false, true].into_iter().find(|&swapped| {
            near(a, other.0[usize::from(swapped)]) && near(b, other.0[usize::from(!swapped)])
        })
    }
}
