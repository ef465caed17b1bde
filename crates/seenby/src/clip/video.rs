//! Streams a video's frames from ffmpeg, each with its own time.

use std::{io::Read, path::Path, sync::mpsc};

use anyhow::{Context, bail, ensure};
use seenby_audit::words;
use seenby_color::Layout;
use seenby_frame::Frame;
use yuv::{YuvPlanarImage, YuvRange, YuvStandardMatrix};

use super::{
    Played, Showing, Viewer,
    ffmpeg::{self, Running},
    probe::Probe,
};

/// A video may end this much before its file says, in seconds, beyond its last frames' own time.
const SLACK: f64 = 0.25;

/// What ffmpeg logs of each frame.
struct Logged {
    microseconds: Option<i64>,
    size: [u32; 2],
}

pub fn play(
    file: &Path,
    played: &mut Played,
    expect: &dyn Fn(f64),
    viewer: &mut Viewer,
) -> anyhow::Result<()> {
    let probe = Probe::of(file)?;
    probe.length.inspect(|length| expect(*length));
    played.remark.clone_from(&probe.remark);
    // ffmpeg's quick way to RGB is three codes off, and its exact one slower than all the rules. So
    // the usual kind of video comes as it is.
    let own = match (&*probe.pixel_format, probe.matrix) {
        ("yuv420p" | "yuvj420p", "bt709") => Some(YuvStandardMatrix::Bt709),
        ("yuv420p" | "yuvj420p", "bt601") => Some(YuvStandardMatrix::Bt601),
        _ => None,
    };
    let (range, range_name) =
        if probe.is_full_range { (YuvRange::Full, "full") } else { (YuvRange::Limited, "limited") };
    let conversion = match own {
        Some(_) => format!("format={}", probe.pixel_format),
        None => format!(
            "scale=in_color_matrix={}:in_range={range_name}:flags=bilinear+accurate_rnd+full_chroma_int,format=rgb24",
            probe.matrix,
        ),
    };
    let mut command = ffmpeg::command("ffmpeg", "info");
    command.args(["-nostdin", "-nostats"]).args(ffmpeg::input(file));
    command.args(["-map", "0:V:0", "-vf", &format!("{conversion},settb=AVTB,showinfo=checksum=0")]);
    // With a coarser time base, ffmpeg takes two close frames for a fault.
    command.args(probe.passthrough).args([
        "-enc_time_base",
        "1/1000000",
        "-f",
        "rawvideo",
        "pipe:1",
    ]);
    let (sender, logged) = mpsc::channel();
    let running = Running::start(command, move |line| {
        _ = Logged::parse(line).map(|frame| sender.send(frame));
    })?;
    let mut output = running.child.process().stdout().take().context("ffmpeg has no output")?;

    let (mut size, mut bytes, mut times) = (None, Vec::new(), None::<[f64; 3]>);
    for frame in logged {
        // ffmpeg scales later frames to the size of the first.
        let [width, height] = *size.get_or_insert(frame.size);
        super::keep_within_limit([width, height])?;
        let (pixels, chroma) = (
            width as usize * height as usize,
            width.div_ceil(2) as usize * height.div_ceil(2) as usize,
        );
        let mut rgb = vec![0; 3 * pixels];
        bytes.resize(own.map_or(0, |_| pixels + 2 * chroma), 0);
        if output.read_exact(if own.is_some() { &mut bytes } else { &mut rgb }).is_err() {
            break;
        }
        if let Some(matrix) = own {
            let (y_plane, rest) = bytes.split_at(pixels);
            let ((u_plane, v_plane), stride) = (rest.split_at(chroma), width.div_ceil(2));
            let planes = YuvPlanarImage {
                y_plane,
                y_stride: width,
                u_plane,
                u_stride: stride,
                v_plane,
                v_stride: stride,
                width,
                height,
            };
            yuv::yuv420_to_rgb(&planes, &mut rgb, 3 * width, range, matrix)?;
        }
        let usual = probe.frame_time.unwrap_or(0.04);
        let said =
            frame.microseconds.map(|micro| micro as f64 / 1e6).filter(|seconds| *seconds < 1e9);
        let (first, last, longest) = match times {
            Some([first, last, longest]) => (first, last, longest),
            None => (said.unwrap_or(0.0).max(0.0), 0.0, usual),
        };
        let seconds = said.unwrap_or(last + usual).max(last);
        times = Some([first, seconds, longest.max(seconds - last.max(first))]);
        (played.frames, played.length) = (played.frames + 1, seconds + usual);
        let frame =
            Frame::new(width, height, Layout::Rgb, rgb).context("its frames have no pixels")?;
        viewer(Showing { seconds, frame, is_repeat: false })?;
    }
    drop(output);

    let (status, error) = running.finish()?;
    let (got_to, [first, last, longest]) = (words::time(played.length), times.unwrap_or_default());
    if let Some(cause) = error.or((!status.success()).then(|| status.to_string())) {
        bail!("it is damaged or cut short, and was read as far as {got_to}. ffmpeg says: {cause}");
    }
    ensure!(played.frames > 0, "it has no frames");
    let is_even = probe.frame_bytes.is_none_or(|bytes| bytes % played.frames as u64 == 0);
    ensure!(is_even, "it is cut short, within the frame after {got_to}");
    if let Some(end) = probe.length.map(|length| first + length) {
        // A screen recorder holds its last frame for as long as nothing moves.
        let is_whole =
            probe.frames == Some(played.frames) || played.length + longest + SLACK >= end;
        ensure!(
            is_whole,
            "it is cut short: it ends at {got_to}, and should last until {}",
            words::time(end)
        );
        played.length = if end > last { end } else { played.length };
    }
    Ok(())
}

impl Logged {
    fn parse(line: &str) -> Option<Self> {
        let fields = line.strip_prefix("[Parsed_showinfo_")?.split_once("[info] n:")?.1;
        let field = |name: &str| fields.split_once(name)?.1.split_whitespace().next();
        let (width, height) = field(" s:")?.split_once('x')?;
        Some(Self {
            microseconds: field(" pts:")?.parse().ok(),
            size: [width.parse().ok()?, height.parse().ok()?],
        })
    }
}
