//! The flash rules on frames in memory, then IRIS on the same frames, then a whole check of H.264.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};
use image::RgbImage;
use seenby_color::Layout;
use seenby_frame::{FlashMeter, Frame, Standard, StripeMeter};

use super::{
    frames::{HEIGHT, WIDTH, noise},
    milliseconds,
};

const RATE: usize = 60;
const SECONDS: usize = 4;
const VIDEO_SECONDS: usize = 20;

/// Moved left by so many pixels, and with each code halved if `is_dim`.
fn shifted(picture: &RgbImage, by: usize, is_dim: bool) -> Vec<u8> {
    let mut pixels = picture.to_vec();
    pixels.chunks_mut(3 * WIDTH as usize).for_each(|row| row.rotate_left(3 * by % row.len()));
    pixels.iter_mut().filter(|_| is_dim).for_each(|code| *code /= 2);
    pixels
}

pub fn run(game: &RgbImage) -> anyhow::Result<()> {
    let (noise, mut worst) = (noise(), 0.0f64);
    for (name, picture, speed, strobes) in [
        ("a still game", game, 0, false),
        ("a scrolling game", game, 12, false),
        ("a scrolling game that strobes", game, 12, true),
        ("noise", &noise, 77, false),
    ] {
        let (mut flashes, mut stripes) =
            (FlashMeter::new(WIDTH, HEIGHT, &Standard::ALL), StripeMeter::default());
        let mut totals = [0.0; 2];
        for number in 0..RATE * SECONDS {
            let pixels = shifted(picture, number * speed, strobes && number % 6 < 3);
            let frame = Frame::new(WIDTH, HEIGHT, Layout::Rgb, pixels).context("no frame")?.into();
            let seconds = number as f64 / RATE as f64;
            totals[0] += milliseconds(|| _ = flashes.push(seconds, &frame));
            totals[1] += milliseconds(|| _ = stripes.push(seconds, &frame));
        }
        let [flashes, stripes] = totals.map(|total| total / (RATE * SECONDS) as f64);
        println!("{name}: {flashes:.2} ms a frame for flashes, and {stripes:.2} for stripes");
        worst = worst.max(flashes);
    }
    let folder = tempfile::tempdir()?;
    let [short, long] = ["short.mp4", "long.mp4"].map(|name| folder.path().join(name));
    encode(game, 1, &short)?;
    encode(game, VIDEO_SECONDS, &long)?;
    let figures = [worst.to_string(), VIDEO_SECONDS.to_string()];
    crate::programs::peer_script(
        "flashes.py",
        &[&short, &long, figures[0].as_ref(), figures[1].as_ref()],
    )
}

fn encode(game: &RgbImage, seconds: usize, file: &Path) -> anyhow::Result<()> {
    let settings = format!(
        "-v error -f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT} -r {RATE} -i - -vf noise=alls=4:allf=t \
         -c:v libx264 -preset veryfast -b:v 12M -pix_fmt yuv420p"
    );
    let mut ffmpeg = Command::new("ffmpeg");
    let mut ffmpeg = ffmpeg
        .args(settings.split(' '))
        .arg(file)
        .stdin(Stdio::piped())
        .spawn()
        .context("cannot run ffmpeg")?;
    let mut pipe = ffmpeg.stdin.take().context("ffmpeg takes no input")?;
    (0..RATE * seconds)
        .try_for_each(|number| pipe.write_all(&shifted(game, 12 * number, false)))?;
    drop(pipe);
    ensure!(ffmpeg.wait()?.success(), "ffmpeg failed");
    Ok(())
}
