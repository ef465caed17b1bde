//! 3D lookup tables over encoded sRGB.

mod cube;

pub use cube::LutError;

use crate::{Srgb, matrix};

/// A color for each point of a cubic grid, with tetrahedral interpolation between them.
///
/// Tetrahedra keep the gray diagonal to itself, so a table whose grays are gray never tints one.
#[derive(Clone, Debug, PartialEq)]
pub struct Lut {
    size: usize,
    /// Red varies fastest, then green, then blue. The fourth lane pads a node to one vector.
    nodes: Vec<[f32; 4]>,
    /// The inputs that the first and last node stand for, per channel.
    domain: [[f64; 3]; 2],
}

impl Lut {
    /// The most points along one edge, which is the `.cube` format's own limit.
    pub const MAX_SIZE: usize = 256;

    /// Samples `color_at` on a grid of `size` points an edge, held to 2 to [`Self::MAX_SIZE`].
    pub fn from_fn(size: usize, mut color_at: impl FnMut(Srgb) -> Srgb) -> Self {
        let size = size.clamp(2, Self::MAX_SIZE);
        let nodes = (0..size.pow(3))
            .map(|index| {
                let point = [index % size, index / size % size, index / (size * size)];
                let [r, g, b] = color_at(Srgb(point.map(|i| i as f64 / (size - 1) as f64))).0;
                [r as f32, g as f32, b as f32, 0.0]
            })
            .collect();
        Self { size, nodes, domain: [[0.0; 3], [1.0; 3]] }
    }

    /// Points along one edge.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The table with its change scaled by a strength of 0 to 1.
    pub fn at_strength(mut self, strength: f64) -> Self {
        let ([low, high], size) = (self.domain, self.size);
        for (index, node) in self.nodes.iter_mut().enumerate() {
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
        let corners = self.corners(color);
        let weights = corners.map(|corner| corner.1);
        Srgb([0, 1, 2].map(|channel| {
            let [a, b, c, d] = corners.map(|corner| f64::from(self.nodes[corner.0][channel]));
            matrix::dot([a, b, c], [weights[0], weights[1], weights[2]]) + d * weights[3]
        }))
    }

    /// The four nodes that `color` is mixed from, as indexes with their weights.
    pub fn corners(&self, color: Srgb) -> [(usize, f64); 4] {
        let [r, g, b] = [0, 1, 2].map(|channel| self.locate(channel, color.0[channel]));
        let first = r.0 + g.0 + b.0;
        let (steps, weights) = tetrahedron([r.1, g.1, b.1], self.strides());
        [0, 1, 2, 3].map(|corner| (first + steps[corner], f64::from(weights[corner])))
    }

    /// The offset of the node at or below `value` along one axis, and how far past it `value` is.
    pub(crate) fn locate(&self, channel: usize, value: f64) -> (usize, f32) {
        let [low, high] = self.domain.map(|end| end[channel]);
        let position = ((value - low) / (high - low)).clamp(0.0, 1.0) * (self.size - 1) as f64;
        let cell = (position as usize).min(self.size - 2);
        (cell * self.strides()[channel], (position - cell as f64) as f32)
    }

    pub(crate) fn strides(&self) -> [usize; 3] {
        [1, self.size, self.size * self.size]
    }

    pub(crate) fn nodes(&self) -> &[[f32; 4]] {
        &self.nodes
    }
}

/// Walks from a cell's first corner to its last, along the axes in order of falling fraction.
#[inline(always)]
pub(crate) fn tetrahedron([r, g, b]: [f32; 3], strides: [usize; 3]) -> ([usize; 4], [f32; 4]) {
    use std::hint::select_unpredictable as pick;
    let (larger, smaller) = (pick(r > g, r, g), pick(r > g, g, r));
    let (most, least) = (pick(larger > b, larger, b), pick(smaller > b, b, smaller));
    let middle = r + g + b - most - least;
    let first = pick(larger > b, pick(r > g, strides[0], strides[1]), strides[2]);
    let last = pick(smaller > b, strides[2], pick(r > g, strides[1], strides[0]));
    let all = strides[0] + strides[1] + strides[2];
    ([0, first, all - last, all], [1.0 - most, most - middle, middle - least, least])
}
