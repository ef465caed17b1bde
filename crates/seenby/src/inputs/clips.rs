//! Finds the clips among pictures: animations, and runs of numbered frames.

use anyhow::anyhow;
use rayon::prelude::*;

use super::Inputs;
use crate::clip::{self, Clip, Numbered, Rate};

/// The shorter side of an animation in a folder that is taken for a recording.
const LEAST_FOUND_CLIP: u32 = 240;
/// So many numbered pictures are more likely a clip than screenshots.
const LIKELY_FRAMES: usize = 24;

impl Inputs {
    pub(super) fn find_clips(&mut self, rate: Option<Rate>) {
        let sizes: Vec<_> =
            self.images.par_iter().map(|image| clip::animated_size(image)).collect();
        for (image, size) in std::mem::take(&mut self.images).into_iter().zip(sizes) {
            // A small animation among a game's files is a sprite, which never fills the screen.
            let is_clip = |[width, height]: [u32; 2]| {
                !self.scenes.contains_key(&image)
                    && (self.named.contains(&image) || width.min(height) >= LEAST_FOUND_CLIP)
            };
            if size.is_some_and(is_clip) {
                self.clips.push(Clip::Animation(image));
                continue;
            }
            self.first_frames.extend(size.map(|_| image.clone()));
            self.images.push(image);
        }
        let Some(rate) = rate else {
            let runs = Numbered::take_from(&mut self.images.clone(), Rate(1.0));
            let long = runs.iter().find(|run| run.files.len() >= LIKELY_FRAMES && run.is_whole());
            return self.remarks.extend(long.map(|run| {
                format!("If {} and its fellows are the frames of a clip, add --fps to check them for flashes.", run.files[0].display())
            }));
        };
        let runs = Numbered::take_from(&mut self.images, rate);
        if runs.is_empty() && self.clips.is_empty() {
            self.unreadable
                .push(anyhow!("--fps is for numbered frames such as f001.png, and there are none"));
        }
        self.clips.extend(runs.into_iter().map(Clip::Numbered));
    }
}
