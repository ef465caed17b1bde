//! The report: one page that needs no other file.

mod card;
mod clip;
mod crop;
mod figure;
mod palette;
mod picture;
mod sheet;

use std::{collections::HashMap, path::Path};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;
use seenby_audit::{Finding, Level, Place, words};
use seenby_color::{Sight, Simulation, Vision};
use seenby_frame::Frame;
use serde_json::json;

use crate::{
    outcome::{CheckedPackage, Outcome},
    progress,
};

/// Findings past this many have no crops, and frames past this many no picture.
const MOST_CROPPED: usize = 100;
const MOST_PICTURES: usize = 500;

pub type Loader<'a> = dyn Fn(&Path) -> anyhow::Result<Frame> + Sync + 'a;

/// A finding, its number on the page, and where it shows in one frame.
#[derive(Clone, Copy)]
struct Mark<'a> {
    number: usize,
    finding: &'a Finding,
    place: &'a Place,
}

pub fn page(outcome: &Outcome, load: &Loader) -> String {
    let mut frames = frames_worst_first(outcome);
    frames.retain(|(_, marks)| outcome.sheets.is_empty() || !marks.is_empty());
    let (flagged, quiet) =
        frames.split_at(frames.partition_point(|(_, marks)| level_of(marks) > Some(Level::Note)));
    let bar = progress::bar("Drawing the report", frames.len());
    let sections: Vec<Markup> = (frames.par_iter().enumerate().with_max_len(1))
        .map(|(rank, (file, marks))| {
            bar.inc(1);
            let frame = (rank < MOST_PICTURES).then(|| load(file).ok()).flatten();
            let size = picture::Size::of(rank, rank < flagged.len() || frames.len() <= 4);
            frame_section(file, frame.as_ref(), marks, size, &outcome.sights)
        })
        .collect();
    let mut by_palette: HashMap<&Path, Vec<_>> =
        outcome.palettes.iter().map(|checked| (&*checked.source.file, Vec::new())).collect();
    let mut unplaced = Vec::new();
    for (number, finding) in (1..)
        .zip(&outcome.findings)
        .filter(|(_, finding)| finding.places.is_empty() && finding.clip.is_none())
    {
        by_palette.get_mut(&*finding.file).unwrap_or(&mut unplaced).push((number, finding));
    }
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "seenby: " (outcome.summary()) }
                style { (PreEscaped(include_str!("html/report.css"))) }
            }
            body {
                header { h1 { "seenby report" } p.summary { (outcome.summary()) } }
                main {
                    @if !frames.is_empty() || outcome.clips.iter().any(|clip| !clip.stills.is_empty()) { (vision_switch(&outcome.sights)) }
                    @if !outcome.unreadable.is_empty() || !outcome.remarks.is_empty() {
                        h2 { "Remarks" }
                        ul {
                            @for error in &outcome.unreadable { li { (format!("{error:#}")) } }
                            @for remark in &outcome.remarks { li { (remark) } }
                        }
                    }
                    (index(&outcome.findings))
                    @if !outcome.clips.is_empty() {
                        h2 { "Clips" }
                        p { "Nothing on this page plays or moves. " (super::NO_CERTIFICATE) }
                    }
                    @for checked in &outcome.clips { (clip::section(checked, outcome)) }
                    @if !flagged.is_empty() { h2 { "Frames with problems" } }
                    @for section in &sections[..flagged.len()] { (section) }
                    @if !outcome.palettes.is_empty() { h2 { "Palettes" } }
                    @for checked in &outcome.palettes { (palette::section(checked, &by_palette[&*checked.source.file])) }
                    @for package in outcome.packages.iter().filter(|package| !package.tests.is_empty()) { (acceptance(package)) }
                    @if !unplaced.is_empty() { h2 { "Files" } }
                    div.cards { @for (number, finding) in unplaced { (card::card(number, finding, None, &outcome.sights)) } }
                    @if !outcome.sheets.is_empty() { h2 { "Each shot, for each person" } }
                    @for one in &outcome.sheets { (sheet::section(one, load)) }
                    @if !quiet.is_empty() { h2 { (words::count(quiet.len(), "frame")) " with no error or warning" } }
                    div.quiet[frames.len() > 4] { @for section in &sections[flagged.len()..] { (section) } }
                    @if !outcome.excused.is_empty() {
                        h2 { "Accepted" }
                        ul { @for excused in &outcome.excused { li { (excused.finding.message) " " i { (excused.reason()) } } } }
                    }
                }
                footer {
                    "Distances are CIEDE2000 after simulation. Simulations are models, and people vary: "
                    "a clean report does not certify a game. Test with players too."
                }
                script { (PreEscaped(include_str!("html/report.js"))) }
            }
        }
    };
    page.into_string()
}

