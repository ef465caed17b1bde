//! A floor that a palette's own file sets.

use std::path::Path;

use seenby_color::{Metric, Vision};
use seenby_palette::{Breach, Palette, Quantity};

use super::Rule;
use crate::{Finding, Level, words};

/// `palette-floor`.
pub const RULE: Rule = Rule {
    id: "palette-floor",
    summary: "A palette is under a floor that its own file sets",
    checks: "Measures the [[apart]], [[contrast]], [[lightness]] and [[luminance]] floors of a \
        palette in seenby's TOML, on its 8-bit values. Distance and contrast are measured for \
        typical vision and for each vision in [measure], at every tenth of severity unless the \
        file names severities. A file with [[apart]] floors is judged by its floors alone.",
    why: "A team that has agreed how far apart its gameplay colors must be needs to hear when an \
        edit breaks that, before a player does.",
    fix: "Run `seenby fix` on the file for the least change that meets every floor. Where a \
        shape already tells a pair apart, list it under [[cued]].",
};

/// The finding for one breach of `palette`'s floors.
pub fn finding(file: &Path, palette: &Palette, breach: &Breach) -> Finding {
    let help = "Run `seenby fix` on this palette for the least change that meets its floors.";
    Finding {
        line: breach.line,
        sees: breach.sees.clone(),
        colors: breach.entries.iter().map(|entry| palette.shown(*entry)).collect(),
        names: breach.entries.iter().map(|entry| palette.entries[*entry].name.clone()).collect(),
        measured: Some(breach.measured),
        typical: Some(breach.typical),
        needs: Some(breach.needs),
        ..Finding::new(&RULE, Level::Error, file, message(palette, breach), help.into())
    }
}

/// What fell short, for whom, and by how much.
pub fn message(palette: &Palette, breach: &Breach) -> String {
    let who = words::list(breach.entries.iter().map(|entry| words::entry(palette, *entry)));
    let (measured, needs) = (words::short_of(breach.measured, breach.needs), breach.needs);
    let eyes = |vision: &Vision| match vision.severity() {
        _ if vision.is_typical() => "typical vision".to_owned(),
        1.0 => vision.to_string(),
        severity => format!("{vision} at {severity}"),
    };
    let worst = breach.sees.first().map(eyes).unwrap_or_default();
    let others = words::list(breach.sees.iter().skip(1).map(eyes));
    let others = if others.is_empty() { others } else { format!(" It also fails for {others}.") };
    let metric =
        if palette.brief.floors_alone { palette.brief.measure.metric } else { Metric::Ciede2000 };
    match breach.quantity {
        Quantity::Distance => {
            format!("{who} are {measured} {metric} apart for {worst}; needs {needs}.{others}")
        }
        Quantity::Contrast => {
            format!("{who} have a contrast of {measured}:1 for {worst}; needs {needs}:1.{others}")
        }
        Quantity::Lightness => {
            format!("{who} has an OKLab lightness of {measured}; needs {needs}.")
        }
        Quantity::Luminance => format!("{who} has a luminance of {measured}; needs {needs}."),
    }
}
