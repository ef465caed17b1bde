//! The optimizer behind repairs, new palettes and presets: seeded annealing on 8-bit codes.
//!
//! The effort depends on the problem's size alone, so that any machine gives the same colors.

mod anneal;
mod point;
mod problem;
mod state;

use rayon::prelude::*;
use seenby_color::Srgb8;

use anneal::Schedule;
pub(crate) use point::Point;
pub(crate) use problem::{Identity, Link, Node, Problem};
use state::Score;

/// What a search is after, once the floors hold.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// The least total drift.
    Least,
    /// The widest closest pair among the widened links.
    Widest,
    /// The floors cannot all hold: as many as a moderate change can meet.
    Compromise,
}

/// Rounds in which the milder severities that a result fails are added to the search.
const MOST_ROUNDS: usize = 4;

/// The best colors found, and whether they meet every floor. They are no worse than `start`.
pub(crate) fn solve(problem: &Problem, aim: Aim, start: &[Srgb8]) -> (Vec<Srgb8>, bool) {
    let mut active: Vec<usize> = (0..problem.named).collect();
    let (mut colors, mut score) = best_of(&problem.through(&active), aim, start, Schedule::Cold);
    for round in 1..=MOST_ROUNDS {
        let failing = problem.failing_sights(&colors);
        if !score.is_met() || failing.is_empty() {
            break;
        }
        // Neighboring severities fail together, and holding a few of them usually holds the rest.
        let step = if round == MOST_ROUNDS { 1 } else { failing.len().div_ceil(4) };
        active.extend(failing.into_iter().step_by(step));
        let narrowed = problem.through(&active);
        (colors, score) = best_of(&narrowed, aim, &colors, Schedule::Warm);
        if !score.is_met() {
            (colors, score) = best_of(&narrowed, aim, &colors, Schedule::Cold);
        }
    }
    let is_met = score.is_met() && problem.failing_sights(&colors).is_empty();
    (colors, is_met)
}

/// Takes back whatever drift the floors can spare.
pub(crate) fn tighten(problem: &Problem, colors: &[Srgb8]) -> Vec<Srgb8> {
    best_of(problem, Aim::Least, colors, Schedule::Polish).0
}

fn best_of(
    problem: &Problem,
    aim: Aim,
    start: &[Srgb8],
    schedule: Schedule,
) -> (Vec<Srgb8>, Score) {
    let scored = |colors: Vec<Srgb8>| {
        let score = Score::of(problem, aim, &colors);
        (colors, score)
    };
    let (runs, moves) = schedule.effort(problem, aim);
    let found: Vec<_> = (0..runs)
        .into_par_iter()
        .with_max_len(1)
        .map(|seed| scored(anneal::run(problem, aim, start, schedule, moves, seed as u64)))
        .collect();
    let better = |best: (_, Score), next: (_, Score)| if next.1 < best.1 { next } else { best };
    found.into_iter().fold(scored(start.into()), better)
}
