//! The filter and the simulation: on pixels in memory, and as shader text.

use std::{ffi::c_char, mem::MaybeUninit, ptr::NonNull};

use seenby_color::{
    Filter, GeneralFilter, Kernel, Layout, Sight, Vision,
    shader::{Dialect, Effect, Input, Shader},
};
use seenby_kit::colors::strip;

use crate::{
    given::{SeenbyText, numbered},
    kit::{SeenbyKit, read},
    owned::{free, hand_over, owned, owned_text},
    status::{Outcome, SeenbyStatus, guarded, invalid, present, wrong_size},
};

pub const SEENBY_RGBA: u32 = 0;
pub const SEENBY_BGRA: u32 = 1;
pub const SEENBY_RGB: u32 = 2;

/// GLSL 330.
pub const SEENBY_GLSL: u32 = 0;
/// GLSL ES 300.
pub const SEENBY_GLSL_ES: u32 = 1;
/// GLSL 120, as SFML draws.
pub const SEENBY_GLSL_SFML: u32 = 2;
pub const SEENBY_HLSL: u32 = 3;
pub const SEENBY_WGSL: u32 = 4;

const DIALECTS: [Dialect; 5] =
    [Dialect::Glsl, Dialect::GlslEs, Dialect::Sfml, Dialect::Hlsl, Dialect::Wgsl];
/// Rows are swapped to RGBA and back about this many bytes at a time, while they are in the cache.
const SWAPPED_BYTES: usize = 1 << 16;

/// A picture in 8-bit sRGB. Alpha is straight, and is left as it is.
#[repr(C)]
pub struct SeenbyPixels {
    pub data: *mut u8,
    /// How many bytes `data` has.
    pub size: usize,
    pub width: u32,
    pub height: u32,
    /// The order of a pixel's bytes: SEENBY_RGBA, SEENBY_BGRA or SEENBY_RGB.
    pub format: u32,
    /// Bytes from one row's start to the next, or 0 if there is no gap.
    pub stride: usize,
    /// Whether the first row is the lowest, as from glReadPixels.
    pub is_bottom_up: bool,
}

/// A picture's bytes, and how they are laid out.
struct Rows {
    bytes: NonNull<[u8]>,
    layout: Layout,
    length: usize,
    stride: usize,
}

impl SeenbyPixels {
    fn rows(&self) -> Outcome<Rows> {
        let layout = numbered(&[Layout::Rgba, Layout::Rgba, Layout::Rgb], self.format, "format")?;
        let (data, Self { width, height, size, .. }) =
            (present(NonNull::new(self.data), "data")?, self);
        let length = (*width as usize).saturating_mul(layout.bytes());
        let stride = if self.stride == 0 { length } else { self.stride };
        if *width == 0 || *height == 0 || stride < length {
            return Err(wrong_size(format!(
                "{width} by {height} pixels cannot have a stride of {stride}"
            )));
        }
        let needed = stride.saturating_mul(*height as usize - 1).saturating_add(length);
        if needed > *size || needed > isize::MAX as usize {
            return Err(wrong_size(format!(
                "{width} by {height} pixels need {needed} bytes, and there are {size}"
            )));
        }
        Ok(Rows { bytes: NonNull::slice_from_raw_parts(data, needed), layout, length, stride })
    }

    fn redraw(&self, kernel: &Kernel) -> Outcome {
        let Rows { mut bytes, layout, length, stride } = self.rows()?;
        // SAFETY: only C fills this struct, and the header asks for `size` bytes that may be changed.
        let bytes = unsafe { bytes.as_mut() };
        let is_swapped = self.format == SEENBY_BGRA;
        let (length, stride) = match (length == stride, is_swapped) {
            (false, _) => (length, stride),
            (true, false) => (bytes.len(), bytes.len()),
            (true, true) => (SWAPPED_BYTES, SWAPPED_BYTES),
        };
        let swap = |run: &mut [u8]| {
            for pixel in run.as_chunks_mut::<4>().0.iter_mut().take_while(|_| is_swapped) {
                let word = u32::from_le_bytes(*pixel);
                *pixel = (word & 0xff00_ff00 | (word & 0x00ff_00ff).rotate_left(16)).to_le_bytes();
            }
        };
        for run in bytes.chunks_mut(stride) {
            let end = length.min(run.len());
            swap(&mut run[..end]);
            kernel.apply_on_this_thread(&mut run[..end], layout);
            swap(&mut run[..end]);
        }
        Ok(())
    }

