//! Makes one finding of each color problem that a clip's chosen frames show.

use std::path::Path;

use rayon::prelude::*;
use seenby_color::Sight;

use crate::{
    Finding, InClip, Level, Screenshot, Stretches,
    collapse::Collapse,
    pairing::{ColorPair, Reach},
};

/// A problem that shows for less than this, in seconds, may be a fade, a blur or the compression.
const GLIMPSE: f64 = 0.7;
/// In a clip this short, a glimpse is all that there is.
const SHORT_CLIP: f64 = 2.0;
/// The problems that are reported beyond the errors, and the most that are followed at once.
const MOST_WARNINGS: usize = 20;
const MOST_NOTES: usize = 5;
const MOST_FOLLOWED: usize = 200;

/// The color problems of one clip. `T` is whatever the caller keeps of a problem's clearest frame.
pub struct Stills<T> {
    problems: Vec<Problem<T>>,
    /// The last frame that was judged, which stands until the next.
    since: f64,
}

struct Problem<T> {
    pair: ColorPair,
    clearest: Collapse,
    at: f64,
    still: T,
    stretches: Stretches,
    /// For each level, the seconds on end that it has shown at that level or a worse one: just now,
    /// and at the most. Glimpses do not add up, or a long clip would make an error of every one.
    lately: [f64; 3],
    longest: [f64; 3],
    /// Its level in the last frame.
    showing: Option<Level>,
}

impl<T> Default for Stills<T> {
    fn default() -> Self {
        Self { problems: Vec::new(), since: 0.0 }
    }
}

impl<T: Send> Stills<T> {
    /// Takes the next judged frame. `keep` is called for each problem that it shows best so far.
    pub fn add(&mut self, seconds: f64, shot: Screenshot, mut keep: impl FnMut() -> T) {
        self.end_frame(seconds);
        for collapse in shot.collapses {
            let (pair, level) = (ColorPair::new(collapse.colors), collapse.level);
            let is_same = |known: &&mut Problem<T>| {
                let reach = if known.clearest.is_flat && collapse.is_flat {
                    Reach::Noise
                } else {
                    Reach::Shades
                };
                known.clearest.rule == collapse.rule && known.pair.matches(&pair, reach).is_some()
            };
            if let Some(known) = self.problems.iter_mut().find(is_same) {
                known.showing = known.showing.max(Some(level));
                // A frame has to be well clearer to be worth keeping instead.
                if (level, collapse.area) > (known.clearest.level, known.clearest.area * 5 / 4) {
                    (known.clearest, known.at, known.still) = (collapse, seconds, keep());
                }
                continue;
            }
            if self.problems.len() >= MOST_FOLLOWED {
                self.forget_one();
            }
            let (stretches, showing) = (Stretches::default(), Some(level));
            self.problems.push(Problem {
                pair,
                clearest: collapse,
                at: seconds,
                still: keep(),
                stretches,
                lately: [0.0; 3],
                longest: [0.0; 3],
                showing,
            });
        }
    }

    /// Each finding with what was kept of its frame, for a clip of this length.
    pub fn findings(mut self, file: &Path, length: f64, sights: &[Sight]) -> Vec<(Finding, T)> {
        self.end_frame(length);
        for problem in self.problems.iter_mut().filter(|_| length > SHORT_CLIP) {
            problem.clearest.level = problem.level();
        }
        self.problems.sort_by(|a, b| {
            (b.clearest.level.cmp(&a.clearest.level))
                .then(b.stretches.total().total_cmp(&a.stretches.total()))
        });
        let mut room = [MOST_NOTES, MOST_WARNINGS, usize::MAX];
        self.problems.retain(|problem| {
            let room = &mut room[problem.clearest.level as usize];
            room.checked_sub(1).map(|left| *room = left).is_some()
        });
        let finding = |Problem { clearest, at, still, stretches, .. }| {
            let place = Collapse::place(&clearest, file, false);
            let clip = Some(InClip::new(stretches, at));
            (Finding { clip, ..clearest.into_finding(vec![place], sights) }, still)
        };
        self.problems.into_par_iter().map(finding).collect()
    }

    fn end_frame(&mut self, now: f64) {
        let since = std::mem::replace(&mut self.since, now);
        for problem in &mut self.problems {
            let levels = problem.showing.take().map_or(0, |level| level as usize + 1);
            if levels > 0 {
                problem.stretches.add([since, now]);
            }
            for (level, (lately, longest)) in
                problem.lately.iter_mut().zip(&mut problem.longest).enumerate()
            {
                *lately = if level < levels { *lately + now - since } else { 0.0 };
                *longest = longest.max(*lately);
            }
        }
    }

    fn forget_one(&mut self) {
        let weight = |problem: &Problem<T>| {
            (problem.level(), problem.showing.is_some(), (problem.stretches.total() * 10.0) as u64)
        };
        let least = (0..self.problems.len()).min_by_key(|at| weight(&self.problems[*at]));
        least
            .filter(|at| self.problems[*at].level() < Level::Error)
            .map(|at| self.problems.remove(at));
    }
}

impl<T> Problem<T> {
    /// One level less, if its worst was only glimpsed.
    fn level(&self) -> Level {
        match self.clearest.level {
            level if self.longest[level as usize] >= GLIMPSE => level,
            Level::Error => Level::Warning,
            _ => Level::Note,
        }
    }
}
