//! How a thing is drawn, apart from its color and size.

use std::array::from_fn;

use seenby_color::Srgb8;

use crate::{Frame, Thing, channel_gap};

/// Cells along each side of the grid that is stretched over a thing's bounds.
const GRID: usize = 16;
const CELLS: usize = GRID * GRID;
/// The most pixels read along each side of a cell.
const SAMPLES: i32 = 3;
/// Points around a thing at which its setting is read.
const SETTING: usize = 32;

type Grid = [f32; CELLS];

/// A thing's outline, inner pattern and setting, on a grid that any two can be compared on.
#[derive(Clone, Debug)]
pub struct Look {
    /// How much of each cell is within the outline, holes included.
    outline: Grid,
    /// How much of each cell is the thing's own pixels.
    body: Grid,
    /// Each cell's brightness, 0 to 255.
    light: Grid,
    /// The range of brightness within half a cell, since bounds are only good to a pixel.
    darkest: Grid,
    lightest: Grid,
    /// 1 for each cell that is within the outline with all its neighbors, else 0.
    interior: Grid,
    setting: [Option<Srgb8>; SETTING],
    /// A cell's width and height in pixels.
    cell: [f32; 2],
}

impl Look {
    /// Reads the look of a thing from the frame that it was found in.
    pub fn of(frame: &Frame, thing: &Thing) -> Self {
        let (mask, bounds) = (&thing.mask, thing.bounds());
        let positions = |start: i32, length: i32| {
            let per_cell = (length / GRID as i32 + 1).min(SAMPLES);
            let count = per_cell * GRID as i32;
            (0..count)
                .map(move |i| ((i / per_cell) as usize, start + (2 * i + 1) * length / (2 * count)))
        };
        let columns: Vec<_> = (positions(bounds.x, bounds.width))
            .map(|(cell, x)| (cell, x, mask.column_ends(x).unwrap_or([1, 0])))
            .collect();
        let share =
            CELLS as f32 / (columns.len() * positions(bounds.y, bounds.height).len()) as f32;
        let (mut outline, mut body, mut light) = ([0.0; CELLS], [0.0; CELLS], [0.0; CELLS]);
        for (row, y) in positions(bounds.y, bounds.height) {
            let [left, right] = mask.row_ends(y).unwrap_or([1, 0]);
            for &(column, x, [top, bottom]) in &columns {
                let cell = row * GRID + column;
                let within = (left..=right).contains(&x) && (top..=bottom).contains(&y);
                outline[cell] += share * f32::from(within);
                body[cell] += share * f32::from(mask.contains(x, y));
                let [r, g, b] = frame.color(x, y).unwrap_or_default().0.map(f32::from);
                light[cell] += share * (0.3 * r + 0.55 * g + 0.15 * b);
            }
        }
        let setting = from_fn(|i| {
            let ring =
                bounds.grown(if i < SETTING / 2 { 2 } else { 3 + bounds.short_side().min(24) / 3 });
            let (right, bottom) = (ring.right() - 1, ring.bottom() - 1);
            let (dx, dy) = (ring.width * (i % 4) as i32 / 4, ring.height * (i % 4) as i32 / 4);
            match i / 4 % 4 {
                0 => frame.color(ring.x + dx, ring.y),
                1 => frame.color(right, ring.y + dy),
                2 => frame.color(right - dx, bottom),
                _ => frame.color(ring.x, bottom - dy),
            }
        });
        let cell = [bounds.width, bounds.height].map(|side| side as f32 / GRID as f32);
        let (mut darkest, mut lightest, mut interior) = (light, light, [0.0; CELLS]);
        for at in (1..GRID - 1).flat_map(|row| row * GRID + 1..(row + 1) * GRID - 1) {
            let mut is_inside = outline[at] > 0.99;
            for near in [at - 1, at + 1, at - GRID, at + GRID] {
                let halfway = (light[at] + light[near]) / 2.0;
                (darkest[at], lightest[at]) =
                    (-larger(-darkest[at], -halfway), larger(lightest[at], halfway));
                is_inside &= outline[near] > 0.99;
            }
            interior[at] = f32::from(is_inside);
        }
        Self { outline, body, light, darkest, lightest, interior, setting, cell }
    }

    /// The share of its bounds that the outline encloses.
    pub(crate) fn fullness(&self) -> f32 {
        self.outline.iter().sum::<f32>() / CELLS as f32
    }

    /// How far two outlines coincide, 0 to 1. A circle and a square reach 0.79.
    pub(crate) fn outline_match(&self, other: &Self) -> f32 {
        overlap(&self.outline, &other.outline)
    }

    /// The same for the things' own pixels, so that a ring differs from a disc.
    pub(crate) fn body_match(&self, other: &Self) -> f32 {
        overlap(&self.body, &other.body)
    }

    /// Whether one outline is the other turned. An exact flip, as of ▲ and ▼, does not count.
    pub(crate) fn is_turned(&self, other: &Self) -> bool {
        let flipped = |flip: usize| from_fn(|cell| other.outline[cell ^ flip]);
        let flips = [GRID - 1, CELLS - GRID, CELLS - 1];
        let same =
            self.extents().into_iter().zip(other.extents()).all(|(a, b)| (a - b).abs() < 0.045 * a);
        same && flips.into_iter().all(|flip| overlap(&self.outline, &flipped(flip)) < 0.9)
    }

