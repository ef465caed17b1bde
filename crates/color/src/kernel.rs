//! Filters and simulations over whole frames.
//!
//! Vector instructions are chosen when the program runs. Every result is within 1 code of the
//! same formula in `f64`, and gray is unchanged.

mod curve;
#[cfg(target_arch = "x86_64")]
mod fixed;
mod lookup;
mod pack;
mod photometer;
mod shade;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

pub use photometer::Photometer;

use crate::{Filter, GeneralFilter, Simulation};

/// Pixels in one thread's share. Smaller frames are done before a second thread would wake.
const PIXELS_PER_TASK: usize = 1 << 17;

/// The order of a pixel's bytes. Alpha is straight, and passes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Red, green, blue.
    Rgb,
    /// Red, green, blue, alpha.
    Rgba,
}

impl Layout {
    /// Bytes in one pixel.
    pub const fn bytes(self) -> usize {
        match self {
            Self::Rgb => 3,
            Self::Rgba => 4,
        }
    }
}

/// Redraws 8-bit sRGB pixels in place.
///
/// ```
/// use seenby_color::{Layout, Sight, Vision};
///
/// let mut pixels = [0, 255, 0, 128, 128, 128];
/// Sight::from(Vision::PROTANOPIA).kernel().apply(&mut pixels, Layout::Rgb);
/// assert_eq!(pixels, [255, 229, 0, 128, 128, 128]);
/// ```
#[derive(Clone, Debug)]
pub struct Kernel {
    filter: Option<Filter>,
    simulation: Option<Simulation>,
    difference: bool,
    level: Level,
}

impl Kernel {
    /// In the difference view, the loss (OKLab distance) that is drawn as pure red.
    pub const FULL_LOSS: f64 = 0.2;

    pub(crate) fn new(filter: Option<Filter>, simulation: Option<Simulation>) -> Self {
        Self { filter, simulation, difference: false, level: Level::new() }
    }

    /// Draws the frame in gray instead, with red where the simulation changes it most.
    pub fn difference(self) -> Self {
        Self { difference: true, ..self }
    }

    /// Redraws `pixels`, on every core if there are many. A trailing part of a pixel is left alone.
    pub fn apply(&self, pixels: &mut [u8], layout: Layout) {
        let share = PIXELS_PER_TASK * layout.bytes();
        if pixels.len() <= 2 * share {
            self.apply_on_this_thread(pixels, layout);
        } else {
            pixels.par_chunks_mut(share).for_each(|part| self.apply_on_this_thread(part, layout));
        }
    }

    /// [`apply`](Self::apply) without other threads.
    pub fn apply_on_this_thread(&self, pixels: &mut [u8], layout: Layout) {
        match layout {
            Layout::Rgb => self.run::<3>(pixels),
            Layout::Rgba => self.run::<4>(pixels),
        }
    }

    fn run<const BYTES: usize>(&self, pixels: &mut [u8]) {
        let general: Option<&GeneralFilter> = match &self.filter {
            Some(Filter::General(filter)) => Some(filter),
            Some(Filter::Lut(lut)) => {
                dispatch!(self.level, simd => lookup::run::<_, BYTES>(simd, lut, pixels));
                None
            }
            None => None,
        };
        #[cfg(target_arch = "x86_64")]
        if let (None, false, Some(avx2)) = (general, self.difference, self.level.as_avx2())
            && let Some(fixed) = self.simulation.as_ref().and_then(fixed::Fixed::new)
        {
            return fixed.run::<BYTES>(avx2, pixels);
        }
        if general.is_some() || self.simulation.is_some() || self.difference {
            let shader = shade::Shader::new(general, self.simulation.as_ref(), self.difference);
            dispatch!(self.level, simd => shader.run::<_, BYTES>(simd, pixels));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Sight, Srgb8, Vision};

    /// With AVX2, the integration tests' sweep of every color never reaches the floats.
    #[test]
    fn floats_agree_with_the_formula_on_every_color() {
        let before: Vec<u8> = (0..1 << 24).flat_map(|rgb| Srgb8::hex(rgb).0).collect();
        for vision in
            [Vision::PROTANOPIA, Vision::DEUTERANOPIA, Vision::TRITANOPIA, Vision::ACHROMATOPSIA]
        {
            let (sight, mut after) = (Sight::from(vision), before.clone());
            let shader = shade::Shader::new(None, Some(&vision.simulation()), false);
            dispatch!(Level::new(), simd => shader.run::<_, 3>(simd, &mut after));
            before.as_chunks().0.par_iter().zip(after.par_chunks(3)).for_each(|(old, new)| {
                let (expected, allowed) =
                    (sight.draw(Srgb8(*old)).0, u8::from(*old != [old[0]; 3]));
                assert!(
                    (0..3).all(|i| new[i].abs_diff(expected[i]) <= allowed),
                    "{vision} {old:?}"
                );
            });
        }
    }

    /// The integration tests only reach the widest instructions that the machine has.
    #[test]
    fn narrower_instruction_sets_agree_with_the_formula() {
        let mut levels = vec![Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [Level::new().as_sse4_2().map(Level::Sse4_2), Level::new().as_avx2().map(Level::Avx2)]
                .into_iter()
                .flatten(),
        );
        let mut random = fastrand::Rng::with_seed(1);
        let before: Vec<u8> = (0..12 * 20_001).map(|_| random.u8(..)).collect();
        let sight = Sight::from(Vision::TRITANOPIA);
        for level in levels {
            for layout in [Layout::Rgb, Layout::Rgba] {
                let mut after = before.clone();
                Kernel { level, ..sight.kernel() }.apply(&mut after, layout);
                for (old, new) in before.chunks(layout.bytes()).zip(after.chunks(layout.bytes())) {
                    let expected = sight.draw(Srgb8([old[0], old[1], old[2]])).0;
                    assert!((0..3).all(|i| new[i].abs_diff(expected[i]) <= 1), "{level:?} {old:?}");
                    assert_eq!(old[3..], new[3..]);
                }
            }
        }
    }
}
