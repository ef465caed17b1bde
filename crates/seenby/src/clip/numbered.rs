//! Pictures such as `frame0001.png`, as the frames of a clip.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, bail};
use rayon::prelude::*;

use super::{Played, Showing, Viewer};
use crate::media;

/// Frames a second.
#[derive(Clone, Copy)]
pub struct Rate(pub f64);

pub struct Numbered {
    pub files: Vec<PathBuf>,
    rate: Rate,
    /// The first number that is missing between two files.
    gap: Option<u64>,
}

impl FromStr for Rate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rate = text.trim().parse().ok().filter(|rate| (0.1..=1000.0).contains(rate));
        rate.map(Self).ok_or_else(|| "give 0.1 to 1000 frames a second".into())
    }
}

/// What a file's fellows have in common, and its number.
fn split(file: &Path) -> Option<((PathBuf, String), u64)> {
    let name = file.file_name()?.to_string_lossy();
    let end =
        file.file_stem()?.to_string_lossy().rfind(|letter: char| letter.is_ascii_digit())? + 1;
    let start = name[..end].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    Some((
        (file.with_file_name(format!("{}#", &name[..start])), name[end..].to_lowercase()),
        name[start..end].parse().ok()?,
    ))
}

impl Numbered {
    pub fn new(files: Vec<PathBuf>, rate: Rate) -> Self {
        Self { files, rate, gap: None }
    }

    /// Takes each run of two or more out of `images`.
    pub fn take_from(images: &mut Vec<PathBuf>, rate: Rate) -> Vec<Self> {
        let mut runs: BTreeMap<_, Vec<(u64, PathBuf)>> = BTreeMap::new();
        for (image, (kind, number)) in
            images.iter().filter_map(|image| Some((image, split(image)?)))
        {
            runs.entry(kind).or_default().push((number, image.clone()));
        }
        runs.retain(|_, run| run.len() > 1);
        images.retain(|image| split(image).is_none_or(|(kind, _)| !runs.contains_key(&kind)));
        let numbered = |mut run: Vec<(u64, PathBuf)>| {
            run.sort();
            let step = run.array_windows().map(|[a, b]| b.0 - a.0).min().unwrap_or(1).max(1);
            let gap = run.array_windows().find(|[a, b]| b.0 - a.0 > step).map(|[a, _]| a.0 + step);
            Self { files: run.into_iter().map(|file| file.1).collect(), rate, gap }
        };
        runs.into_values().map(numbered).collect()
    }

    /// Whether no number is missing.
    pub fn is_whole(&self) -> bool {
        self.gap.is_none()
    }

    pub(super) fn play(
        &self,
        played: &mut Played,
        expect: &dyn Fn(f64),
        viewer: &mut Viewer,
    ) -> anyhow::Result<()> {
        expect(self.files.len() as f64 / self.rate.0);
        let is_before_gap = |file: &PathBuf| {
            self.gap.is_none_or(|gap| split(file).is_some_and(|found| found.1 < gap))
        };
        for batch in self.files[..self.files.partition_point(is_before_gap)]
            .chunks(2 * rayon::current_num_threads().min(8))
        {
            for frame in batch.par_iter().map(|file| media::load(file)).collect::<Vec<_>>() {
                let (frame, at) =
                    (frame.context("one of its frames cannot be read")?, played.length);
                played.frames += 1;
                played.length = played.frames as f64 / self.rate.0;
                viewer(Showing { seconds: at, frame, is_repeat: false })?;
            }
        }
        match self.gap {
            Some(number) => {
                bail!("frame {number} is missing, so the frames after it were not read")
            }
            None => Ok(()),
        }
    }
}
