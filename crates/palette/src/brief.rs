//! What a palette's file asks of its colors. Colors are named by their index in the palette.

use seenby_color::{Metric, Model, Vision};

/// A palette's floors and limits.
#[derive(Clone, Debug, Default)]
pub struct Brief {
    /// Whose eyes, and which metric.
    pub measure: Measure,
    /// What must hold.
    pub floors: Vec<Floor>,
    /// Whether the floors stand in for seenby's thresholds, and do not add to them.
    pub floors_alone: bool,
    /// Pairs that a shape already tells apart.
    pub cued: Vec<Pairs>,
    /// The color that translucent ones are drawn over.
    pub background: Option<usize>,
    /// The most that the unlocked colors may move on average, in the measure's metric.
    pub max_mean_drift: Option<f64>,
    /// The most that any color's OKLCh hue may turn, in degrees.
    pub max_hue_turn: Option<f64>,
}

/// How a palette is measured. What is left out is the caller's to choose.
#[derive(Clone, Debug, Default)]
pub struct Measure {
    /// For distance floors and drift.
    pub metric: Metric,
    /// The simulation.
    pub model: Option<Model>,
    /// The kinds of vision, beside typical.
    pub sees: Vec<Vision>,
    /// The severities at which each kind is measured.
    pub severities: Vec<f64>,
}

/// A least value for some colors or pairs.
#[derive(Clone, Debug)]
pub struct Floor {
    /// What is measured.
    pub quantity: Quantity,
    /// Of which colors. Lightness and luminance take each color alone.
    pub of: Pairs,
    /// The least value for each vision.
    pub at_least: f64,
    /// The least value for typical vision.
    pub typical_at_least: f64,
    /// Where the file states it, from 1.
    pub line: Option<usize>,
}

/// What a floor measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The distance between two colors, in the measure's metric.
    Distance,
    /// The WCAG contrast ratio of two colors.
    Contrast,
    /// A color's OKLab lightness, for typical vision.
    Lightness,
    /// A color's WCAG relative luminance, for typical vision.
    Luminance,
}

/// Every pair within some colors, or between them and others.
#[derive(Clone, Debug, Default)]
pub struct Pairs {
    colors: Vec<usize>,
    from: Option<Vec<usize>>,
}

impl Pairs {
    /// Each of `colors` with each of `from`, or with each other.
    pub fn new(colors: Vec<usize>, from: Option<Vec<usize>>) -> Self {
        let sorted = |mut indexes: Vec<usize>| {
            indexes.sort_unstable();
            indexes.dedup();
            indexes
        };
        Self { colors: sorted(colors), from: from.map(sorted) }
    }

    /// The first color of each pair.
    pub fn colors(&self) -> &[usize] {
        &self.colors
    }

    /// The colors that one of [`colors`](Self::colors) is paired with, so that no pair comes twice.
    pub(crate) fn partners(&self, color: usize) -> impl Iterator<Item = usize> {
        let others = self.from.as_ref().unwrap_or(&self.colors).iter().copied();
        others.filter(move |&other| other > color || other < color && !self.leads(other, color))
    }

    /// Each pair once.
    pub fn iter(&self) -> impl Iterator<Item = [usize; 2]> {
        self.colors.iter().flat_map(|&a| self.partners(a).map(move |b| [a, b]))
    }

    /// Whether two colors are a pair, either way around.
    pub fn contains(&self, a: usize, b: usize) -> bool {
        self.leads(a, b) || self.leads(b, a)
    }

    pub(crate) fn most(&self) -> usize {
        self.from.as_ref().map_or(self.colors.len() / 2, Vec::len) * self.colors.len()
    }

    fn leads(&self, a: usize, b: usize) -> bool {
        let from = self.from.as_ref().unwrap_or(&self.colors);
        self.colors.binary_search(&a).is_ok() && from.binary_search(&b).is_ok()
    }
}

impl Brief {
    /// Whether a shape tells two colors apart.
    pub fn is_cued(&self, a: usize, b: usize) -> bool {
        self.cued.iter().any(|pairs| pairs.contains(a, b))
    }
}
