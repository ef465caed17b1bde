//! Judges frames that come with no scene, and makes one finding of each problem.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use seenby_color::Sight;
use seenby_frame::{Cast, Frame, Rect};

use crate::{
    Finding, Level, Place,
    collapse::{Collapse, MOST_BOXES},
    pairing::{ColorPair, Reach},
    rules::{hue_only, melts},
};

/// Notes that one frame may add. Scenery can offer dozens.
const MOST_NOTES: usize = 3;

/// What one screenshot showed. It keeps no pixels.
pub struct Screenshot {
    file: PathBuf,
    pub(crate) collapses: Vec<Collapse>,
}

impl Screenshot {
    /// Runs `hue-only` and `melts` on a frame, outside the `ignored` boxes.
    pub fn judge(file: &Path, frame: &Frame, sights: &[Sight], ignored: &[Rect]) -> Self {
        let cast = Cast::of(frame, ignored);
        let mut found = hue_only::in_frame(&cast, sights);
        found.extend(melts::in_frame(&cast, sights));
        let pair = |collapse: &Collapse| ColorPair::new(collapse.colors);

        drop_cued(&mut found);
        found.sort_by_key(|c| Reverse((c.level, c.rule == &hue_only::RULE, c.is_cued, c.area)));
        let mut collapses: Vec<Collapse> = Vec::new();
        for collapse in found {
            let ours = pair(&collapse);
            let same = collapses.iter_mut().find_map(|kept| {
                let reach =
                    if kept.is_flat && collapse.is_flat { Reach::Noise } else { Reach::Shades };
                Some((pair(kept).matches(&ours, reach)?, kept))
            });
            match same {
                Some((swapped, kept))
                    if kept.rule == collapse.rule && kept.level == collapse.level =>
                {
                    for (side, boxes) in collapse.boxes.into_iter().enumerate() {
                        add_boxes(&mut kept.boxes[side ^ usize::from(swapped)], boxes);
                    }
                }
                Some(_) => {}
                None => collapses.push(collapse),
            }
        }
        collapses.truncate(collapses.iter().filter(|c| c.level > Level::Note).count() + MOST_NOTES);
        Self { file: file.to_owned(), collapses }
    }

    /// One finding for each problem, however many frames show it, the worst first.
    pub fn findings(shots: impl IntoIterator<Item = Self>, sights: &[Sight]) -> Vec<Finding> {
        let mut all: Vec<(Collapse, PathBuf)> = (shots.into_iter())
            .flat_map(|shot| shot.collapses.into_iter().map(move |c| (c, shot.file.clone())))
            .collect();
        all.sort_by_key(|(collapse, _)| Reverse((collapse.level, collapse.area)));

        let mut keys: Vec<(ColorPair, &str, bool)> = Vec::new();
        let mut problems: Vec<(Collapse, Vec<Place>)> = Vec::new();
        for (collapse, file) in all {
            let key =
                (ColorPair::new(collapse.colors), collapse.rule.id, collapse.level == Level::Note);
            let same = keys.iter().enumerate().find_map(|(index, known)| {
                let swapped = known.0.matches(&key.0, Reach::Noise)?;
                ((known.1, known.2) == (key.1, key.2)).then_some((index, swapped))
            });
            if let Some((index, swapped)) = same {
                problems[index].1.push(collapse.place(&file, swapped));
            } else {
                keys.push(key);
                let places = vec![collapse.place(&file, false)];
                problems.push((collapse, places));
            }
        }
        let mut findings: Vec<Finding> = (problems.into_par_iter())
            .map(|(collapse, mut places)| {
                places[1..].sort_by(|a, b| a.file.cmp(&b.file));
                places.dedup_by(|a, b| a.file == b.file);
                collapse.into_finding(places, sights)
            })
            .collect();
        findings.sort_by(Finding::worst_first);
        findings
    }
}

/// Takes out what a cue elsewhere in the frame speaks for.
pub(crate) fn drop_cued(found: &mut Vec<Collapse>) {
    let cues: Vec<Collapse> = found.iter().filter(|collapse| collapse.is_cued).cloned().collect();
    found.retain(|collapse| !cues.iter().any(|cue| covers(cue, collapse)));
}

/// The lights and shadows of cued sprites match in pairs of their own, and a cued tile among
/// the other color's tiles seems to melt. The cue speaks for those too.
fn covers(cue: &Collapse, other: &Collapse) -> bool {
    cue.area > 2 * other.area
        && ColorPair::new(cue.colors)
            .matches(&ColorPair::new(other.colors), Reach::Shades)
            .is_some()
        && (other.rule == &hue_only::RULE || cue.is_board)
}

fn add_boxes(kept: &mut Vec<Rect>, more: Vec<Rect>) {
    for rect in more {
        if kept.len() < MOST_BOXES && !kept.iter().any(|known| rect.share_in(*known) > 0.5) {
            kept.push(rect);
        }
    }
}
