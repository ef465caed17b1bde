//! Shapes that repeat what a color says, as lines for an adapter to draw. Lengths are in the
//! game's own units, and the defaults suit units of about a pixel.

use std::f32::consts::TAU;

use crate::Kit;

/// What comes before a row whose value has changed.
pub const CHANGED_ROW: &str = "▸ ";

/// How wide a cue's lines are.
pub const STROKE: f32 = 2.5;

const CIRCLE_STEPS: usize = 48;
const TOOTH: f32 = 6.0;
const DASH: f32 = 10.0;
const GAP: f32 = 8.0;
/// Bounds the work that a vast shape can cause.
const MOST_DASHES: usize = 2000;

/// A shape around, or starting at, the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A hollow ring around a hostile shot of this width.
    HostileRing(f32),
    /// Teeth just outside a hazard of this radius.
    HazardTeeth(f32),
    /// A line along +x, dashed until it fires. Without cues it is always solid.
    Telegraph {
        /// How far it reaches.
        length: f32,
        /// Whether it hurts now.
        is_firing: bool,
    },
    /// A ring of this radius with every other segment left out. Without cues it is whole.
    DashedAura(f32),
    /// Ticks at 30% and 60% of a bar whose bottom left corner is the origin.
    HealthNotches {
        /// The full bar's width.
        width: f32,
        /// Its height.
        height: f32,
    },
    /// A ring of this radius around a subject, in high contrast mode.
    Outline(f32),
}

/// Points joined by straight strokes.
pub type Line = Vec<[f32; 2]>;

impl Kit {
    /// What to draw for a cue, at this player's options. There may be nothing.
    pub fn cue_lines(&self, cue: Cue) -> Vec<Line> {
        cue.lines(self.shows_cues(), self.options.high_contrast)
    }
}

impl Cue {
    /// For languages that pass a cue as numbers: 0 a hostile ring, 1 teeth, 2 a telegraph, 3 one that
    /// is firing, 4 an aura, 5 notches and 6 an outline. Only notches have a `height`.
    pub fn numbered(number: u32, size: f32, height: f32) -> Option<Self> {
        Some(match number {
            0 => Self::HostileRing(size),
            1 => Self::HazardTeeth(size),
            2 | 3 => Self::Telegraph { length: size, is_firing: number == 3 },
            4 => Self::DashedAura(size),
            5 => Self::HealthNotches { width: size, height },
            6 => Self::Outline(size),
            _ => return None,
        })
    }

    /// What to draw. There may be nothing.
    pub fn lines(self, shows_cues: bool, high_contrast: bool) -> Vec<Line> {
        match self {
            Self::Outline(radius) if high_contrast => vec![arc(radius, 0, CIRCLE_STEPS)],
            Self::Telegraph { length, is_firing } if is_firing || !shows_cues => {
                vec![vec![[0.0; 2], [length, 0.0]]]
            }
            Self::DashedAura(radius) if !shows_cues => vec![arc(radius, 0, CIRCLE_STEPS)],
            Self::Outline(_) => Vec::new(),
            _ if !shows_cues => Vec::new(),
            Self::HostileRing(width) => vec![arc(1.6 * width, 0, CIRCLE_STEPS)],
            Self::HazardTeeth(radius) => {
                let teeth = ((radius / 3.0) as usize).clamp(16, 32);
                let point = |at: usize| on_circle(radius + TOOTH * (at % 2) as f32, at, 2 * teeth);
                vec![(0..=2 * teeth).map(point).collect()]
            }
            Self::Telegraph { length, .. } => {
                let starts = (0..MOST_DASHES)
                    .map(|dash| dash as f32 * (DASH + GAP))
                    .take_while(|start| *start < length);
                starts.map(|start| vec![[start, 0.0], [(start + DASH).min(length), 0.0]]).collect()
            }
            Self::DashedAura(radius) => {
                (0..8).map(|dash| arc(radius, dash * CIRCLE_STEPS / 8, CIRCLE_STEPS / 16)).collect()
            }
            Self::HealthNotches { width, height } => {
                [0.3, 0.6].map(|share| vec![[share * width, 0.0], [share * width, height]]).into()
            }
        }
    }
}

/// The corners of triangles that draw `lines` at this width, three by three.
pub fn triangles(lines: &[Line], width: f32) -> Vec<[f32; 2]> {
    let strokes = lines.iter().flat_map(|line| line.array_windows());
    strokes
        .flat_map(|&[from, to]| {
            let (x, y) = (to[0] - from[0], to[1] - from[1]);
            let reach = width / 2.0 / x.hypot(y).max(f32::EPSILON);
            [(from, -reach), (to, -reach), (to, reach), (from, -reach), (to, reach), (from, reach)]
                .map(|(end, side)| [end[0] - y * side, end[1] + x * side])
        })
        .collect()
}

fn arc(radius: f32, from: usize, steps: usize) -> Line {
    (from..=from + steps).map(|step| on_circle(radius, step, CIRCLE_STEPS)).collect()
}

fn on_circle(radius: f32, step: usize, steps: usize) -> [f32; 2] {
    let (sin, cos) = (TAU * step as f32 / steps as f32).sin_cos();
    [radius * cos, radius * sin]
}
