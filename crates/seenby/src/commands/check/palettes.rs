//! Checks palettes, and says what in them was not judged as asked.

use rayon::prelude::*;
use seenby_audit::{Standing, judge_palette, words};
use seenby_palette::Eyes;

use crate::{
    eyes,
    outcome::{CheckedPalette, Outcome},
    palettes::Source,
};

pub fn check(palettes: Vec<(Source, Standing)>, eyes: &Eyes, outcome: &mut Outcome) {
    let judge = |(source, standing): &(Source, Standing)| {
        judge_palette(&source.file, &source.palette, eyes, *standing)
    };
    outcome.findings.par_extend(palettes.par_iter().flat_map_iter(judge));
    for (source, standing) in palettes {
        let unseen =
            source.palette.originals().iter().filter(|original| original.is_none()).count();
        if standing == Standing::Named {
            let file = source.file.display();
            outcome.remarks.extend(eyes::overruled(eyes, &source));
            if unseen > 0 {
                outcome.remarks.push(format!(
                    "{file}: left out {}.",
                    words::count(unseen, "fully transparent color")
                ));
            } else if source.palette.distinct().len() == 1 && source.palette.brief.floors.is_empty()
            {
                outcome.remarks.push(format!("{file}: it has one color, and so no pair to judge."));
            }
        }
        let sights = eyes.under(&source.palette.brief).sights();
        outcome.palettes.push(CheckedPalette { source, standing, sights });
    }
}
