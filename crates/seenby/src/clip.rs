//! Moving pictures in and out: video through ffmpeg, animations, and numbered frames.

mod animation;
mod ffmpeg;
mod matroska;
mod numbered;
mod probe;
mod record;
mod video;

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use seenby_frame::Frame;

pub use animation::animated_size;
pub use numbered::{Numbered, Rate};
pub use record::redraw;

use crate::files;

/// 8K is 33 megapixels.
const MOST_PIXELS: u64 = 36_000_000;
/// The flash rules remember each frame of the last second.
const MOST_FRAMES_A_SECOND: usize = 1000;
/// In a folder, only these are taken for video. A `.ts` there is more often TypeScript.
const EXTENSIONS: [&str; 14] = [
    "mp4", "m4v", "mov", "mkv", "webm", "avi", "wmv", "flv", "ogv", "mpg", "mpeg", "m2ts", "mxf",
    "y4m",
];

pub enum Clip {
    Video(PathBuf),
    /// A GIF, an APNG or a WebP.
    Animation(PathBuf),
    Numbered(Numbered),
}

pub struct Showing {
    /// When it comes up.
    pub seconds: f64,
    pub frame: Frame,
    /// Whether a loop has come round to it again.
    pub is_repeat: bool,
}

pub type Viewer<'a> = dyn FnMut(Showing) -> anyhow::Result<()> + 'a;

/// How far a clip got, even if it then failed.
#[derive(Clone, Default)]
pub struct Played {
    /// Its own frames, without repeats.
    pub frames: usize,
    /// The seconds that those take.
    pub length: f64,
    /// Until when it was played, which is later if it loops.
    pub until: f64,
    /// What had to be assumed.
    pub remark: Option<String>,
}

/// Whether a file's name says that it is a video.
pub fn is_video(path: &Path) -> bool {
    EXTENSIONS.contains(&&*files::extension(path))
}

/// Whether ffmpeg finds video in a file whose name does not say.
pub fn holds_video(path: &Path) -> bool {
    path.is_file() && probe::has_video(path)
}

impl Clip {
    /// The file that findings name.
    pub fn file(&self) -> &Path {
        self.files().first().map_or("".as_ref(), PathBuf::as_path)
    }

    pub fn files(&self) -> &[PathBuf] {
        match self {
            Self::Video(file) | Self::Animation(file) => std::slice::from_ref(file),
            Self::Numbered(numbered) => &numbered.files,
        }
    }

    /// Shows every frame to `viewer`. An animation that loops goes on for as long as `repeat` says,
    /// given its length. `expect` is told that length beforehand, where it is known.
    pub fn play(
        &self,
        repeat: fn(f64) -> f64,
        expect: &dyn Fn(f64),
        viewer: &mut Viewer,
    ) -> (Played, anyhow::Result<()>) {
        let (mut played, mut size, mut recent) = (Played::default(), None, VecDeque::new());
        let mut checked = |showing: Showing| {
            let Showing { seconds, ref frame, .. } = showing;
            let (now, first) = (
                [frame.width(), frame.height()],
                size.get_or_insert([frame.width(), frame.height()]),
            );
            ensure!(
                now == *first,
                "the frame at {seconds:.2} s is {}x{}, and the first {}x{}",
                now[0],
                now[1],
                first[0],
                first[1]
            );
            keep_within_limit(now)?;
            while recent.pop_front_if(|old| seconds - *old >= 0.9995).is_some() {}
            recent.push_back(seconds);
            ensure!(
                recent.len() <= MOST_FRAMES_A_SECOND,
                "it is over the limit of {MOST_FRAMES_A_SECOND} frames a second"
            );
            viewer(showing)
        };
        let result = match self {
            Self::Video(file) => video::play(file, &mut played, expect, &mut checked),
            Self::Animation(file) => animation::play(file, &mut played, repeat, &mut checked),
            Self::Numbered(numbered) => numbered.play(&mut played, expect, &mut checked),
        };
        played.until = played.until.max(played.length);
        (played, result.with_context(|| self.file().display().to_string()))
    }
}

fn keep_within_limit([width, height]: [u32; 2]) -> anyhow::Result<()> {
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "{width}x{height} pixels is over the limit of {} megapixels for a clip",
        MOST_PIXELS / 1_000_000,
    );
    Ok(())
}
