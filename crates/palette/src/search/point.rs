use std::cell::OnceCell;

use seenby_color::{Lab, Linear, Metric, Oklab, Sight};

/// Linear light whose OKLab is worked out once at most: a move may need it four times, or never.
pub(crate) struct Light {
    pub linear: Linear,
    oklab: OnceCell<Oklab>,
}

impl From<Linear> for Light {
    fn from(linear: Linear) -> Self {
        Self { linear, oklab: OnceCell::new() }
    }
}

impl Light {
    #[inline(always)]
    pub fn oklab(&self) -> Oklab {
        *self.oklab.get_or_init(|| self.linear.oklab())
    }
}

/// A color as one sight sees it, ready to be measured.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    /// In the metric's own space.
    axes: [f64; 3],
    luminance: f64,
}

impl Point {
    #[inline(always)]
    pub fn of(light: &Light, sight: &Sight, metric: Metric) -> Self {
        // A simulation clamps to sRGB, which would hide from typical vision what Display P3 adds.
        if sight.vision().is_typical() {
            Self::plain(light, metric)
        } else {
            Self::plain(&sight.see(light.linear).into(), metric)
        }
    }

    #[inline(always)]
    pub fn plain(light: &Light, metric: Metric) -> Self {
        let axes = match metric {
            Metric::Ciede2000 => {
                let Lab { l, a, b } = light.linear.lab();
                [l, a, b]
            }
            Metric::Oklab => {
                let Oklab { l, a, b } = light.oklab();
                [l, a, b]
            }
        };
        Self { axes, luminance: light.linear.luminance() }
    }

    #[inline]
    pub fn distance(&self, other: &Self, metric: Metric) -> f64 {
        match metric {
            Metric::Ciede2000 => self.lab().ciede2000(other.lab()),
            Metric::Oklab => self.oklab().distance(other.oklab()),
        }
    }

    /// The distance, if it is under `limit`.
    #[inline(always)]
    pub fn within(&self, other: &Self, limit: f64, metric: Metric) -> Option<f64> {
        let is_surely_apart = match metric {
            Metric::Ciede2000 => self.lab().is_surely_apart(other.lab(), limit),
            Metric::Oklab => {
                (0..3).map(|axis| (self.axes[axis] - other.axes[axis]).powi(2)).sum::<f64>()
                    * 0.9999e4
                    > limit * limit
            }
        };
        if is_surely_apart {
            return None;
        }
        Some(self.distance(other, metric)).filter(|distance| *distance < limit)
    }

    pub fn contrast(&self, other: &Self) -> f64 {
        Linear([self.luminance; 3]).contrast(Linear([other.luminance; 3]))
    }

    fn lab(&self) -> Lab {
        let [l, a, b] = self.axes;
        Lab { l, a, b }
    }

    fn oklab(&self) -> Oklab {
        let [l, a, b] = self.axes;
        Oklab { l, a, b }
    }
}
