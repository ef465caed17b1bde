//! Pictures small enough to embed.

use base64::{Engine, prelude::BASE64_STANDARD};
use image::{DynamicImage, ImageFormat, codecs::jpeg::JpegEncoder};

use crate::media;

/// How large a frame is embedded: its longer side in pixels, and its JPEG quality.
#[derive(Clone, Copy)]
pub struct Size(u32, u8);

impl Size {
    /// Later frames are smaller, so that hundreds of them weigh a few megabytes.
    pub fn of(rank: usize, matters: bool) -> Self {
        match rank {
            ..12 if matters => Self(1280, 80),
            ..40 if matters => Self(800, 70),
            ..100 => Self(400, 60),
            _ => Self(224, 50),
        }
    }

    pub fn shrink(self, image: DynamicImage) -> DynamicImage {
        if image.width().max(image.height()) > self.0 {
            image.thumbnail(self.0, self.0)
        } else {
            image
        }
    }

    /// As a PNG or a JPEG, whichever is smaller.
    pub fn embed(self, image: &DynamicImage) -> String {
        let (mut jpeg, png) = (Vec::new(), png(image));
        let is_opaque =
            image.as_rgba8().is_none_or(|image| image.pixels().all(|pixel| pixel[3] == 255));
        let encoder = JpegEncoder::new_with_quality(&mut jpeg, self.1);
        if is_opaque && image.write_with_encoder(encoder).is_ok() && jpeg.len() * 4 / 3 < png.len()
        {
            data_url("jpeg", &jpeg)
        } else {
            png
        }
    }
}

pub fn png(image: &DynamicImage) -> String {
    data_url("png", &media::encode(image, ImageFormat::Png).unwrap_or_default())
}

fn data_url(format: &str, bytes: &[u8]) -> String {
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes))
}
