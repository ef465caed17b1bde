//! Plays a GIF, an APNG or a WebP as a browser does.

use std::{fs::File, io::BufReader, path::Path, time::Duration};

use anyhow::{Context, anyhow, bail};
use image::{
    AnimationDecoder, Frames, ImageDecoder, ImageFormat, ImageReader,
    codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder},
    metadata::LoopCount,
};

use super::{Played, Showing, Viewer};
use crate::media;

/// Browsers show a GIF's frame that asks for a hundredth of a second, or for none, for a tenth.
/// Other formats are also used for fast captures, so only their zero is taken that way.
const TOO_SHORT: [f64; 2] = [0.0105, 1e-6];

pub struct Animation {
    frames: Frames<'static>,
    size: [u32; 2],
    too_short: f64,
    /// How often it plays, unless that is forever.
    pub plays: Option<u32>,
}

impl Animation {
    pub fn open(file: &Path) -> anyhow::Result<Self> {
        let reader = ImageReader::new(BufReader::new(File::open(file)?)).with_guessed_format()?;
        fn of(
            size: (u32, u32),
            decoder: impl AnimationDecoder<'static>,
        ) -> anyhow::Result<Animation> {
            let plays = if let LoopCount::Finite(plays) = decoder.loop_count() {
                Some(plays.get())
            } else {
                None
            };
            super::keep_within_limit(size.into())?;
            Ok(Animation {
                frames: decoder.into_frames(),
                size: size.into(),
                too_short: TOO_SHORT[1],
                plays,
            })
        }
        match (reader.format(), reader.into_inner()) {
            (Some(ImageFormat::Gif), source) => {
                let gif = GifDecoder::new(source)?;
                // `image` takes a GIF that does not loop for one that does. The count is of repeats.
                let plays = match gif::Decoder::new(BufReader::new(File::open(file)?))?.repeat() {
                    gif::Repeat::Finite(repeats) => Some(u32::from(repeats) + 1),
                    gif::Repeat::Infinite => None,
                };
                Ok(Self { plays, too_short: TOO_SHORT[0], ..of(gif.dimensions(), gif)? })
            }
            (Some(ImageFormat::WebP), source) => {
                WebPDecoder::new(source).map(|webp| of(webp.dimensions(), webp))?
            }
            (Some(ImageFormat::Png), source) => {
                PngDecoder::new(source).and_then(|png| Ok(of(png.dimensions(), png.apng()?)))?
            }
            _ => bail!("this is no animation"),
        }
    }
}

/// The size of a picture that has more than one frame.
pub fn animated_size(file: &Path) -> Option<[u32; 2]> {
    let mut animation = file.is_file().then(|| Animation::open(file).ok())??;
    (animation.frames.next()?.is_ok() && animation.frames.next().is_some())
        .then_some(animation.size)
}

pub fn play(
    file: &Path,
    played: &mut Played,
    repeat: fn(f64) -> f64,
    viewer: &mut Viewer,
) -> anyhow::Result<()> {
    for round in 1.. {
        let Animation { frames, plays, too_short, .. } = Animation::open(file)?;
        for frame in frames {
            if round > 1 && played.until >= repeat(played.length) {
                return Ok(());
            }
            let frame = frame.map_err(|error| {
                anyhow!("it is damaged or cut short after frame {}: {error}", played.frames)
            })?;
            let (at, delay) = (played.until, Duration::from(frame.delay()).as_secs_f64());
            played.until += if delay < too_short { 0.1 } else { delay };
            if round == 1 {
                (played.frames, played.length) = (played.frames + 1, played.until);
            }
            let frame = media::from_image(frame.into_buffer().into())?;
            viewer(Showing { seconds: at, frame, is_repeat: round > 1 })?;
        }
        (played.frames > 0).then_some(()).context("it has no frames")?;
        if plays == Some(round) {
            break;
        }
    }
    Ok(())
}