    /// Lengths that turning leaves alone: the spread along each principal axis, the root of the
    /// area, and how far the corners reach.
    fn extents(&self) -> [f32; 4] {
        let area: f32 = self.outline.iter().sum();
        let moment = |across: i32, down: i32, [cx, cy]: [f32; 2]| {
            let columns: [f32; GRID] = from_fn(|i| (i as f32 * self.cell[0] - cx).powi(across));
            let rows: [f32; GRID] = from_fn(|i| (i as f32 * self.cell[1] - cy).powi(down));
            total(|cell| self.outline[cell] * columns[cell % GRID] * rows[cell / GRID]) / area
        };
        let center @ [cx, cy] = [moment(1, 0, [0.0; 2]), moment(0, 1, [0.0; 2])];
        let (xx, yy) = (moment(2, 0, center), moment(0, 2, center));
        let skew = ((xx - yy) / 2.0).hypot(moment(1, 1, center));
        // In units of the thing's size, since the sixteenth power of a length can overflow.
        let size = self.cell[0].max(self.cell[1]);
        let reach = total(|cell| {
            let (x, y) = (
                (cell % GRID) as f32 * self.cell[0] - cx,
                (cell / GRID) as f32 * self.cell[1] - cy,
            );
            self.outline[cell] * ((x * x + y * y) / (size * size)).powi(8)
        });
        let reach = size * (reach / area).powf(1.0 / 16.0);
        let middle = (xx + yy) / 2.0;
        [
            (middle + skew).sqrt(),
            (middle - skew).sqrt(),
            (area * self.cell[0] * self.cell[1]).sqrt(),
            reach,
        ]
    }

    /// The share of the surroundings that are the same for both, point by point.
    pub(crate) fn setting_match(&self, other: &Self) -> f32 {
        let same = self.setting.iter().zip(&other.setting).filter(|pair| match pair {
            (Some(a), Some(b)) => channel_gap(*a, *b) <= 40,
            (a, b) => a == b,
        });
        same.count() as f32 / SETTING as f32
    }

    /// Compares what is drawn inside two things, allowing for one being lighter or glossier.
    pub fn pattern(&self, other: &Self) -> Pattern {
        // The rim is left out: it blends with the ground, and with any error in the bounds.
        let inside: Grid = from_fn(|cell| self.interior[cell] * other.interior[cell]);
        let count = total(|cell| inside[cell]);
        if count < 12.0 {
            return Pattern { mismatch: 0.0, correlation: 0.0, detail: 0.0 };
        }
        let [a, b] = [self, other];
        let [mean_a, mean_b] =
            [a, b].map(|look| total(|cell| inside[cell] * look.light[cell]) / count);
        let [spread_a, spread_b] = [(a, mean_a), (b, mean_b)].map(|(look, mean)| {
            (total(|cell| inside[cell] * (look.light[cell] - mean).powi(2)) / count).sqrt().max(0.5)
        });
        let gain = (spread_b / spread_a).clamp(0.5, 2.0).sqrt();
        let scaled_a = |light: f32| (light - mean_a) * gain;
        let scaled_b = |light: f32| (light - mean_b) * (1.0 / gain);
        let excess = |cell: usize| {
            let (ours, theirs) = (scaled_a(a.light[cell]), scaled_b(b.light[cell]));
            let ours_beyond =
                larger(ours - scaled_b(b.lightest[cell]), scaled_b(b.darkest[cell]) - ours);
            let theirs_beyond =
                larger(theirs - scaled_a(a.lightest[cell]), scaled_a(a.darkest[cell]) - theirs);
            larger(larger(ours_beyond, theirs_beyond), 0.0)
        };
        let together =
            total(|cell| inside[cell] * (a.light[cell] - mean_a) * (b.light[cell] - mean_b));
        Pattern {
            mismatch: (total(|cell| inside[cell] * excess(cell).powi(2)) / count).sqrt(),
            correlation: together / (count * spread_a * spread_b),
            detail: spread_a.min(spread_b),
        }
    }
}

/// How the insides of two things compare.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The brightness that one has and the other lacks, in codes (root mean square).
    pub mismatch: f32,
    /// -1 to 1. It means little unless there is `detail`.
    pub correlation: f32,
    /// The standard deviation of brightness in the plainer one, in codes.
    pub detail: f32,
}

fn overlap(a: &Grid, b: &Grid) -> f32 {
    let either = total(|cell| larger(a[cell], b[cell]));
    (total(|cell| a[cell] + b[cell]) - either) / either.max(1e-6)
}

/// Keeps a running sum for each column, which the compiler turns into vector additions.
#[inline(always)]
fn total(value: impl Fn(usize) -> f32) -> f32 {
    let mut sums = [0.0; GRID];
    for row in 0..GRID {
        for (column, sum) in sums.iter_mut().enumerate() {
            *sum += value(row * GRID + column);
        }
    }
    sums.iter().sum()
}

/// `f32::max` without its care for NaN, which takes three times the instructions.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}
