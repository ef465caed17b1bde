//! `seenby check` on a folder of 1080p PNGs, beside Pillow only decoding them.

use std::path::Path;

use image::{RgbImage, imageops};

use super::frames::save_as_libpng;
use crate::programs::peer_script;

const FILES: u32 = 40;

pub fn run(game: &RgbImage) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    for index in 0..FILES {
        save_rolled(game, index * 37, &folder.path().join(format!("{index}.png")))?;
    }
    peer_script("folder.py", &[folder.path()])
}

/// Rolled sideways so that no two files are the same.
fn save_rolled(frame: &RgbImage, by: u32, path: &Path) -> anyhow::Result<()> {
    let mut rolled = frame.clone();
    imageops::replace(&mut rolled, frame, by.into(), 0);
    imageops::replace(&mut rolled, frame, i64::from(by) - i64::from(frame.width()), 0);
    save_as_libpng(&rolled, path)
}
