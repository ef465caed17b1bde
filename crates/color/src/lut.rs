//! 3D lookup tables over encoded sRGB.

mod cube;
mod layout;

pub use cube::LutError;
pub use layout::{LutLayout, LutPicture};

use rayon::prelude::*;

use crate::Srgb;

/// A color for each point of a cubic grid, with tetrahedral interpolation between them.
///
/// Tetrahedra keep the gray diagonal to itself, so a table whose grays are gray never tints one.
#[derive(Clone, Debug, PartialEq)]
pub struct Lut {
    size: usize,
    /// Each node's three channels. Red varies fastest, then green, then blue. One spare value
    /// ends it, so that any node can be read as a vector of four.
    values: Vec<f32>,
    /// The inputs that the first and last node stand for, per channel.
    domain: [[f64; 3]; 2],
}

impl Lut {
    /// The most points along one edge, which is the `.cube` format's own limit.
    pub const MAX_SIZE: usize = 256;
    /// The points along one edge of a fitted filter, and of most grades.
    pub const USUAL_SIZE: usize = 33;

    /// Samples `color_at` on a grid of `size` points an edge, held to 2 to [`Self::MAX_SIZE`].
    pub fn from_fn(size: usize, mut color_at: impl FnMut(Srgb) -> Srgb) -> Self {
        let size = size.clamp(2, Self::MAX_SIZE);
        let nodes = (0..size.pow(3)).map(|index| node(size, index, &mut color_at));
        Self::new(size, nodes, [[0.0; 3], [1.0; 3]])
    }

    /// [`from_fn`](Self::from_fn), on every core.
    pub fn from_fn_in_parallel(size: usize, color_at: impl Fn(Srgb) -> Srgb + Sync) -> Self {
        let size = size.clamp(2, Self::MAX_SIZE);
        let nodes = (0..size.pow(3)).into_par_iter().map(|index| node(size, index, &color_at));
        Self::new(size, nodes.collect::<Vec<_>>(), [[0.0; 3], [1.0; 3]])
    }

    fn new(size: usize, nodes: impl IntoIterator<Item = [f32; 3]>, domain: [[f64; 3]; 2]) -> Self {
        Self { size, values: nodes.into_iter().flatten().chain([0.0]).collect(), domain }
    }

    /// Points along one edge.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The table with its change scaled by a strength of 0 to 1.
    pub fn at_strength(mut self, strength: f64) -> Self {
        let ([low, high], size) = (self.domain, self.size);
        for (index, node) in self.values.as_chunks_mut::<3>().0.iter_mut().enumerate() {
            for channel in 0..3 {
                let step = (index / size.pow(channel as u32) % size) as f64 / (size - 1) as f64;
                let input = low[channel] + (high[channel] - low[channel]) * step;
                node[channel] = (input + (f64::from(node[channel]) - input) * strength) as f32;
            }
        }
        self
    }

    /// Looks one color up.
    pub fn apply(&self, color: Srgb) -> Srgb {
        let (last, mut node) = ((self.size - 1) as f64, 0);
        let mut axes = [0, 1, 2].map(|channel| {
            let ([start, slope], stride) = (self.line(channel), self.strides()[channel]);
            let place = (start + slope * color.0[channel]).clamp(0.0, last);
            let cell = (place as usize).min(self.size - 2);
            node += cell * stride;
            (place - cell as f64, stride)
        });
        // From the cell's first corner to its last, along the axes by falling fraction.
        axes.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut sum, mut left) = ([0.0; 3], 1.0);
        for (fraction, stride) in axes.into_iter().chain([(0.0, 0)]) {
            sum = [0, 1, 2]
                .map(|i| sum[i] + (left - fraction) * f64::from(self.values[3 * node + i]));
            (left, node) = (fraction, node + stride);
        }
        Srgb(sum)
    }

    /// Where along one axis an input of 0 lies, in cells, and how much further an input of 1 does.
    pub(crate) fn line(&self, channel: usize) -> [f64; 2] {
        let [low, high] = self.domain.map(|end| end[channel]);
        let slope = (self.size - 1) as f64 / (high - low);
        [-low * slope, slope]
    }

    pub(crate) fn strides(&self) -> [usize; 3] {
        [1, self.size, self.size * self.size]
    }

    pub(crate) fn values(&self) -> &[f32] {
        &self.values
    }
}

fn node(size: usize, index: usize, color_at: impl FnOnce(Srgb) -> Srgb) -> [f32; 3] {
    let point = [index % size, index / size % size, index / (size * size)];
    color_at(Srgb(point.map(|i| i as f64 / (size - 1) as f64))).0.map(|value| value as f32)
}
