//! Checks pictures, one a core, keeping no pixels.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use seenby_audit::Screenshot;
use seenby_color::Sight;

use crate::{media, outcome::Outcome, progress};

pub fn check(images: Vec<PathBuf>, outcome: &mut Outcome) {
    let bar = progress::bar("Checking", images.len());
    let judged: Vec<_> = (images.par_iter().with_max_len(1))
        .map(|path| judge(path, &outcome.sights))
        .inspect(|_| bar.inc(1))
        .collect();
    drop(bar);
    let mut shots = Vec::new();
    for (path, result) in images.into_iter().zip(judged) {
        match result {
            Ok((shot, remark)) => {
                shots.push(shot);
                outcome.remarks.extend(remark.map(|text| format!("{}: {text}", path.display())));
                outcome.frames.push(path);
            }
            Err(error) => outcome.unreadable.push(error),
        }
    }
    outcome.findings.extend(Screenshot::findings(shots, &outcome.sights));
}

fn judge(path: &Path, sights: &[Sight]) -> anyhow::Result<(Screenshot, Option<&'static str>)> {
    let (frame, is_animated) = media::load_first(path)?;
    let remark = if frame.is_transparent() {
        Some("every pixel is transparent, so nothing in it was judged.")
    } else {
        is_animated.then_some("this is an animation, and only its first frame was judged.")
    };
    Ok((Screenshot::judge(path, &frame, sights, &[]), remark))
}
