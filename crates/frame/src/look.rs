//! How a thing is drawn, apart from its color and size.

use seenby_color::Srgb8;

use crate::{Frame, Thing, channel_gap};

/// Cells along each side of the grid that is stretched over a thing's bounds.
const GRID: usize = 16;
const CELLS: usize = GRID * GRID;
/// The most pixels read along each side of a cell.
const SAMPLES: i32 = 3;
/// Points around a thing at which its setting is read.
const SETTING: usize = 32;

/// A thing's outline, inner pattern and setting, on a grid that any two can be compared on.
#[derive(Clone, Debug)]
pub struct Look {
    /// How much of each cell is within the outline, holes included.
    outline: [f32; CELLS],
    /// How much of each cell is the thing's own pixels.
    body: [f32; CELLS],
    /// Each cell's brightness, 0 to 255.
    light: [f32; CELLS],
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
            (0..count).map(move |i| ((i / per_cell) as usize, start + (2 * i + 1) * length / (2 * count)))
        };
        let columns: Vec<_> = (positions(bounds.x, bounds.width))
            .map(|(cell, x)| (cell, x, mask.column_ends(x).unwrap_or([1, 0])))
            .collect();
        let share = CELLS as f32 / (columns.len() * positions(bounds.y, bounds.height).len()) as f32;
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
        let setting = std::array::from_fn(|i| {
            let ring = bounds.grown(if i < SETTING / 2 { 2 } else { 3 + bounds.short_side().min(24) / 3 });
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
        Self { outline, body, light, setting, cell }
    }

    /// The share of its bounds that the outline encloses.
    pub fn fullness(&self) -> f32 {
        self.outline.iter().sum::<f32>() / CELLS as f32
    }

    /// How far two outlines coincide, 0 to 1. A circle and a square reach 0.79.
    pub fn outline_match(&self, other: &Self) -> f32 {
        overlap(&self.outline, &other.outline)
    }

    /// The same for the things' own pixels, so that a ring differs from a disc.
    pub fn body_match(&self, other: &Self) -> f32 {
        overlap(&self.body, &other.body)
    }

    /// Whether one outline is the other turned. An exact flip, as of ▲ and ▼, does not count.
    pub fn is_turned(&self, other: &Self) -> bool {
        let flipped = |flip: usize| std::array::from_fn(|cell| other.outline[cell ^ flip]);
        let flips = [GRID - 1, CELLS - GRID, CELLS - 1];
        let same = self.extents().into_iter().zip(other.extents()).all(|(a, b)| (a - b).abs() < 0.045 * a);
        same && flips.into_iter().all(|flip| overlap(&self.outline, &flipped(flip)) < 0.9)
    }

    /// Lengths that turning leaves alone: the spread along each principal axis, the root of the
    /// area, and how far the corners reach.
    fn extents(&self) -> [f32; 4] {
        let area: f32 = self.outline.iter().sum();
        let mean = |value: &dyn Fn(f32, f32) -> f32| {
            let at = |cell: usize| value((cell % GRID) as f32 * self.cell[0], (cell / GRID) as f32 * self.cell[1]);
            (0..CELLS).map(|cell| self.outline[cell] * at(cell)).sum::<f32>() / area
        };
        let (cx, cy) = (mean(&|x, _| x), mean(&|_, y| y));
        let (xx, yy) = (mean(&|x, _| (x - cx).powi(2)), mean(&|_, y| (y - cy).powi(2)));
        let skew = ((xx - yy) / 2.0).hypot(mean(&|x, y| (x - cx) * (y - cy)));
        let reach = mean(&|x, y| ((x - cx).powi(2) + (y - cy).powi(2)).powi(8)).powf(1.0 / 16.0);
        let middle = (xx + yy) / 2.0;
        [(middle + skew).sqrt(), (middle - skew).sqrt(), (area * self.cell[0] * self.cell[1]).sqrt(), reach]
    }

    /// The share of the surroundings that are the same for both, point by point.
    pub fn setting_match(&self, other: &Self) -> f32 {
        let same = self.setting.iter().zip(&other.setting).filter(|pair| match pair {
            (Some(a), Some(b)) => channel_gap(*a, *b) <= 40,
            (a, b) => a == b,
        });
        same.count() as f32 / SETTING as f32
    }

    /// Compares what is drawn inside two things, allowing for one being lighter or glossier.
    pub fn pattern(&self, other: &Self) -> Pattern {
        let inside = |cell: usize| self.outline[cell].min(other.outline[cell]) > 0.99;
        // The rim is left out: it blends with the ground, and with any error in the bounds.
        let cells: Vec<usize> = (GRID..CELLS - GRID)
            .filter(|cell| (1..GRID - 1).contains(&(cell % GRID)))
            .filter(|&cell| cross(cell).into_iter().all(inside))
            .collect();
        if cells.len() < 12 {
            return Pattern { mismatch: 0.0, correlation: 0.0, detail: 0.0 };
        }
        let count = cells.len() as f32;
        let mean_of = |value: &dyn Fn(usize) -> f32| cells.iter().map(|c| value(*c)).sum::<f32>() / count;
        let lights = [&self.light, &other.light];
        let means = lights.map(|light| mean_of(&|cell| light[cell]));
        let centered = |side: usize, cell: usize| lights[side][cell] - means[side];
        let spreads = [0, 1].map(|side| mean_of(&|cell| centered(side, cell).powi(2)).sqrt().max(0.5));
        let gain = (spreads[1] / spreads[0]).clamp(0.5, 2.0).sqrt();
        let scaled = |side: usize, cell: usize| centered(side, cell) * [gain, 1.0 / gain][side];
        // A cell matches anything within half a cell of it, since bounds are only good to a pixel.
        let excess = |side: usize, cell: usize| {
            let (ours, theirs) = (scaled(side, cell), scaled(1 - side, cell));
            let halfway = cross(cell).map(|near| (theirs + scaled(1 - side, near)) / 2.0);
            let (low, high) = halfway.iter().fold((theirs, theirs), |(l, h), v| (v.min(l), v.max(h)));
            (ours - high).max(low - ours).max(0.0)
        };
        Pattern {
            mismatch: mean_of(&|cell| excess(0, cell).max(excess(1, cell)).powi(2)).sqrt(),
            correlation: mean_of(&|cell| centered(0, cell) * centered(1, cell)) / (spreads[0] * spreads[1]),
            detail: spreads[0].min(spreads[1]),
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

fn cross(cell: usize) -> [usize; 5] {
    [cell, cell - 1, cell + 1, cell - GRID, cell + GRID]
}

fn overlap(a: &[f32; CELLS], b: &[f32; CELLS]) -> f32 {
    // Sixteen running sums, which the compiler turns into vector additions.
    let (mut both, mut either) = ([0.0; GRID], [0.0; GRID]);
    for (a, b) in a.as_chunks::<GRID>().0.iter().zip(b.as_chunks::<GRID>().0) {
        for i in 0..GRID {
            both[i] += if a[i] < b[i] { a[i] } else { b[i] };
            either[i] += if a[i] < b[i] { b[i] } else { a[i] };
        }
    }
    both.iter().sum::<f32>() / either.iter().sum::<f32>().max(1e-6)
}
