//! The general filter, the simulation and the difference view, a vector of pixels at a time.

use fearless_simd::prelude::*;

use super::{
    Kernel,
    curve::{cube_root, decode, encode},
    pack::{Packer, WIDEST},
};
use crate::{GeneralFilter, Matrix, Simulation, oklab, srgb::LUMINANCE};

type Channels<S> = [<S as Simd>::f32s; 3];
type Rows = [[f32; 3]; 3];

/// Pixels that pass through each stage together. One pixel's chain of arithmetic is long, and
/// short loops let the processor overlap many of them.
const BATCH: usize = 8;

/// `Simulation`, in single precision.
#[derive(Clone, Copy)]
enum Eyes {
    Linear(Rows),
    Split([f32; 3], Rows, Rows),
    Encoded(Rows),
}

pub(super) struct Shader {
    filter: Option<(Eyes, Rows)>,
    eyes: Option<Eyes>,
    difference: bool,
}

/// Closures are not compiled for the chosen instructions unless inlined, so this spells them out.
macro_rules! each_channel {
    ($i:ident => $value:expr) => {
        [
            {
                let $i = 0;
                $value
            },
            {
                let $i = 1;
                $value
            },
            {
                let $i = 2;
                $value
            },
        ]
    };
}

impl Shader {
    pub(super) fn new(
        filter: Option<&GeneralFilter>,
        simulation: Option<&Simulation>,
        difference: bool,
    ) -> Self {
        let filter = filter.map(|filter| (Eyes::new(&filter.simulation), rows(&filter.shift)));
        Self { filter, eyes: simulation.map(Eyes::new), difference }
    }

    #[inline(always)]
    pub(super) fn run<S: Simd, const BYTES: usize>(&self, simd: S, pixels: &mut [u8]) {
        let packer = Packer::<S, BYTES>::new(simd);
        let batch = BATCH * Packer::<S, BYTES>::STEP;
        let whole = pixels.len() / BYTES * BYTES;
        let mut padded = [0; (BATCH + 1) * WIDEST];
        for start in (0..whole).step_by(batch) {
            let rest = &mut pixels[start..whole];
            // A vector is wider than its RGB pixels, so the end of the frame is done in a copy.
            let (count, at_end) = (rest.len().min(batch), rest.len() < batch + WIDEST);
            if at_end {
                padded[..count].copy_from_slice(&rest[..count]);
            }
            self.shade(simd, &packer, if at_end { &mut padded } else { &mut *rest });
            if at_end {
                rest[..count].copy_from_slice(&padded[..count]);
            }
        }
    }

    #[inline(always)]
    fn shade<S: Simd, const BYTES: usize>(
        &self,
        simd: S,
        packer: &Packer<S, BYTES>,
        bytes: &mut [u8],
    ) {
        let step = Packer::<S, BYTES>::STEP;
        let bytes = &mut bytes[..BATCH * step + WIDEST];
        let mut before = [S::u32s::splat(simd, 0); BATCH];
        let mut colors = [[S::f32s::splat(simd, 0.0); 3]; BATCH];
        for at in 0..BATCH {
            let (pixels, codes) = packer.read(&bytes[at * step..]);
            before[at] = pixels;
            colors[at] = each_channel!(i => decode(simd, codes[i]));
        }
        if let Some((eyes, shift)) = &self.filter {
            for color in &mut colors {
                let seen = eyes.see(simd, *color);
                let added = multiply::<S>(shift, each_channel!(i => color[i] - seen[i]));
                *color = clamp::<S>(each_channel!(i => color[i] + added[i]));
            }
        }
        if self.difference {
            for color in &mut colors {
                let seen =
                    if let Some(eyes) = &self.eyes { eyes.see(simd, *color) } else { *color };
                *color = difference::<S>(*color, seen);
            }
        } else if let Some(eyes) = &self.eyes {
            for color in &mut colors {
                *color = eyes.see(simd, *color);
            }
        }
        for at in 0..BATCH {
            let codes = each_channel!(i => encode(simd, colors[at][i]));
            packer.write(&mut bytes[at * step..], before[at], codes);
        }
    }
}

impl Eyes {
    fn new(simulation: &Simulation) -> Self {
        match simulation {
            Simulation::Linear(matrix) => Self::Linear(rows(matrix)),
            Simulation::Split { normal, front, back } => {
                Self::Split(normal.map(|v| v as f32), rows(front), rows(back))
            }
            Simulation::Encoded(matrix) => Self::Encoded(rows(matrix)),
        }
    }

    #[inline(always)]
    fn see<S: Simd>(&self, simd: S, color: Channels<S>) -> Channels<S> {
        clamp::<S>(match self {
            Self::Linear(matrix) => multiply::<S>(matrix, color),
            Self::Split(normal, front, back) => {
                let in_front = dot::<S>(normal, color).simd_ge(0.0);
                let (front, back) = (multiply::<S>(front, color), multiply::<S>(back, color));
                each_channel!(i => in_front.select(front[i], back[i]))
            }
            Self::Encoded(matrix) => {
                let codes = multiply::<S>(matrix, each_channel!(i => encode(simd, color[i])));
                each_channel!(i => decode(simd, codes[i]))
            }
        })
    }
}

/// Gray at the color's luminance, turning red with the OKLab distance to what is seen.
#[inline(always)]
fn difference<S: Simd>(color: Channels<S>, seen: Channels<S>) -> Channels<S> {
    let cones = rows(&oklab::TO_CONES);
    let (a, b) = (multiply::<S>(&cones, color), multiply::<S>(&cones, seen));
    let gap = each_channel!(i => cube_root::<S>(a[i]) - cube_root::<S>(b[i]));
    let [l, a, b] = multiply::<S>(&rows(&oklab::TO_AXES), gap);
    let full = Kernel::FULL_LOSS as f32;
    // Squared, so that slight losses stay gray once the result is encoded.
    let red = ((l * l + a * a + b * b) * (1.0 / (full * full))).min(1.0);
    let gray = dot::<S>(&LUMINANCE.map(|v| v as f32), color);
    let gray = gray - gray * red;
    clamp::<S>([gray + red, gray, gray])
}

#[inline(always)]
fn rows(matrix: &Matrix) -> Rows {
    matrix.0.map(|row| row.map(|value| value as f32))
}

#[inline(always)]
fn dot<S: Simd>(row: &[f32; 3], [r, g, b]: Channels<S>) -> S::f32s {
    b.mul_add(row[2], g.mul_add(row[1], r * row[0]))
}

#[inline(always)]
fn multiply<S: Simd>(matrix: &Rows, color: Channels<S>) -> Channels<S> {
    each_channel!(i => dot::<S>(&matrix[i], color))
}

#[inline(always)]
fn clamp<S: Simd>(color: Channels<S>) -> Channels<S> {
    each_channel!(i => color[i].max(0.0).min(1.0))
}
