//! Scores the flash rules on the Trace RERC's test media, given as recipes: a `clips.json` with
//! each clip's masks, colors and label.
//!
//! ```sh
//! cargo run --release -p seenby-audit --example trace -- FOLDER
//! ```

use std::{collections::BTreeMap, error::Error, path::Path};

use rayon::prelude::*;
use seenby_audit::{Level, Reel};
use seenby_color::Layout;
use seenby_frame::{Frame, Standard};
use serde::Deserialize;

#[derive(Deserialize)]
struct Recipe {
    id: String,
    standards: Vec<Standard>,
    width: u32,
    height: u32,
    fps: f64,
    lead_in_frames: usize,
    frames: usize,
    hazard: bool,
    disputed: Option<String>,
    assumes_no_accumulation: bool,
    background: [u8; 4],
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
struct Layer {
    mask: String,
    rgba: Vec<[u8; 4]>,
}

type Failure = Box<dyn Error + Send + Sync>;

fn main() -> Result<(), Failure> {
    let folder = std::env::args_os().nth(1).ok_or("name the folder that holds clips.json")?;
    let recipes: Vec<Recipe> =
        serde_json::from_slice(&std::fs::read(Path::new(&folder).join("clips.json"))?)?;
    let verdicts = recipes
        .par_iter()
        .map(|recipe| fails(recipe, folder.as_ref()))
        .collect::<Result<Vec<_>, _>>()?;
    let mut groups: BTreeMap<&str, [usize; 2]> = BTreeMap::new();
    for (recipe, verdicts) in recipes.iter().zip(verdicts) {
        let group = match (&recipe.disputed, recipe.assumes_no_accumulation, recipe.hazard) {
            (_, true, _) => "safe only without accumulation",
            (Some(_), ..) => "disputed",
            (.., true) => "hazards",
            _ => "safe",
        };
        let agrees = verdicts.iter().all(|fails| *fails == recipe.hazard);
        let [agreed, total] = groups.entry(group).or_default();
        (*agreed, *total) = (*agreed + usize::from(agrees), *total + 1);
        if !agrees {
            println!(
                "{} ({group}): labelled {}",
                recipe.id,
                if recipe.hazard { "a hazard" } else { "safe" }
            );
        }
    }
    groups
        .iter()
        .for_each(|(group, [agreed, total])| println!("{group}: {agreed} of {total} as labelled"));
    Ok(())
}

/// For each of its standards.
fn fails(recipe: &Recipe, folder: &Path) -> Result<Vec<bool>, Failure> {
    let covered = |layer: &Layer| -> Result<Vec<usize>, Failure> {
        let mask = image::open(folder.join(&layer.mask))?.into_rgba8();
        Ok(mask.pixels().enumerate().filter(|(_, pixel)| pixel[3] > 0).map(|(at, _)| at).collect())
    };
    let masks = recipe.layers.iter().map(covered).collect::<Result<Vec<_>, _>>()?;
    let mut reels: Vec<Reel> =
        recipe.standards.iter().map(|standard| Reel::new(&[*standard])).collect();
    let count = recipe.lead_in_frames + recipe.frames;
    for number in 0..count {
        let mut pixels = recipe.background[..3].repeat((recipe.width * recipe.height) as usize);
        for (layer, mask) in recipe.layers.iter().zip(&masks) {
            if let [color @ .., 1..=255] = layer.rgba[number.saturating_sub(recipe.lead_in_frames)]
            {
                mask.iter().for_each(|at| pixels[3 * at..][..3].copy_from_slice(&color));
            }
        }
        let frame =
            Frame::new(recipe.width, recipe.height, Layout::Rgb, pixels).ok_or("no pixels")?;
        let frame = std::sync::Arc::new(frame);
        reels.iter_mut().for_each(|reel| reel.push(number as f64 / recipe.fps, &frame));
    }
    let length = count as f64 / recipe.fps;
    let findings = reels.into_iter().map(|reel| reel.finish(recipe.id.as_ref(), length, length).0);
    Ok(findings.map(|found| found.iter().any(|finding| finding.level == Level::Error)).collect())
}
