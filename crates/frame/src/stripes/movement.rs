//! Follows the phase of stripes along one line, from frame to frame.

use std::{
    collections::VecDeque,
    f32::consts::{PI, TAU},
};

use super::scan::Run;
use crate::Frame;

const PAIRS: usize = 4;
const POINTS_A_PAIR: usize = 16;
/// Seconds of movement that are weighed.
const MEMORY: f64 = 2.0;
/// Stripes have moved once they have gone this far, in radians: an eighth of a pair.
const MOVED: f32 = TAU / 8.0;

/// What stripes do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Nothing.
    Still,
    /// They flow one way.
    Drifting,
    /// They oscillate, flash or reverse.
    Changing,
}

pub(super) struct Probe {
    run: Run,
    /// The time, strength and phase in each recent frame.
    waves: VecDeque<(f64, f32, f32)>,
}

impl Probe {
    pub fn new(run: Run) -> Self {
        Self { run, waves: VecDeque::new() }
    }

    pub fn follow(&mut self, seconds: f64, frame: &Frame) -> Movement {
        let mut sum = [0.0f32; 2];
        for pairs in (0..PAIRS * POINTS_A_PAIR).map(|point| point as f32 / POINTS_A_PAIR as f32) {
            let [x, y] =
                [0, 1].map(|axis| (self.run.start[axis] + pairs * self.run.period[axis]) as i32);
            let light = frame.color(x, y).map_or(0.0, |color| color.linear().luminance() as f32);
            let (sin, cos) = (TAU * pairs).sin_cos();
            sum = [sum[0] + light * cos, sum[1] + light * sin];
        }
        while self.waves.pop_front_if(|wave| seconds - wave.0 > MEMORY).is_some() {}
        self.waves.push_back((seconds, sum[0].hypot(sum[1]), sum[1].atan2(sum[0])));

        let (mut phase, mut range, mut travel, mut jumps) = (0.0f32, [0.0f32; 2], [0.0f32; 2], 0);
        for (before, after) in self.waves.iter().zip(self.waves.iter().skip(1)) {
            let step = (after.2 - before.2 + PI).rem_euclid(TAU) - PI;
            jumps += u32::from(
                step.abs() > 0.8 * PI || before.1.min(after.1) < 0.4 * before.1.max(after.1),
            );
            phase += step;
            range = [range[0].min(phase), range[1].max(phase)];
            travel = [travel[0].max(phase - range[0]), travel[1].max(range[1] - phase)];
        }
        let strengths = || self.waves.iter().map(|wave| wave.1);
        let fades = strengths().fold(f32::MAX, f32::min) < 0.2 * strengths().fold(0.0, f32::max);
        match travel.map(|way| way > MOVED) {
            _ if jumps > 1 || fades => Movement::Changing,
            [true, true] => Movement::Changing,
            [false, false] => Movement::Still,
            _ => Movement::Drifting,
        }
    }
}
