//! Writes a clip again with its frames redrawn, and with its times and its sound.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
    process::{ChildStdin, Stdio},
    time::Duration,
};

use anyhow::{Context, bail};
use image::{
    Delay,
    codecs::gif::{GifEncoder, Repeat},
};
use seenby_frame::Frame;

use super::{
    Clip, Showing,
    animation::Animation,
    ffmpeg::{self, Running},
    matroska,
    probe::{Probe, passthrough_alone},
};
use crate::{files, media, progress};

/// Containers that hold each frame's own time, and H.264 or VP9.
const TIMED: [&str; 5] = ["mp4", "m4v", "mov", "mkv", "webm"];
/// Of 30, where 1 is slowest and best.
const GIF_SPEED: i32 = 10;

type Draw<'a> = dyn Fn(Frame) -> anyhow::Result<Frame> + 'a;

pub fn redraw(clip: &Clip, output: &Path, draw: &Draw) -> anyhow::Result<()> {
    let extension = files::extension(output);
    files::write_with(output, |unfinished| match &*extension {
        "gif" => to_gif(clip, unfinished, draw),
        "png" | "apng" => to_apng(clip, unfinished, draw),
        _ if super::is_video(output) || files::extension(clip.file()) == extension => {
            to_video(clip, unfinished, draw)
        }
        _ => bail!("end the name in .mp4, .mkv, .mov, .webm, .gif or .png"),
    })
}

/// Gives each redrawn frame with the times at which it comes up and goes.
fn each_frame(
    clip: &Clip,
    draw: &Draw,
    mut take: impl FnMut([f64; 2], Frame) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (bar, mut waiting) = (progress::Seconds::new("Drawing"), None);
    let (played, result) = clip.play(
        |_| 0.0,
        &|length| bar.expect(length),
        &mut |Showing { seconds, frame, .. }| {
            bar.reach(seconds);
            waiting
                .replace((seconds, draw(frame)?))
                .map_or(Ok(()), |(since, frame)| take([since, seconds], frame))
        },
    );
    result?;
    waiting.map_or(Ok(()), |(since, frame)| take([since, played.length], frame))
}

fn plays(clip: &Clip) -> anyhow::Result<Option<u32>> {
    // A video that became a loop could flash where its ends meet.
    Ok(if let Clip::Animation(file) = clip { Animation::open(file)?.plays } else { Some(1) })
}

fn to_gif(clip: &Clip, file: &Path, draw: &Draw) -> anyhow::Result<()> {
    let mut output = BufWriter::new(File::create(file)?);
    let (mut gif, mut written) = (GifEncoder::new_with_speed(&mut output, GIF_SPEED), None);
    match plays(clip)? {
        Some(1) => {}
        plays => {
            gif.set_repeat(
                plays.map_or(Repeat::Infinite, |plays| Repeat::Finite((plays - 1) as u16)),
            )?;
        }
    }
    each_frame(clip, draw, |ends, frame| {
        // A GIF counts hundredths, and browsers slow down a frame that has only one.
        let [from, to] = ends.map(|seconds| (seconds * 100.0).round() as u64);
        let hundredths = to - *written.get_or_insert(from);
        if hundredths >= 2 {
            written = Some(to);
            let delay = Delay::from_saturating_duration(Duration::from_millis(10 * hundredths));
            gif.encode_frame(image::Frame::from_parts(
                media::to_image(frame).into_rgba8(),
                0,
                0,
                delay,
            ))?;
        }
        Ok(())
    })?;
    drop(gif);
    Ok(output.flush()?)
}

