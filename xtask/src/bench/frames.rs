//! The 1080p frames that benchmarks run on.

use std::path::Path;

use anyhow::Context;
use image::{
    Rgb, RgbImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

pub const WIDTH: u32 = 1920;
pub const HEIGHT: u32 = 1080;

/// The screenshot at `path`, tiled, or else a drawn battlefield.
pub fn game(path: Option<&Path>) -> anyhow::Result<RgbImage> {
    let Some(path) = path else { return Ok(battlefield(1)) };
    let shot = image::open(path).with_context(|| path.display().to_string())?.into_rgb8();
    Ok(tiled(&shot, WIDTH, HEIGHT))
}

pub fn tiled(tile: &RgbImage, width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| tile[(x % tile.width(), y % tile.height())])
}

/// Compressed as libpng does by default, which is how most screenshots come.
pub fn save_as_libpng(frame: &RgbImage, path: &Path) -> anyhow::Result<()> {
    let file = std::io::BufWriter::new(std::fs::File::create(path)?);
    let encoder =
        PngEncoder::new_with_quality(file, CompressionType::Default, FilterType::Adaptive);
    Ok(frame.write_with_encoder(encoder)?)
}

/// Red and green squares of this size.
pub fn checkerboard(square: u32) -> RgbImage {
    let colors = [[200, 60, 50], [70, 140, 50]];
    RgbImage::from_fn(WIDTH, HEIGHT, |x, y| Rgb(colors[(x / square + y / square) as usize % 2]))
}

/// Flat tiles of six colors, with dark lines between them.
pub fn puzzle() -> RgbImage {
    let mut random = fastrand::Rng::with_seed(3);
    let colors: [[u8; 3]; 6] = std::array::from_fn(|_| [(); 3].map(|()| random.u8(40..)));
    RgbImage::from_fn(WIDTH, HEIGHT, |x, y| {
        let tile = fastrand::Rng::with_seed((y / 60 * 100 + x / 60).into()).usize(..6);
        Rgb(if (x % 60).min(y % 60) < 6 { [20; 3] } else { colors[tile] })
    })
}

pub fn noise() -> RgbImage {
    let mut frame = RgbImage::new(WIDTH, HEIGHT);
    fastrand::Rng::with_seed(1).fill(&mut frame);
    frame
}

/// Grainy terrain under 400 shaded units: hardly a pixel repeats its neighbor.
pub fn battlefield(seed: u64) -> RgbImage {
    let mut random = fastrand::Rng::with_seed(seed);
    let phase = random.f32() * 6.0;
    let mut frame = RgbImage::from_fn(WIDTH, HEIGHT, |x, y| {
        let (x, y) = (x as f32, y as f32);
        let height = (x / 170.0 + phase).sin() + (y / 110.0 + (x / 260.0).cos() * 2.0).sin();
        let terrain = match height {
            ..-1.1 => [50.0, 100.0, 160.0],
            ..-0.7 => [190.0, 170.0, 120.0],
            ..1.0 => [80.0, 125.0, 50.0],
            _ => [120.0, 95.0, 70.0],
        };
        let light = 0.85 + 0.1 * (x / 5.0).sin() * (y / 7.0).sin() + 0.15 * random.f32();
        Rgb(terrain.map(|value: f32| (value * light) as u8))
    });
    let teams =
        [[220.0, 50.0, 40.0], [60.0, 90.0, 230.0], [240.0, 210.0, 50.0], [70.0, 220.0, 80.0]];
    for unit in 0..400 {
        let (left, top) = (random.u32(..WIDTH - 32), random.u32(..HEIGHT - 32));
        for (x, y) in (0..32 * 32).map(|i| (i % 32, i / 32)) {
            let from_center = (x as f32 - 15.5).hypot(y as f32 - 15.5);
            let light = if from_center > 14.0 { 0.1 } else { 1.1 - (x + y) as f32 / 110.0 };
            if from_center < 16.0 {
                frame[(left + x, top + y)] = Rgb(teams[unit % 4].map(|v: f32| (v * light) as u8));
            }
        }
    }
    frame
}
