//! What ffprobe says of a video: its length, and what its numbers mean as colors.

use std::{ffi::OsString, io::Read, path::Path};

use anyhow::{Context, bail, ensure};
use serde_json::Value;

use super::ffmpeg::{self, Running};
use crate::files;

/// Curves that a screen shows about as it does sRGB.
const PLAIN_CURVES: [&str; 10] = [
    "unknown",
    "reserved",
    "bt709",
    "smpte170m",
    "smpte240m",
    "bt470m",
    "bt470bg",
    "iec61966-2-1",
    "bt2020-10",
    "bt2020-12",
];
const PLAIN_PRIMARIES: [&str; 7] =
    ["unknown", "reserved", "bt709", "smpte170m", "smpte240m", "bt470bg", "ebu3213"];
/// ffmpeg draws any text file as a video of a terminal.
const TEXT_FORMATS: [&str; 5] = ["tty", "bin", "xbin", "adf", "idf"];

pub struct Probe {
    pub pixel_format: String,
    /// As ffmpeg's `scale` filter names it.
    pub matrix: &'static str,
    pub is_full_range: bool,
    /// The seconds of video that the file says it has.
    pub length: Option<f64>,
    /// The frames that it says it has.
    pub frames: Option<usize>,
    /// The seconds that a frame usually lasts.
    pub frame_time: Option<f64>,
    /// For Y4M, which ffmpeg lets end within a frame, the bytes that all frames take.
    pub frame_bytes: Option<u64>,
    pub time_base: String,
    /// The arguments that make this ffmpeg keep each frame and its time.
    pub passthrough: [&'static str; 2],
    pub remark: Option<String>,
}

pub fn has_video(file: &Path) -> bool {
    ask(file).is_ok_and(|said| said["streams"][0]["width"].as_u64() > Some(0))
}

/// [`Probe::passthrough`], with no video to ask about.
pub fn passthrough_alone() -> anyhow::Result<[&'static str; 2]> {
    Ok(passthrough(&ffprobe(&[])?))
}

/// ffmpeg 5.1 renamed the option.
fn passthrough(said: &Value) -> [&'static str; 2] {
    let mut libraries = said["library_versions"].as_array().into_iter().flatten();
    let formats = libraries.find(|library| library["name"] == "libavformat");
    let is_old = formats.and_then(|found| found["version"].as_u64()) < Some(59 << 16 | 27 << 8);
    [if is_old { "-vsync" } else { "-fps_mode" }, "passthrough"]
}

fn ffprobe(arguments: &[OsString]) -> anyhow::Result<Value> {
    let mut command = ffmpeg::command("ffprobe", "error");
    command.args(["-of", "json", "-show_library_versions"]).args(arguments);
    let (running, mut json) = (Running::start(command, |_| ())?, Vec::new());
    let mut output = running.child.process().stdout().take().context("ffprobe has no output")?;
    output.read_to_end(&mut json)?;
    running.succeed().context("this is no video that ffmpeg reads, or it is cut short")?;
    serde_json::from_str(&String::from_utf8_lossy(&json)).context("ffprobe's answer is no JSON")
}

fn ask(file: &Path) -> anyhow::Result<Value> {
    let questions = ["-select_streams", "V:0", "-show_streams", "-show_format"].map(OsString::from);
    let said = ffprobe(&[questions, ffmpeg::input(file)].concat())?;
    let is_text = TEXT_FORMATS.iter().any(|format| said["format"]["format_name"] == *format);
    ensure!(said["streams"][0].is_object() && !is_text, "there is no video in this file");
    Ok(said)
}

impl Probe {
    pub fn of(file: &Path) -> anyhow::Result<Self> {
        // A pipe would be used up by the look, and ffmpeg's words for the other faults are vague.
        let found = std::fs::metadata(file)?;
        ensure!(found.is_file(), "a video has to be a file");
        let start = files::read_start(file)?;
        let said = ask(file)?;
        let stream = &said["streams"][0];
        let text = |key: &str| stream[key].as_str().unwrap_or("unknown");
        let [width, height] =
            ["width", "height"].map(|key| stream[key].as_u64().unwrap_or(0) as u32);
        super::keep_within_limit([width, height])?;
        refuse_hdr(stream)?;

        let is_yuv = ["yuv", "nv", "p0", "p2", "uyv", "yuy"]
            .iter()
            .any(|start| text("pix_fmt").starts_with(start));
        // Players take untagged HD for BT.709, but ffmpeg writes BT.601 there unless it is told.
        let tags = [&stream["tags"], &said["format"]["tags"]]
            .into_iter()
            .filter_map(Value::as_object)
            .flatten();
        let is_ffmpegs = tags.filter_map(|tag| tag.1.as_str()).any(|tag| tag.starts_with("Lav"));
        let is_guess = is_yuv && text("color_space") == "unknown" && width.min(height) > 576;
        let matrix = match text("color_space") {
            "bt709" => "bt709",
            "fcc" => "fcc",
            "smpte240m" => "smpte240m",
            _ if is_guess && !is_ffmpegs && text("codec_name") != "mjpeg" => "bt709",
            "unknown" | "reserved" | "gbr" | "bt470bg" | "smpte170m" => "bt601",
            other => bail!("its color matrix, {other}, is not one that seenby reads"),
        };
        Ok(Self {
            pixel_format: text("pix_fmt").into(),
            matrix,
            is_full_range: text("color_range") == "pc" || text("pix_fmt").starts_with("yuvj"),
            length: length(stream),
            frames: text("nb_frames").parse().ok(),
            frame_time: fraction(text("avg_frame_rate"))
                .or(fraction(text("r_frame_rate")))
                .map(f64::recip),
            frame_bytes: (start.iter().position(|byte| *byte == b'\n'))
                .filter(|_| said["format"]["format_name"] == "yuv4mpegpipe")
                .map(|header| found.len() - header as u64 - 1),
            time_base: text("time_base").into(),
            passthrough: passthrough(&said),
            remark: is_guess.then(|| {
                format!(
                    "it does not say which color matrix it has, so it was read as BT.{}.",
                    &matrix[2..]
                )
            }),
        })
    }
}

fn refuse_hdr(stream: &Value) -> anyhow::Result<()> {
    let text = |key: &str| stream[key].as_str().unwrap_or("unknown");
    let extras = stream["side_data_list"].as_array().into_iter().flatten();
    let is_marked = extras
        .filter_map(|extra| extra["side_data_type"].as_str())
        .any(|kind| kind.starts_with("DOVI") || kind.starts_with("Mastering"));
    let why = match () {
        () if !PLAIN_CURVES.contains(&text("color_transfer")) => text("color_transfer"),
        () if !PLAIN_PRIMARIES.contains(&text("color_primaries")) => text("color_primaries"),
        () if text("color_space").starts_with("bt2020") => text("color_space"),
        () if text("pix_fmt").contains("f32") || text("pix_fmt").contains("f16") => text("pix_fmt"),
        () if is_marked && text("color_transfer") == "unknown" => "by its metadata",
        () => return Ok(()),
    };
    bail!(
        "this is HDR or wide-gamut video ({why}), which seenby cannot measure. Record the game with HDR off; \
         a tone-mapped copy would understate its flashes"
    )
}

/// Matroska keeps a track's length in a tag, as the time at which it ends.
fn length(stream: &Value) -> Option<f64> {
    let number = |key: &str| stream[key].as_str()?.parse::<f64>().ok();
    let tagged = || {
        let mut parts = stream["tags"]["DURATION"].as_str()?.split(':');
        Some(
            parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?))?
                - number("start_time").unwrap_or(0.0),
        )
    };
    number("duration").or_else(tagged).filter(|seconds| *seconds > 0.0)
}

fn fraction(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/')?;
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?).filter(|value| value.is_normal())
}
