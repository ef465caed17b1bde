//! Findings for a terminal. Styles and swatches only repeat what the words say.

mod digest;

use std::io::stdout;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, RgbColor, Style};
use seenby_audit::{Finding, Level, words};
use seenby_color::{Sight, Srgb8};

use super::{paragraph, printable};
use crate::outcome::{CheckedPackage, Outcome};

/// Notes past this many are counted, and left to the other formats.
const MOST_NOTES: usize = 10;
const MOST_OTHER_FILES: usize = 3;

pub fn render(outcome: &Outcome) -> String {
    let (mut shown, digests) = digest::fold(&outcome.findings);
    let hidden = shown
        .iter()
        .filter(|finding| finding.level == Level::Note)
        .count()
        .saturating_sub(MOST_NOTES);
    shown.truncate(shown.len() - hidden);
    let mut text: String = shown.iter().map(|finding| describe(finding, &outcome.sights)).collect();
    text.extend(digests.iter().map(|digest| paragraph(digest, "") + "\n\n"));
    if hidden > 0 {
        text += &format!(
            "{} not shown: see --report or --format json.\n\n",
            words::count(hidden, "more note")
        );
    }
    text.extend(outcome.packages.iter().map(acceptance));
    text.extend(outcome.remarks.iter().map(|remark| paragraph(remark, "") + "\n"));
    if !outcome.clips.is_empty() {
        text += &(paragraph(super::NO_CERTIFICATE, "") + "\n");
    }
    text + &outcome.summary() + "\n"
}

/// Tests that ended alike share a line, since most of a plan is not about colors.
fn acceptance(package: &CheckedPackage) -> String {
    let runs = package.tests.chunk_by(|a, b| (a.result, &a.reason) == (b.result, &b.reason));
    let lines = runs.map(|tests| {
        let reason = if tests[0].reason.is_empty() {
            String::new()
        } else {
            format!(": {}", tests[0].reason)
        };
        let names = words::list(tests.iter().map(|test| &test.name));
        paragraph(&format!("{names} {}{reason}.", tests[0].result), "  ") + "\n"
    });
    let heading = printable(&format!(
        "Acceptance tests in {}\n",
        package.folder.join(seenby_opengdd::PLAN).display()
    ));
    if package.tests.is_empty() {
        String::new()
    } else {
        heading + &lines.collect::<String>() + "\n"
    }
}

/// A block of each color, or nothing where colors cannot be shown.
pub fn swatches(colors: impl IntoIterator<Item = Srgb8>) -> String {
    let block = |Srgb8([r, g, b])| {
        let style = Style::new().bg_color(Some(RgbColor(r, g, b).into()));
        format!("{style}   {style:#}")
    };
    if shows_color() {
        colors.into_iter().map(block).collect::<String>() + " "
    } else {
        String::new()
    }
}

fn shows_color() -> bool {
    AutoStream::choice(&stdout()) != ColorChoice::Never
}

fn describe(finding: &Finding, sights: &[Sight]) -> String {
    let style = match finding.level {
        Level::Error => AnsiColor::BrightRed.on_default().bold(),
        Level::Warning => AnsiColor::Yellow.on_default().bold(),
        Level::Note => Style::new().bold(),
    };
    let line = finding.line.map(|line| format!(":{line}")).unwrap_or_default();
    let file = printable(&finding.file.to_string_lossy());
    let mut lines = vec![
        format!("{style}{}[{}]{style:#} {file}{line}", finding.level, finding.rule.id),
        paragraph(&finding.message, "  "),
    ];
    let worst = finding.worst_sight(sights);
    if let Some(sight) = worst.filter(|_| shows_color() && !finding.colors.is_empty()) {
        let colors = || finding.colors.iter().copied();
        let seen = swatches(colors().map(|color| sight.draw(color)));
        lines.push(format!("  {}as drawn   {seen}{}", swatches(colors()), sight.vision()));
    }
    lines.extend(
        finding.when().into_iter().chain(places(finding)).map(|places| paragraph(&places, "  ")),
    );
    if finding.level > Level::Note {
        lines.push(paragraph(&format!("Fix: {}", finding.help), "  "));
    }
    lines.join("\n") + "\n\n"
}

fn places(finding: &Finding) -> Option<String> {
    let (here, elsewhere) = finding
        .places
        .split_first()
        .filter(|(here, _)| here.boxes.iter().any(|boxes| !boxes.is_empty()))?;
    let middles = here
        .boxes
        .iter()
        .flatten()
        .filter(|_| finding.points.is_empty())
        .map(|rect| format!("{},{}", rect.x, rect.y));
    let points = finding
        .points
        .iter()
        .zip(&finding.colors)
        .map(|([x, y], color)| format!("{} at {x},{y}", color.name()));
    let mut text = format!("Where: {}", words::list(points.chain(middles)));
    let more = here.boxes.iter().map(|boxes| boxes.len().saturating_sub(1)).sum();
    if more > 0 {
        text += &format!(", and {} in this frame", words::count(more, "more place"));
    }
    if !elsewhere.is_empty() {
        let mut files: Vec<String> = elsewhere
            .iter()
            .take(MOST_OTHER_FILES)
            .map(|place| place.file.display().to_string())
            .collect();
        if elsewhere.len() > MOST_OTHER_FILES {
            files.push(words::count(elsewhere.len() - MOST_OTHER_FILES, "more frame"));
        }
        text += &format!("; also in {}", words::list(files));
    }
    Some(text + ".")
}
