//! A scene's text against the worst part of its background.

use seenby_color::{Sight, Srgb8, Vision};
use seenby_frame::{Reading, read_text};
use seenby_kit::scene::{Screen, Text};
use seenby_palette::nearest;

use super::Rule;
use crate::{
    Finding, Level, Shot, Suggestion,
    scene::{named, size_of},
    words,
};

/// `text-contrast`.
pub const RULE: Rule = Rule {
    id: "text-contrast",
    summary: "A scene's text is too faint against some part of its background",
    checks: "Finds the letters' color in the text's box, and takes its WCAG contrast with the worst \
        part of the background. An outline all around the letters stands in for the background. \
        Text needs 4.5:1, large or inactive text 3:1, and any text 7:1 in high contrast mode, as \
        Xbox Accessibility Guideline 102 asks. Large is 36 px of 1080 lines on a monitor, 52 on a \
        TV, twice the least size elsewhere, and never under 24. It is judged for typical vision or, \
        under --sees, by those eyes after any filter.",
    why: "Players with low vision, and anyone in a bright room, lose faint text first. One bright \
        cloud behind a line can hide the word that matters.",
    fix: "Put the text on a solid panel, outline it, or move its color away from the background's.",
};

const LEAST: f64 = 4.5;
const LEAST_IF_LARGE: f64 = 3.0;
const LEAST_IN_HIGH_CONTRAST: f64 = 7.0;

/// The contrast at a text's worst place.
#[derive(Clone, Copy)]
struct Worst {
    ratio: f64,
    colors: [Srgb8; 2],
    points: [[i32; 2]; 2],
}

pub(crate) fn judge(shot: &Shot, text: &Text, screen: Screen, sights: &[Sight]) -> Option<Finding> {
    let (bounds, size) = (shot.visible(text)?, size_of(text));
    let large = (2.0 * screen.least_text() * f64::from(shot.frame.bounds().short_side())).max(24.0);
    let needs = match shot.scene.high_contrast {
        true => LEAST_IN_HIGH_CONTRAST,
        false if text.inactive || size >= large => LEAST_IF_LARGE,
        false => LEAST,
    };
    let finding = |level, message: String, help: &str| {
        shot.finding(&RULE, level, &text.id, &[bounds], [message, help.into()])
    };
    let [x, y] = bounds.center();
    if bounds.short_side() < 5 || shot.frame.color(x, y).is_none() {
        let message = format!(
            "Could not tell the contrast of {}: too little of it is in view, or the frame is transparent there.",
            named(text)
        );
        return Some(finding(Level::Note, message, "Check its box and its clip."));
    }
    let readings = read_text(shot.frame, bounds, size.round() as i32, text.color);
    if readings.is_empty() {
        let message = format!(
            "Every player: no letter of {} can be made out. It is hidden, or in its background's color.",
            named(text)
        );
        let finding = finding(Level::Error, message, "Draw it, or leave it out of the scene.");
        return Some(Finding { measured: Some(1.0), needs: Some(needs), ..finding });
    }
    let mut failing: Vec<_> = sights
        .iter()
        .filter_map(|sight| Some((sight.vision(), worst(&readings, sight)?)))
        .collect();
    failing.retain(|seen| seen.1.ratio < needs);
    failing.sort_by(|a, b| a.1.ratio.total_cmp(&b.1.ratio));
    let &(_, Worst { ratio, colors, points }) = failing.first()?;
    let sees: Vec<Vision> = failing.iter().map(|seen| seen.0).collect();
    let [ink, ground] = colors.map(words::color);
    let message = format!(
        "{}: {}, in {ink}, has a contrast of {}:1 with the {ground} behind it; needs {needs}:1.",
        words::players(&sees),
        named(text),
        words::short_of(ratio, needs),
    );
    Some(Finding {
        sees,
        colors: colors.into(),
        points: points.into(),
        measured: Some(ratio),
        typical: worst(&readings, &Vision::TYPICAL.into()).map(|worst| worst.ratio),
        needs: Some(needs),
        ..finding(Level::Error, message, "Put it on a solid panel, or outline it.")
    })
}

fn worst(readings: &[Reading], sight: &Sight) -> Option<Worst> {
    let patches = readings.iter().flat_map(|reading| {
        let ink = sight.see(reading.ink.linear());
        let ratio = move |color: Srgb8| ink.contrast(sight.see(color.linear()));
        let outlined = reading.outline.map_or(1.0, ratio);
        reading.patches.iter().map(move |&(color, point)| Worst {
            ratio: ratio(color).max(outlined),
            colors: [reading.ink, color],
            points: [reading.point, point],
        })
    });
    patches.min_by(|a, b| a.ratio.total_cmp(&b.ratio))
}

pub(crate) fn suggest(finding: &mut Finding, sights: &[Sight]) {
    let (&[ink, ground], Some(needs)) = (&finding.colors[..], finding.needs) else { return };
    let clears = |color: Srgb8| {
        sights
            .iter()
            .all(|sight| sight.see(color.linear()).contrast(sight.see(ground.linear())) >= needs)
    };
    // A color that has to cross over its background would fail on the background's other parts.
    let is_lighter = |color: Srgb8| color.linear().luminance() > ground.linear().luminance();
    let far_end = if is_lighter(ink) { Srgb8::WHITE } else { Srgb8::BLACK };
    if ink != ground
        && clears(far_end)
        && let Some(with) =
            nearest(ink, |color| is_lighter(color) == is_lighter(ink) && clears(color))
    {
        let suggestion = Suggestion { replace: ink, with };
        (finding.suggestion, finding.help) = (
            Some(suggestion),
            format!("Change {suggestion}, put it on a solid panel, or outline it."),
        );
    }
}
