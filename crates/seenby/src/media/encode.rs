use std::io::Cursor;

use anyhow::Context;
use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage, codecs::jpeg::JpegEncoder};
use seenby_color::Layout;
use seenby_frame::Frame;

use super::png;

const JPEG_QUALITY: u8 = 92;

/// As 8-bit RGB, with alpha if it has any.
pub fn from_image(image: DynamicImage) -> anyhow::Result<Frame> {
    let (width, height) = (image.width(), image.height());
    let frame = if image.color().has_alpha() {
        Frame::new(width, height, Layout::Rgba, image.into_rgba8().into_raw())
    } else {
        Frame::new(width, height, Layout::Rgb, image.into_rgb8().into_raw())
    };
    frame.context("the picture has no pixels")
}

pub fn to_image(frame: Frame) -> DynamicImage {
    let (width, height) = (frame.width(), frame.height());
    let image = match frame.layout() {
        Layout::Rgb => RgbImage::from_raw(width, height, frame.into_pixels()).map(Into::into),
        Layout::Rgba => RgbaImage::from_raw(width, height, frame.into_pixels()).map(Into::into),
    };
    image.expect("a frame holds all of its pixels")
}

pub fn encode(image: &DynamicImage, format: ImageFormat) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    match (format, image) {
        (ImageFormat::Png, DynamicImage::ImageRgb8(image)) => {
            return png::encode(image, image.dimensions().into(), Layout::Rgb);
        }
        (ImageFormat::Png, DynamicImage::ImageRgba8(image)) => {
            return png::encode(image, image.dimensions().into(), Layout::Rgba);
        }
        (ImageFormat::Jpeg, _) => {
            image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
        }
        _ => image.write_to(&mut bytes, format)?,
    }
    Ok(bytes.into_inner())
}
