//! The optimizer behind repairs, new palettes and presets: seeded annealing on 8-bit codes.
//!
//! The effort depends on the problem's size alone, so that any machine gives the same colors.

mod anneal;
mod point;
mod problem;
mod state;

use std::cmp::Ordering;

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
    /// See [`compromise`].
    Compromise,
}

type Found = (Vec<Srgb8>, Score);

/// Rounds in which the milder severities that a result fails are added to the search.
const MOST_ROUNDS: usize = 4;

/// The best colors found, and whether they meet every floor. They are no worse than `start`.
pub(crate) fn solve(problem: &Problem, aim: Aim, start: &[Srgb8]) -> (Vec<Srgb8>, bool) {
    let mut active: Vec<usize> = (0..problem.named).collect();
    let (mut colors, mut is_met) =
        escalate(&problem.through(&active), aim, start, &[Schedule::Cold, Schedule::Patient]);
    for round in 1..=MOST_ROUNDS {
        let failing = problem.failing_sights(&colors);
        if !is_met || failing.is_empty() {
            break;
        }
        // Neighboring severities fail together, and holding a few of them usually holds the rest.
        let step = if round == MOST_ROUNDS { 1 } else { failing.len().div_ceil(4) };
        active.extend(failing.into_iter().step_by(step));
        let schedules = [Schedule::Warm, Schedule::Cold, Schedule::Patient];
        (colors, is_met) = escalate(&problem.through(&active), aim, &colors, &schedules);
    }
    let is_met = is_met && problem.failing_sights(&colors).is_empty();
    (colors, is_met)
}

/// The first colors that a search finds, whether or not they meet every floor.
pub(crate) fn sketch(problem: &Problem, aim: Aim) -> Vec<Srgb8> {
    best_of(problem, aim, &problem.homes(), Schedule::Cold).0
}

/// As many floors as a moderate change can meet.
pub(crate) fn compromise(problem: &Problem, near_miss: &[Srgb8]) -> Vec<Srgb8> {
    let named = problem.through(&(0..problem.named).collect::<Vec<_>>());
    let found = best_of(&named, Aim::Compromise, &problem.homes(), Schedule::Cold).0;
    let score = |colors| Score::of(problem, Aim::Compromise, colors);
    if score(near_miss) < score(&found) { near_miss.into() } else { found }
}

/// Tries each schedule until the floors hold, or are so far off that trying harder is no use.
fn escalate(
    problem: &Problem,
    aim: Aim,
    start: &[Srgb8],
    schedules: &[Schedule],
) -> (Vec<Srgb8>, bool) {
    let mut best = (start.to_vec(), Score::of(problem, aim, start));
    for &schedule in schedules {
        if schedule == Schedule::Patient && !best.1.is_near_miss() {
            break;
        }
        best = best_of(problem, aim, &best.0, schedule);
        if best.1.is_met() {
            break;
        }
    }
    (best.0, best.1.is_met())
}

/// Takes back whatever drift the floors can spare.
pub(crate) fn tighten(problem: &Problem, colors: &[Srgb8]) -> Vec<Srgb8> {
    best_of(problem, Aim::Least, colors, Schedule::Polish).0
}

fn best_of(problem: &Problem, aim: Aim, start: &[Srgb8], schedule: Schedule) -> Found {
    let mut runs = schedule.effort(problem, aim).0;
    if aim == Aim::Least && schedule == Schedule::Cold {
        // With few pairs to mend there are few ways to do it, and more runs would only repeat them.
        runs = runs.min(2 * Score::broken_links(problem, start).max(1));
    }
    let scored = |colors: Vec<Srgb8>| {
        let score = Score::of(problem, aim, &colors);
        (colors, score)
    };
    let best_first = |a: &Found, b: &Found| a.1.partial_cmp(&b.1).unwrap_or(Ordering::Equal);
    let run = |start: &[Srgb8], schedule, seed: usize| {
        scored(anneal::run(problem, aim, start, schedule, seed as u64))
    };
    let mut found = vec![scored(start.into())];
    found.par_extend(
        (0..runs).into_par_iter().with_max_len(1).map(|seed| run(start, schedule, seed)),
    );
    // Runs that are this short only find a basin. The best few then look for its bottom.
    let finalists = if aim == Aim::Widest && schedule == Schedule::Cold {
        [runs / 8 + 1, runs / 32]
    } else {
        [0, 0]
    };
    for (round, pairs) in (1..).zip(finalists) {
        found.sort_by(best_first);
        let again = found
            .par_iter()
            .take(2 * pairs)
            .enumerate()
            .map(|(rank, from)| run(&from.0, Schedule::Warm, round * 1000 + rank));
        found.extend(again.collect::<Vec<_>>());
    }
    found.sort_by(best_first);
    found.swap_remove(0)
}