    /// From the top row down.
    pub fn to_rgba(&self) -> Outcome<Vec<u8>> {
        let Rows { bytes, layout, length, stride } = self.rows()?;
        // SAFETY: only C fills this struct, and the header asks for `size` bytes.
        let mut rows: Vec<&[u8]> = unsafe { bytes.as_ref() }.chunks(stride).collect();
        if self.is_bottom_up {
            rows.reverse();
        }
        let [red, blue] = if self.format == SEENBY_BGRA { [2, 0] } else { [0, 2] };
        let pixels = rows.iter().flat_map(|row| row[..length].chunks_exact(layout.bytes()));
        Ok(pixels.flat_map(|pixel| [pixel[red], pixel[1], pixel[blue], 255]).collect())
    }
}

/// For makers: redraws pixels as a vision sees them, such as "deuteranopia". This and the two
/// calls below work in place, on the calling thread.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_simulate(
    pixels: Option<&SeenbyPixels>,
    vision: SeenbyText,
) -> SeenbyStatus {
    guarded(|| {
        present(pixels, "pixels")?.redraw(&Sight::new(vision.parse("vision")?, None).kernel())
    })
}

/// Applies the general filter for "protanopia", "deuteranopia" or "tritanopia", at 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_correct(
    pixels: Option<&SeenbyPixels>,
    vision: SeenbyText,
    strength: f32,
) -> SeenbyStatus {
    guarded(|| {
        let vision: Vision = vision.parse("vision")?;
        if !(0.0..=1.0).contains(&strength) {
            return Err(invalid(format!("a strength is 0 to 1, and not {strength}")));
        }
        let filter = (GeneralFilter::new(vision, strength.into()).map(Filter::General))
            .ok_or_else(|| invalid(format!("there is no filter for {vision}")))?;
        present(pixels, "pixels")?.redraw(&Sight::new(Vision::TYPICAL, Some(filter)).kernel())
    })
}

/// Applies the player's filter and any --sees, for a game that draws without shaders.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_filter_pixels(
    kit: Option<&mut SeenbyKit>,
    pixels: Option<&SeenbyPixels>,
) -> SeenbyStatus {
    guarded(|| {
        let (SeenbyKit { kit, kernel, .. }, pixels) =
            (present(kit, "kit")?, present(pixels, "pixels")?);
        if kit.switches().is_none() {
            return pixels.rows().map(drop);
        }
        kernel.take_if(|(revision, _)| *revision != kit.revision());
        pixels.redraw(&kernel.get_or_insert_with(|| (kit.revision(), kit.kernel())).1)
    })
}

/// A fragment shader with every filter and vision, to draw the finished frame through. It reads
/// the texture seenby_screen, in linear light if `is_linear`, and SeenbyState's switches.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_shader(
    dialect: u32,
    is_linear: bool,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> SeenbyStatus {
    hand_over(text, || {
        let input = if is_linear { Input::Linear } else { Input::Encoded };
        let shader = Shader { effect: Effect::Switched, input };
        owned_text(shader.program(numbered(&DIALECTS, dialect, "dialect")?))
    })
}

/// The shader's texture seenby_lut, which is null unless the player's filter is a fitted one.
/// SFML's shader also needs its height, as seenby_lut_height.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_lut(
    kit: Option<&SeenbyKit>,
    picture: Option<&mut MaybeUninit<*mut SeenbyPixels>>,
) -> SeenbyStatus {
    hand_over(picture, || {
        let Some(lut) = read(kit)?.fitted() else { return Ok(std::ptr::null_mut()) };
        let ([width, height], bytes) = strip(lut);
        Ok(owned(|keep| SeenbyPixels {
            size: bytes.len(),
            data: keep.list(bytes).cast_mut(),
            width,
            height,
            format: SEENBY_RGBA,
            stride: 0,
            is_bottom_up: false,
        }))
    })
}

/// Only for what seenby_lut returned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_lut_free(picture: *mut SeenbyPixels) {
    // SAFETY: the header asks for one of ours.
    unsafe { free(picture) }
}
