//! One run of the annealer.

use fastrand::Rng;
use seenby_color::{Metric, Srgb8};

use super::{
    Aim, Problem,
    state::{Prices, State},
};
use crate::nearest::neighbors;

const STAGES: usize = 100;
/// Colors times passes, in the greedy descent that ends a run.
const MOST_SETTLED: usize = 500;

/// How far a run strays from where it starts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Schedule {
    /// Far enough to rearrange the colors.
    Cold,
    /// The same, and much more slowly.
    Patient,
    /// Far enough to meet a few more floors.
    Warm,
    /// By a few codes.
    Polish,
}

impl Schedule {
    /// How many runs to make, and of how many moves.
    pub fn effort(self, problem: &Problem, aim: Aim) -> (usize, usize) {
        let movable = problem.nodes.iter().filter(|node| !node.is_locked()).count();
        let per_color = match (self, aim) {
            (Self::Cold, Aim::Widest) if problem.drift_budget.is_none() => 4000,
            (Self::Cold, Aim::Widest) | (Self::Warm, _) => 2000,
            (Self::Cold, _) => 2500,
            (Self::Patient, _) => 25_000,
            (Self::Polish, _) => 1000,
        };
        let slowness = if problem.metric == Metric::Ciede2000 { 2 } else { 1 };
        let per_move = slowness * problem.sights.len() * (problem.nodes.len() + 8);
        let moves = (per_color * movable).min(400_000_000 / per_move);
        // Floors and limits make the widest packing a narrow basin, which few runs fall into.
        let wanted = match (self, aim) {
            (Self::Cold, Aim::Widest) if problem.drift_budget.is_some() => 170_000_000,
            (Self::Cold, _) => 32_000_000,
            _ => 10_000_000,
        };
        let pairs = (wanted / (2 * moves * per_move).max(1))
            .clamp(1, if problem.drift_budget.is_some() { 3 } else { 1 } * movable.max(1));
        (2 * pairs, moves)
    }

    /// The first and last temperature, in units of distance.
    fn temperatures(self, aim: Aim) -> [f64; 2] {
        match (aim, self) {
            (Aim::Widest, Self::Warm) => [0.04, 0.002],
            (Aim::Widest, _) => [0.3, 0.008],
            (Aim::Least, Self::Warm) => [0.3, 0.01],
            (Aim::Least, Self::Polish) => [0.05, 0.01],
            (Aim::Least, _) => [1.5, 0.01],
            (Aim::Compromise, _) => [4.0, 0.03],
        }
    }
}

pub(super) fn run(
    problem: &Problem,
    aim: Aim,
    start: &[Srgb8],
    schedule: Schedule,
    seed: u64,
) -> Vec<Srgb8> {
    let mut rng = Rng::with_seed(seed);
    let mut state = State::new(problem, start, Prices::hard(aim));
    let movable: Vec<usize> =
        (0..start.len()).filter(|node| !problem.nodes[*node].is_locked()).collect();
    let ([hottest, coldest], moves) = (schedule.temperatures(aim), schedule.effort(problem, aim).1);
    let mut reach = if matches!(schedule, Schedule::Cold | Schedule::Patient) { 40.0 } else { 6.0 };
    let mut prices = Prices::hard(aim);

    for stage in 0..STAGES {
        let temperature = hottest * (coldest / hottest).powf(stage as f64 / (STAGES - 1) as f64);
        prices.stiffness = if aim == Aim::Widest { 0.1 } else { 0.5 } / temperature;
        if aim == Aim::Widest {
            let softness = 14.0 * temperature * movable.len() as f64;
            prices.width = width_with_overlap(problem.widths(&state.points).collect(), softness);
            prices.squeeze = 0.5 / softness;
        }
        state.reprice(prices);
        let (mut steps, mut taken) = (1.0, 0.0);
        for _ in 0..moves / STAGES {
            let node = movable[rng.usize(..movable.len())];
            if state.is_at_rest(node) {
                continue;
            }
            let (allowance, own) = (-temperature * (1.0 - rng.f64()).ln(), &problem.nodes[node]);
            let leap = match rng.u8(..32) {
                0..=3 if own.weight == 0.0 || aim == Aim::Widest && rng.bool() => {
                    Some(step(Srgb8([128; 3]), 200.0, &mut rng))
                }
                0 => Some(own.home.color),
                1 | 2 => Some(step(own.home.color, 60.0, &mut rng)),
                3 => {
                    state.try_swap(node, movable[rng.usize(..movable.len())], allowance);
                    continue;
                }
                _ => None,
            };
            let color = leap.unwrap_or_else(|| {
                step(state.colors[node], 1.0 + 2.0 * reach * rng.f64(), &mut rng)
            });
            let has_moved = state.try_move(node, color, allowance).is_some();
            if leap.is_none() {
                (steps, taken) = (steps + 1.0, taken + f64::from(u8::from(has_moved)));
            }
        }
        // Aims for about a quarter of the steps being taken.
        reach = (reach * (0.75 + taken / steps)).clamp(0.7, 100.0);
    }
    state.reprice(Prices { stiffness: Prices::hard(aim).stiffness, ..prices });
    settle(problem, &mut state, &movable);
    state.colors
}

/// A color up to `reach` codes away on each channel. Clamping favors the gamut's faces, where
/// the best colors often are.
fn step(Srgb8(from): Srgb8, reach: f64, rng: &mut Rng) -> Srgb8 {
    Srgb8(from.map(|code| (f64::from(code) + 0.5 + reach * (2.0 * rng.f64() - 1.0)) as u8))
}

/// The width that the closest `distances` fall short of by `overlap` between them: a minimum
/// that feels the next few too.
fn width_with_overlap(mut distances: Vec<f64>, overlap: f64) -> f64 {
    distances.sort_by(f64::total_cmp);
    let (mut sum, mut width) = (overlap, f64::MAX);
    for (count, distance) in (1u32..).zip(distances) {
        if distance >= width {
            break;
        }
        sum += distance;
        width = sum / f64::from(count);
    }
    width
}

fn settle(problem: &Problem, state: &mut State, movable: &[usize]) {
    for _ in 0..(MOST_SETTLED / movable.len().max(1)).max(2) {
        let mut has_moved = false;
        for &node in movable {
            if !state.is_at_rest(node) {
                let here = state.colors[node];
                let nearby = neighbors(here, 1).chain(neighbors(here, 2));
                for color in nearby.chain([problem.nodes[node].home.color]) {
                    has_moved |= state.try_move(node, color, -1e-9).is_some();
                }
            }
        }
        if !has_moved {
            break;
        }
    }
}
