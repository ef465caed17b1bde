//! Measures a palette against its own floors.

use rayon::prelude::*;
use seenby_color::{Gamut, Sight, Vision};

use crate::{Eyes, Floor, Palette, Quantity, search::Point};

/// A color or a pair that is under a floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    /// What was measured.
    pub quantity: Quantity,
    /// One entry or two, by index.
    pub entries: Vec<usize>,
    /// Each kind that it fails for, at its worst severity, the worst first.
    pub sees: Vec<Vision>,
    /// The value for the first of `sees`.
    pub measured: f64,
    /// The value for typical vision.
    pub typical: f64,
    /// The floor for the first of `sees`.
    pub needs: f64,
    /// Where the file states the floor.
    pub line: Option<usize>,
}

impl Breach {
    /// From each failing vision's value and floor, if there is any.
    pub(crate) fn of(
        quantity: Quantity,
        entries: &[usize],
        typical: f64,
        mut failures: Vec<(Vision, f64, f64)>,
    ) -> Option<Self> {
        failures.sort_by(|a, b| (a.1 - a.2).total_cmp(&(b.1 - b.2)));
        let &(_, measured, needs) = failures.first()?;
        let mut sees: Vec<Vision> = Vec::new();
        for (vision, ..) in failures {
            if sees.iter().all(|known| known.kind() != vision.kind()) {
                sees.push(vision);
            }
        }
        Some(Self { quantity, entries: entries.into(), sees, measured, typical, needs, line: None })
    }

    pub(crate) fn worst_first(&self, other: &Self) -> std::cmp::Ordering {
        (self.measured / self.needs).total_cmp(&(other.measured / other.needs))
    }
}

impl Palette {
    /// The `most` worst breaches of the palette's floors, and how many there are in all.
    pub fn breaches(&self, eyes: &Eyes, most: usize) -> (Vec<Breach>, usize) {
        self.breaches_in(Gamut::Srgb, &eyes.under(&self.brief), most)
    }

    pub(crate) fn breaches_in(
        &self,
        gamut: Gamut,
        eyes: &Eyes,
        most: usize,
    ) -> (Vec<Breach>, usize) {
        if self.brief.floors.is_empty() {
            return (Vec::new(), 0);
        }
        let sights = eyes.sights_and_milder();
        let points: Vec<Vec<Point>> = (0..self.entries.len())
            .map(|index| {
                let light = gamut.light(self.shown(index));
                sights
                    .iter()
                    .map(|sight| Point::of(&light.into(), sight, self.brief.measure.metric))
                    .collect()
            })
            .collect();
        let rows = self
            .brief
            .floors
            .par_iter()
            .flat_map(|floor| floor.of.colors().par_iter().map(move |color| (floor, *color)));
        rows.map(|(floor, color)| {
            let mut found = self.breaches_of(floor, color, gamut, &sights, &points);
            found.iter_mut().for_each(|breach| breach.line = floor.line);
            let count = found.len();
            (found, count)
        })
        .reduce(Default::default, |(mut kept, count), (more, added)| {
            kept.extend(more);
            kept.sort_by(Breach::worst_first);
            kept.truncate(most);
            (kept, count + added)
        })
    }

    fn breaches_of(
        &self,
        floor: &Floor,
        color: usize,
        gamut: Gamut,
        sights: &[Sight],
        points: &[Vec<Point>],
    ) -> Vec<Breach> {
        let metric = self.brief.measure.metric;
        if let Some(value) = floor.quantity.of_one(gamut.light(self.shown(color))) {
            let failure =
                (value < floor.at_least).then_some((Vision::TYPICAL, value, floor.at_least));
            return Breach::of(floor.quantity, &[color], value, failure.into_iter().collect())
                .into_iter()
                .collect();
        }
        let is_distance = floor.quantity == Quantity::Distance;
        let of_pair = |other: usize| {
            let value = |sight: usize| {
                let (a, b) = (&points[color][sight], &points[other][sight]);
                if is_distance { a.distance(b, metric) } else { a.contrast(b) }
            };
            let failure = |sight: usize| {
                let needs = if sight == 0 { floor.typical_at_least } else { floor.at_least };
                let value = match is_distance {
                    true => points[color][sight].within(&points[other][sight], needs, metric),
                    false => Some(value(sight)).filter(|value| *value < needs),
                }?;
                Some((sights[sight].vision(), value, needs))
            };
            let failures: Vec<_> = (0..sights.len()).filter_map(failure).collect();
            let counts = !(failures.is_empty() || is_distance && self.brief.is_cued(color, other));
            counts.then(|| Breach::of(floor.quantity, &[color, other], value(0), failures))?
        };
        floor.of.partners(color).filter_map(of_pair).collect()
    }
}

impl Quantity {
    /// The value of one color, unless this is measured between two.
    pub(crate) fn of_one(self, light: seenby_color::Linear) -> Option<f64> {
        match self {
            Self::Lightness => Some(light.oklab().l),
            Self::Luminance => Some(light.luminance()),
            Self::Distance | Self::Contrast => None,
        }
    }
}