fn to_apng(clip: &Clip, file: &Path, draw: &Draw) -> anyhow::Result<()> {
    // The header holds the number of frames.
    let (counted, result) = clip.play(|_| 0.0, &|_| (), &mut |_| Ok(()));
    let (plays, mut apng) = (result.and_then(|()| plays(clip))?, None);
    each_frame(clip, draw, |[from, to], frame| {
        let writer = match &mut apng {
            Some(writer) => writer,
            None => {
                let mut encoder = png::Encoder::new(
                    BufWriter::new(File::create(file)?),
                    frame.width(),
                    frame.height(),
                );
                encoder.set_color(png::ColorType::Rgba);
                encoder.set_compression(png::Compression::Fast);
                encoder.set_animated(counted.frames as u32, plays.unwrap_or(0))?;
                apng.insert(encoder.write_header()?)
            }
        };
        let parts = if to - from < 60.0 { 1000.0 } else { 10.0 };
        writer.set_frame_delay(
            ((to * parts).round() - (from * parts).round()) as u16,
            parts as u16,
        )?;
        Ok(writer.write_image_data(&media::to_image(frame).into_rgba8())?)
    })?;
    Ok(apng.context("it has no frames")?.finish()?)
}

fn to_video(clip: &Clip, file: &Path, draw: &Draw) -> anyhow::Result<()> {
    let mut encoder: Option<(Running, ChildStdin)> = None;
    let mut is_refused = false;
    let result = each_frame(clip, draw, |[from, to], frame| {
        let (_, pipe) = match &mut encoder {
            Some(encoder) => encoder,
            None => encoder.insert(start_encoder(clip, file, &frame, [from, to])?),
        };
        let sent = pipe
            .write_all(&matroska::before(from, &frame))
            .and_then(|()| pipe.write_all(frame.pixels()));
        is_refused = sent.is_err();
        Ok(sent?)
    });
    // If ffmpeg stopped reading, it knows why.
    match encoder.filter(|_| result.is_ok() || is_refused) {
        Some((running, pipe)) => {
            drop(pipe);
            running.succeed().and(result)
        }
        None => result,
    }
}

fn start_encoder(
    clip: &Clip,
    file: &Path,
    first: &Frame,
    [from, to]: [f64; 2],
) -> anyhow::Result<(Running, ChildStdin)> {
    let source =
        if let Clip::Video(source) = clip { Some((source, Probe::of(source)?)) } else { None };
    let (extension, probe) = (files::extension(file), source.as_ref().map(|source| &source.1));
    let mut command = ffmpeg::command("ffmpeg", "error");
    // ffmpeg starts each input at 0, and the picture may start after the sound.
    command.args(["-y", "-itsoffset", &from.to_string(), "-f", "matroska", "-i", "pipe:0"]);
    if let Some((source, _)) = &source {
        command.args(ffmpeg::input(source)).args(["-map", "0:v", "-map", "1:a?"]);
        // Another container may not take the sound as it is.
        if extension == files::extension(source) || extension == "mkv" {
            command.args(["-c:a", "copy"]);
        }
    }
    let is_even = first.width().is_multiple_of(2) && first.height().is_multiple_of(2);
    let format = if is_even { "yuv420p" } else { "yuv444p" };
    let conversion = format!(
        "scale=out_color_matrix=bt709:out_range=limited:flags=bilinear+accurate_rnd,format={format}"
    );
    command.args(["-vf", &conversion, "-color_range", "tv"]);
    command.args(
        ["-colorspace", "-color_primaries", "-color_trc"]
            .into_iter()
            .flat_map(|tag| [tag, "bt709"]),
    );
    if TIMED.contains(&&*extension) {
        let time_base = probe.map(|probe| &*probe.time_base).filter(|base| base.contains('/'));
        let passthrough = probe.map_or_else(passthrough_alone, |probe| Ok(probe.passthrough))?;
        command.args(passthrough).args(["-enc_time_base:v", time_base.unwrap_or("1/60000")]);
        command.args(
            if extension == "webm" {
                "-crf 24 -b:v 0 -cpu-used 4"
            } else {
                "-crf 16 -preset veryfast"
            }
            .split(' '),
        );
    } else {
        command.args(["-q:v", "2"]);
    }
    command.arg(ffmpeg::name(file)).stdin(Stdio::piped()).stdout(Stdio::null());
    let running = Running::start(command, |_| ())?;
    let mut pipe = running.child.process().stdin().take().context("ffmpeg takes no input")?;
    pipe.write_all(&matroska::start(
        first,
        probe.and_then(|probe| probe.frame_time).unwrap_or(to - from),
    ))?;
    Ok((running, pipe))
}
