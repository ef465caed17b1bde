//! Looks along a frame's rows and columns for evenly spaced edges that go on sideways.

use seenby_color::Photometer;

use crate::{
    Frame, Map,
    flash::{CHANGE, DARK},
};

/// The frame is averaged down to about this many lines. Finer stripes blur to gray at a desk.
const LINES: u32 = 540;
/// Every fourth row and column is read.
const STEP: usize = 4;
/// Six pairs of stripes have this many edges.
const FEWEST_EDGES: usize = 11;

/// A stretch of stripes along one row or column, in the frame's pixels.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: [f32; 2],
    /// One pair of stripes further.
    pub period: [f32; 2],
}

struct Light {
    size: [usize; 2],
    values: Vec<i16>,
}

#[derive(Clone, Copy)]
struct Edge {
    at: usize,
    /// From the valley or peak before it to the one after.
    contrast: i16,
}

/// Where stripes are, and their longest run.
pub(super) fn find(frame: &Frame) -> Option<(Map, Run)> {
    let shrink = (frame.width().min(frame.height()) / LINES).max(1) as usize;
    let light = Light::of(frame, shrink);
    let [columns, rows] = light.size.map(|length| length.div_ceil(STEP));
    let (mut cells, mut longest, mut edges) = (vec![0u8; columns * rows], None, Vec::new());
    for axis in 0..2 {
        for line in (0..light.size[1 - axis]).step_by(STEP) {
            let point = |along: usize| if axis == 0 { [along, line] } else { [line, along] };
            find_edges((0..light.size[axis]).map(|along| light.at(point(along))), &mut edges);
            for run in even_runs(&edges).filter(|run| light.are_long(run, axis, point)) {
                let (first, last) = (run[0].at, run[run.len() - 1].at);
                let band = (last - first) / (run.len() - 1);
                for [x, y] in
                    (first.saturating_sub(band)..(last + band).min(light.size[axis])).map(point)
                {
                    cells[y / STEP * columns + x / STEP] = 255;
                }
                if longest.is_none_or(|(length, _)| last - first > length) {
                    let period = 2.0 * (shrink * (last - first)) as f32 / (run.len() - 1) as f32;
                    let start = point(first).map(|at| (at * shrink) as f32);
                    longest = Some((
                        last - first,
                        Run { start, period: [0, 1].map(|way| f32::from(way == axis) * period) },
                    ));
                }
            }
        }
    }
    let share = cells.iter().filter(|cell| **cell > 0).count() as f64 / cells.len() as f64;
    Some((Map { columns, cells, share }, longest?.1))
}

/// A row's transitions, by the same rule as a pixel's in time.
fn find_edges(row: impl Iterator<Item = i16>, edges: &mut Vec<Edge>) {
    edges.clear();
    let (mut valley, mut peak, mut is_up) = (i16::MAX, 0, None);
    for (at, light) in row.enumerate() {
        (valley, peak) = (valley.min(light), peak.max(light));
        let rises = light - valley >= CHANGE && valley < DARK && is_up != Some(true);
        let falls = peak - light >= CHANGE && light < DARK && is_up != Some(false);
        if rises || falls {
            edges.push(Edge { at, contrast: 0 });
            is_up = Some(rises);
            *(if rises { &mut peak } else { &mut valley }) = light;
        }
        if let Some(edge) = edges.last_mut() {
            edge.contrast = edge.contrast.max(peak - valley);
        }
    }
}

/// Runs in which each pair is about as wide as the last, and no stripe is a mere line.
fn even_runs(edges: &[Edge]) -> impl Iterator<Item = &[Edge]> {
    let is_even = |[a, b, c, d]: &[Edge; 4]| {
        let (pair, next, stripe) = (c.at - a.at, d.at - b.at, c.at - b.at);
        10 * pair.abs_diff(next) <= 3 * pair + 10 && 5 * stripe >= pair && 5 * stripe <= 4 * pair
    };
    let (mut fours, mut start) = (edges.array_windows().map(is_even), 0);
    std::iter::from_fn(move || {
        (start + FEWEST_EDGES <= edges.len()).then(|| {
            let even = fours.by_ref().take_while(|is_even| *is_even).count();
            start += even + 1;
            &edges[start - even - 1..start + 2]
        })
    })
    .filter(|run| run.len() >= FEWEST_EDGES)
}

impl Light {
    fn of(frame: &Frame, shrink: usize) -> Self {
        let size = [frame.width(), frame.height()].map(|length| length as usize / shrink);
        let (mut meter, mut values) = (Photometer::new(frame.width() as usize), Vec::new());
        let row_bytes = frame.width() as usize * frame.layout().bytes();
        let mut sums = vec![0i32; size[0] * shrink];
        for band in frame.pixels().chunks_exact(row_bytes * shrink) {
            sums.fill(0);
            for row in band.chunks(row_bytes) {
                meter.measure(row, frame.layout());
                sums.iter_mut()
                    .zip(meter.luminance())
                    .for_each(|(sum, light)| *sum += i32::from(*light));
            }
            let share = 1.0 / shrink.pow(2) as f32;
            values.extend(
                sums.chunks(shrink).map(|sums| (sums.iter().sum::<i32>() as f32 * share) as i16),
            );
        }
        Self { size, values }
    }

    fn at(&self, [x, y]: [usize; 2]) -> i16 {
        self.values[y * self.size[0] + x]
    }

    fn near(&self, point: [usize; 2], offset: [f32; 2]) -> f32 {
        let moved = |axis: usize| {
            ((point[axis] as f32 + offset[axis]).round() as usize).min(self.size[axis] - 1)
        };
        self.at([moved(0), moved(1)]).into()
    }

    /// Whether most stripes of a run keep their shade sideways, as checks, tiles and letters do not.
    fn are_long(&self, run: &[Edge], axis: usize, point: impl Fn(usize) -> [usize; 2]) -> bool {
        let is_long = |[edge, next, after]: &&[Edge; 3]| {
            let slope = |[x, y]: [f32; 2]| -> f32 {
                let across = |side: f32| {
                    self.near(point(edge.at), [x + side * y, y + side * x])
                        - self.near(point(edge.at), [side * y - x, side * x - y])
                };
                across(-1.0) + 2.0 * across(0.0) + across(1.0)
            };
            let mut normal = [slope([1.0, 0.0]), slope([0.0, 1.0])];
            // A stripe one pixel wide has the same on both sides.
            normal[axis] += f32::from(normal == [0.0; 2]);
            let normal = normal.map(|part| part / normal[0].hypot(normal[1]));
            let width = ((after.at - edge.at) as f32 * normal[axis].abs()).max(6.0);
            let middle = point((edge.at + next.at - 1).div_ceil(2));
            let is_alike = |way: f32| {
                let beside = self.near(middle, [-normal[1] * way * width, normal[0] * way * width]);
                (beside - f32::from(self.at(middle))).abs() < 0.4 * f32::from(edge.contrast)
            };
            // Near a stripe's end it goes on to one side only.
            [-1.0, 1.0].iter().any(|side| (1..=6).all(|step| is_alike(side * 0.15 * step as f32)))
        };
        // A sample is as good as all of a long run.
        let stripes = run.array_windows().step_by((run.len() / 12) | 1);
        3 * stripes.clone().filter(is_long).count() >= 2 * stripes.count()
    }
}
