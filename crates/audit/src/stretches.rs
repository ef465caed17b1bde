//! The stretches of a clip in which something shows.

use std::fmt;

use seenby_frame::Map;
use serde::Serialize;

use crate::words;

/// Two stretches with less than this between them, in seconds, are one.
const GAP: f64 = 0.3;
const MOST_SPELLED: usize = 4;

/// `[from, to]` in seconds, in order and apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stretches(pub Vec<[f64; 2]>);

/// When and where one hazard showed, leaving out stretches that were too short to matter.
pub(crate) struct Sightings {
    shortest: f64,
    current: Option<([f64; 2], Map)>,
    pub stretches: Stretches,
    pub map: Map,
    /// A time within the stretch that covered the most.
    pub worst: f64,
}

impl Stretches {
    /// The seconds in all.
    pub fn total(&self) -> f64 {
        self.0.iter().map(|[from, to]| to - from).sum()
    }

    /// The one that is nearest to a time.
    pub fn around(&self, seconds: f64) -> Option<[f64; 2]> {
        let gap = |[from, to]: &[f64; 2]| (from - seconds).max(seconds - to);
        self.0.iter().copied().min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Whether any has a moment in common with this one.
    pub fn touch(&self, [from, to]: [f64; 2]) -> bool {
        self.0.iter().any(|ours| ours[0] <= to && from <= ours[1])
    }

    pub(crate) fn add(&mut self, [mut from, mut to]: [f64; 2]) {
        let first = self.0.partition_point(|old| old[1] + GAP < from);
        let end = first + self.0[first..].partition_point(|old| old[0] - GAP <= to);
        for old in &self.0[first..end] {
            (from, to) = (from.min(old[0]), to.max(old[1]));
        }
        self.0.splice(first..end, [[from, to].map(|seconds| (seconds * 1e3).round() / 1e3)]);
    }

    /// For a loop of this length that was played more than once.
    pub(crate) fn folded(&self, length: f64) -> Self {
        let mut folded = Self::default();
        for &[from, to] in &self.0 {
            let start = if to <= length + 1e-3 { from } else { from % length };
            let end = start + to - from;
            folded.add([start, end.min(length)]);
            if end > length + 1e-3 {
                folded.add([0.0, (end - length).min(length)]);
            }
        }
        folded
    }
}

impl fmt::Display for Stretches {
    /// `0:01.2 to 0:03.0 and 1:10.0 to 1:12.5`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = self.0.iter().take(MOST_SPELLED);
        let spelled = spelled.map(|ends| ends.map(words::time).join(" to "));
        let rest = self.0.len().saturating_sub(MOST_SPELLED);
        f.write_str(&words::list(
            spelled.chain((rest > 0).then(|| words::count(rest, "more time"))),
        ))
    }
}

impl Sightings {
    pub fn lasting(shortest: f64) -> Self {
        Self {
            shortest,
            current: None,
            stretches: Stretches::default(),
            map: Map::default(),
            worst: 0.0,
        }
    }

    pub fn add(&mut self, [from, to]: [f64; 2], map: &Map) {
        if self.current.as_ref().is_some_and(|(ends, _)| ends[1] + GAP < from) {
            self.close();
        }
        let (ends, covered) = self.current.get_or_insert(([from, to], Map::default()));
        *ends = [ends[0].min(from), ends[1].max(to)];
        covered.include(map);
    }

    /// Says whether there were any.
    pub fn close(&mut self) -> bool {
        if let Some((ends, map)) =
            self.current.take().filter(|(ends, _)| ends[1] - ends[0] >= self.shortest)
        {
            if map.share > self.map.share {
                self.worst = ends[0];
            }
            self.stretches.add(ends);
            self.map.include(&map);
        }
        !self.stretches.0.is_empty()
    }
}
