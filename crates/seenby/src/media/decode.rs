use std::{io::Cursor, path::Path};

use anyhow::{Context, anyhow, bail, ensure};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use seenby_frame::Frame;

use super::{from_image, profile};
use crate::files;

const MAX_PIXELS: u64 = 150_000_000;
/// Room for the largest picture, uncompressed.
const MAX_BYTES: u64 = 1200 << 20;

/// Whether a file's name says that it is a picture that seenby reads.
pub fn is_image(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
}

/// Reads a picture, upright and in sRGB.
pub fn load(path: &Path) -> anyhow::Result<Frame> {
    (files::read(path, MAX_BYTES).and_then(|bytes| decode(&bytes, path)))
        .with_context(|| path.display().to_string())
}

/// `name` gives the format only where the content does not, as in TGA.
pub fn decode(bytes: &[u8], name: &Path) -> anyhow::Result<Frame> {
    let format = [image::guess_format(bytes), ImageFormat::from_path(name)].into_iter().flatten();
    let Some(format) = format.into_iter().find(ImageFormat::reading_enabled) else {
        bail!("this is not a PNG, JPEG, WebP, BMP, TGA or GIF picture");
    };
    let damaged = |error: ImageError| match error {
        ImageError::IoError(_) => anyhow!("the picture is truncated"),
        error => anyhow!("the picture is damaged or truncated: {error}"),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_PIXELS,
        "{width}x{height} pixels is over the limit of {} megapixels",
        MAX_PIXELS / 1_000_000,
    );
    ensure!(format != ImageFormat::Jpeg || jpeg_is_whole(bytes), "the picture is truncated");
    let profile = profile::of(bytes, format, decoder.icc_profile().map_err(damaged)?)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    if let Some(profile) = profile {
        image = profile::to_srgb(image, &profile).context("its color profile cannot be applied")?;
    }
    from_image(image)
}

/// The JPEG decoder fills in missing rows with gray, so the end marker is looked for here.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(2..).unwrap_or_default();
    // Segments are skipped whole, since a thumbnail in one has an end marker of its own.
    loop {
        rest = match rest {
            [0xff, 0xda, scans @ ..] => return scans.windows(2).any(|pair| pair == [0xff, 0xd9]),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, after @ ..] => after,
            [] => return false,
        };
    }
}

/// For a file whose name does not say. A pipe is taken for one, since a look would use it up.
pub fn starts_as_image(path: &Path) -> bool {
    let guessed = || image::ImageReader::open(path)?.with_guessed_format();
    !path.is_file() || guessed().is_ok_and(|reader| reader.format().is_some())
}
