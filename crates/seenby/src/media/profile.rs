//! Embedded color profiles. Mac screenshots, for one, are in Display P3.

use std::io::Cursor;

use anyhow::{Context, bail};
use image::{DynamicImage, ImageFormat};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransferCharacteristics, TransformOptions};

/// The profile that a picture's values are in, unless it is plain sRGB or gray.
pub fn of(
    bytes: &[u8],
    format: ImageFormat,
    icc: Option<Vec<u8>>,
) -> anyhow::Result<Option<ColorProfile>> {
    const HDR: &str = "this is an HDR picture, which seenby cannot judge; take an SDR screenshot";
    // In a PNG, the cICP chunk outranks a profile. Its codes are those of ITU-T H.273.
    if format == ImageFormat::Png
        && let Ok(reader) = png::Decoder::new(Cursor::new(bytes)).read_info()
        && let Some(codes) = reader.info().coding_independent_code_points
    {
        match (codes.color_primaries, codes.transfer_function) {
            (_, 16 | 18) => bail!(HDR),
            (1, 1 | 13) => return Ok(None),
            (12, 1 | 13) => return Ok(Some(ColorProfile::new_display_p3())),
            _ if icc.is_some() => {}
            (primaries, curve) => {
                bail!("its color space (cICP {primaries}/{curve}) is not supported")
            }
        }
    }
    let Some(icc) = icc else { return Ok(None) };
    let profile = ColorProfile::new_from_slice(&icc).context("its color profile is damaged")?;
    let curve = profile.cicp.map(|cicp| cicp.transfer_characteristics);
    if matches!(curve, Some(TransferCharacteristics::Smpte2084 | TransferCharacteristics::Hlg)) {
        bail!(HDR);
    }
    Ok((profile.color_space == DataColorSpace::Rgb).then_some(profile))
}

/// Colors outside sRGB are clipped to it.
pub fn to_srgb(image: DynamicImage, profile: &ColorProfile) -> anyhow::Result<DynamicImage> {
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    Ok(match image {
        DynamicImage::ImageRgb8(mut pixels) => {
            let transform =
                profile.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, options)?;
            in_place(&mut pixels, |from, to| transform.transform(from, to))?;
            pixels.into()
        }
        DynamicImage::ImageRgba8(mut pixels) => {
            let transform =
                profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options)?;
            in_place(&mut pixels, |from, to| transform.transform(from, to))?;
            pixels.into()
        }
        deep => {
            let mut pixels = deep.into_rgba16();
            let transform =
                profile.create_transform_16bit(Layout::Rgba, &srgb, Layout::Rgba, options)?;
            in_place(&mut pixels, |from, to| transform.transform(from, to))?;
            pixels.into()
        }
    })
}

fn in_place<T: Copy, E>(
    values: &mut [T],
    convert: impl Fn(&[T], &mut [T]) -> Result<(), E>,
) -> Result<(), E> {
    // A multiple of both three and four channels.
    values.chunks_mut(12 * 1024).try_for_each(|part| convert(&Vec::from(&*part), part))
}
