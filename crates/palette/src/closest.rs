//! The closest pair of a palette, as one figure to compare before and after.

use seenby_color::{Metric, Vision};

use crate::{Eyes, Pairs, Palette, search::Point};

/// Two entries, and who sees them closest.
#[derive(Clone, Copy, Debug)]
pub struct Closest {
    /// By index.
    pub entries: [usize; 2],
    /// Typical vision, or one that was named.
    pub vision: Vision,
    /// How far apart.
    pub distance: f64,
}

impl Palette {
    /// The closest pair within a group, among those that no cue tells apart and that can move.
    pub fn closest(&self, eyes: &Eyes, metric: Metric) -> Option<Closest> {
        let counts = |&[a, b]: &[usize; 2]| {
            let (ours, theirs) = (&self.entries[a], &self.entries[b]);
            ours.group == theirs.group
                && !(ours.is_locked && theirs.is_locked)
                && !self.brief.is_cued(a, b)
        };
        let pairs: Vec<[usize; 2]> =
            Pairs::new(self.distinct(), None).iter().filter(counts).collect();
        let for_sight = |sight| {
            let point = |entry| Point::of(&self.shown(entry).linear().into(), &sight, metric);
            let points: Vec<Point> = (0..self.entries.len()).map(point).collect();
            let vision = sight.vision();
            pairs.iter().map(move |&[a, b]| Closest {
                entries: [a, b],
                vision,
                distance: points[a].distance(&points[b], metric),
            })
        };
        eyes.under(&self.brief)
            .sights()
            .into_iter()
            .flat_map(for_sight)
            .min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
