//! A LUT over many pixels, one pixel a vector.

use std::array::from_fn;

use fearless_simd::{f32x4, i32x4, prelude::*, u8x16};

use crate::lut::{Lut, tetrahedron};

#[inline(always)]
pub(super) fn run<S: Simd, const BYTES: usize>(simd: S, lut: &Lut, pixels: &mut [u8]) {
    let cells: [[(u32, f32); 256]; 3] = from_fn(|channel| {
        from_fn(|code| {
            let (offset, fraction) = lut.locate(channel, code as f64 / 255.0);
            (offset as u32, fraction)
        })
    });
    let (nodes, strides) = (lut.nodes(), lut.strides());
    let low_bytes = u8x16::from_fn(simd, |i| (i * 4 % 16) as u8);
    for pixel in pixels.as_chunks_mut::<BYTES>().0 {
        let r = cells[0][usize::from(pixel[0])];
        let g = cells[1][usize::from(pixel[1])];
        let b = cells[2][usize::from(pixel[2])];
        let first = (r.0 + g.0 + b.0) as usize;
        let (steps, weights) = tetrahedron([r.1, g.1, b.1], strides);
        let mut color = f32x4::splat(simd, 0.0);
        for corner in 0..4 {
            let node = f32x4::load_array_ref(simd, &nodes[first + steps[corner]]);
            color = node.mul_add(weights[corner], color);
        }
        let codes: i32x4<S> = color.max(0.0).min(1.0).mul_add(255.0, 0.5).to_int();
        let bytes = codes.bitcast::<u8x16<S>>().swizzle_dyn(low_bytes);
        pixel[..3].copy_from_slice(&bytes.as_slice()[..3]);
    }
}
