//! The frames that a filter is fitted to, which are each read several times.

use std::path::PathBuf;

use anyhow::Context;
use seenby_audit::words;
use seenby_frame::{Frame, Picker};

use crate::{clip::Clip, media, progress, still::Still};

/// A clip gives between half this many frames and this many, spread over its changes.
const MOST_FRAMES: usize = 48;

pub enum Picture {
    File(PathBuf),
    /// With its name.
    OfClip(String, Still),
}

impl Picture {
    pub fn from_clip(clip: &Clip) -> anyhow::Result<Vec<Self>> {
        let (bar, mut picker) = (progress::Seconds::new("Reading"), Picker::default());
        let (mut kept, mut picks, mut step) = (Vec::new(), 0, 1);
        let played = clip.play(|_| 0.0, &|length| bar.expect(length), &mut |showing| {
            bar.reach(showing.seconds);
            if !picker.picks(showing.seconds, &showing.frame) {
                return Ok(());
            }
            if kept.len() == MOST_FRAMES {
                (kept, step) = (kept.drain(..).step_by(2).collect(), 2 * step);
            }
            if picks % step == 0 {
                let name = format!("{} at {}", clip.file().display(), words::time(showing.seconds));
                kept.push(Self::OfClip(
                    name,
                    Still::keep(&showing.frame).context("cannot put a frame aside")?,
                ));
            }
            picks += 1;
            Ok(())
        });
        played.1.map(|()| kept)
    }

    pub fn load(&self) -> anyhow::Result<Frame> {
        match self {
            Self::File(path) => media::load(path),
            Self::OfClip(name, still) => still.load().with_context(|| name.clone()),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::OfClip(name, _) => name.clone(),
        }
    }
}