fn acceptance(package: &CheckedPackage) -> Markup {
    html! {
        h2 { "Acceptance tests in " (package.folder.join(seenby_opengdd::PLAN).display()) }
        ul {
            @for test in &package.tests {
                li { b { (test.name) " " (test.result) } @if !test.reason.is_empty() { ": " (test.reason) } }
            }
        }
    }
}

fn level_of(marks: &[Mark]) -> Option<Level> {
    marks.first().map(|mark| mark.finding.level)
}

/// Frames that are some finding's clearest come before those that only repeat one.
fn frames_worst_first(outcome: &Outcome) -> Vec<(&Path, Vec<Mark<'_>>)> {
    let mut marks: HashMap<&Path, Vec<Mark>> = HashMap::new();
    for (number, finding) in (1..).zip(&outcome.findings) {
        for place in &finding.places {
            marks.entry(&place.file).or_default().push(Mark { number, finding, place });
        }
    }
    let mut frames: Vec<_> = outcome
        .frames
        .iter()
        .map(|file| (file.as_path(), marks.remove(&**file).unwrap_or_default()))
        .collect();
    frames.sort_by_key(|(file, marks)| {
        let first_own =
            marks.iter().find(|mark| mark.finding.file == *file).map(|mark| mark.number);
        (level_of(marks) <= Some(Level::Note), first_own.unwrap_or(usize::MAX))
    });
    frames
}

fn frame_section(
    file: &Path,
    frame: Option<&Frame>,
    marks: &[Mark],
    size: picture::Size,
    sights: &[Sight],
) -> Markup {
    let (own, repeated): (Vec<Mark>, Vec<Mark>) =
        marks.iter().partition(|mark| mark.finding.file == file);
    html! {
        div.frame {
            h3 { (file.display()) }
            @if let Some(frame) = frame { (figure::figure(file, frame, marks, size, sights)) }
            div.cards {
                @for mark in own {
                    (card::card(mark.number, mark.finding, frame.filter(|_| mark.number <= MOST_CROPPED), sights))
                }
                @if !repeated.is_empty() {
                    ul.repeats { @for mark in repeated { li { (card::link(mark.number, mark.finding)) } } }
                }
            }
        }
    }
}

fn index(findings: &[Finding]) -> Markup {
    let is_listed = |(_, finding): &(usize, &Finding)| {
        finding.level > Level::Note && !finding.places.is_empty() && finding.clip.is_none()
    };
    let problems: Vec<_> = (1..).zip(findings).filter(is_listed).collect();
    html! {
        @if problems.len() > 1 {
            details open[problems.len() <= 12] {
                summary { "All " (problems.len()) " errors and warnings in frames, the worst first" }
                ul.index {
                    @for (number, finding) in problems {
                        li { (card::link(number, finding)) " in " (finding.file.display()) }
                    }
                }
            }
        }
    }
}

fn vision_switch(sights: &[Sight]) -> Markup {
    let others = sights.iter().map(Sight::vision).filter(|vision| !vision.is_typical());
    html! {
        fieldset #visions {
            legend { "See the frames as" @if sights.iter().any(|sight| sight.filter().is_some()) { ", with the filter on" } }
            label { input type="radio" name="vision" checked autocomplete="off"; " " (Vision::TYPICAL) }
            @for vision in others {
                label { input type="radio" name="vision" autocomplete="off" data-simulation=(numbers(vision)); " " (vision) }
            }
        }
    }
}

/// A simulation and sRGB's curve as the page's script takes them, so that it holds no number.
fn numbers(vision: Vision) -> serde_json::Value {
    let (normal, front, back, is_encoded) = match vision.simulation() {
        Simulation::Linear(matrix) => ([0.0; 3], matrix, matrix, false),
        Simulation::Split { normal, front, back } => (normal, front, back, false),
        Simulation::Encoded(matrix) => ([0.0; 3], matrix, matrix, true),
    };
    let value_of = |code: u8| {
        let gray = seenby_color::Srgb8([code; 3]);
        (if is_encoded { gray.encoded().0[0] } else { gray.linear().0[0] }) as f32
    };
    let values: Vec<f32> = (0..=255).map(value_of).collect();
    json!({ "normal": normal, "front": front.0, "back": back.0, "values": values })
}
