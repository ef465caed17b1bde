//! Between interleaved bytes and one vector of codes per channel.

use fearless_simd::prelude::*;

/// Adding 2^23 leaves a small number, rounded, in the low bits of the float.
pub(super) const ROUNDER: f32 = 8_388_608.0;
/// Bytes in the widest vector.
pub(super) const WIDEST: usize = 64;

/// Reads and writes one vector's worth of pixels of `BYTES` bytes each.
pub(super) struct Packer<S: Simd, const BYTES: usize> {
    simd: S,
    spread: S::u8s,
    gather: S::u8s,
}

impl<S: Simd, const BYTES: usize> Packer<S, BYTES> {
    /// Bytes of pixels that one step covers. A step reads a whole vector, which may be more.
    pub(super) const STEP: usize = S::u32s::LEN * BYTES;

    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let spread = S::u8s::from_fn(simd, |i| (i / 4 * 3 + i % 4) as u8);
        let gather = S::u8s::from_fn(simd, |i| ((i / 3 * 4 + i % 3) % S::u8s::LEN) as u8);
        Self { simd, spread, gather }
    }

    /// One pixel a lane, and its red, green and blue.
    #[inline(always)]
    pub(super) fn read(&self, bytes: &[u8]) -> (S::u32s, [S::f32s; 3]) {
        let bytes = S::u8s::from_slice(self.simd, &bytes[..S::u8s::LEN]);
        let pixels: S::u32s =
            if BYTES == 3 { bytes.swizzle_dyn(self.spread) } else { bytes }.bitcast();
        let lanes: S::i32s = pixels.bitcast();
        let codes = [
            (lanes & 255).to_float(),
            ((lanes >> 8) & 255).to_float(),
            ((lanes >> 16) & 255).to_float(),
        ];
        (pixels, codes)
    }

    /// Writes codes of 0 to 255, rounded, with the alpha of `before`.
    #[inline(always)]
    pub(super) fn write(&self, bytes: &mut [u8], before: S::u32s, [r, g, b]: [S::f32s; 3]) {
        let (r, g, b) = ((r + ROUNDER).to_bits(), (g + ROUNDER).to_bits(), (b + ROUNDER).to_bits());
        let color = (r & 255) | (g << 8) | (b << 16);
        let packed: S::u8s = if BYTES == 3 {
            color.bitcast::<S::u8s>().swizzle_dyn(self.gather)
        } else {
            (color | (before & 0xff00_0000)).bitcast()
        };
        bytes[..Self::STEP].copy_from_slice(&packed.as_slice()[..Self::STEP]);
    }
}
