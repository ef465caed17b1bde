//! A clip: its timeline, a map of each hazard, and the clearest frame of each color problem.

use image::{Rgb, RgbImage};
use maud::{Markup, html};
use rayon::prelude::*;
use seenby_audit::{Finding, InClip, Level, words};
use seenby_frame::Map;

use super::{Mark, card, figure, picture};
use crate::outcome::{CheckedClip, Outcome};

const MOST_LANES: usize = 16;
/// Two shades that every vision tells apart, and that are too close to make a pattern harmful.
const GROUND: [f32; 3] = [44.0, 46.0, 50.0];
const COVERED: [f32; 3] = [128.0, 84.0, 20.0];

type Numbered<'a> = (usize, &'a Finding, &'a InClip);

pub fn section(clip: &CheckedClip, outcome: &Outcome) -> Markup {
    let (sights, is_ours) = (&outcome.sights, |finding: &Finding| finding.file == clip.file);
    let ours = (1..).zip(&outcome.findings).filter(|(_, finding)| is_ours(finding));
    let findings: &[Numbered] = &ours
        .filter_map(|(number, finding)| Some((number, finding, finding.clip.as_ref()?)))
        .collect::<Vec<_>>();
    let parts = findings.par_iter().enumerate().map(|(rank, &(number, finding, timed))| {
        let still = clip.stills.iter().find(|still| still.0 == timed.at && timed.map.is_none());
        let frame = still.and_then(|still| still.1.load().ok());
        let size = picture::Size::of(rank, finding.level > Level::Note);
        html! {
            div.frame.small[finding.level == Level::Note] {
                @if let Some(map) = &timed.map {
                    (drawn(map))
                } @else if let (Some(frame), Some(place)) = (&frame, finding.places.first()) {
                    (figure::figure(&clip.file, frame, &[Mark { number, finding, place }], size, sights))
                }
                div.cards { (card::card(number, finding, frame.as_ref(), sights)) }
            }
        }
    });
    html! {
        h3 { (clip.file.display()) span.aside { " " (words::time(clip.seconds)) ", " (words::count(clip.frames, "frame")) } }
        (timeline(clip, findings))
        @for part in parts.collect::<Vec<_>>() { (part) }
    }
}

fn timeline(clip: &CheckedClip, findings: &[Numbered]) -> Markup {
    let percent = |seconds: f64| 100.0 * seconds / clip.seconds.max(1e-3);
    let point = |(at, share): (usize, &f64)| {
        format!(
            "V{:.1}H{:.2}",
            100.0 - 100.0 * share,
            percent((at + 1) as f64 * clip.chart.step).min(100.0)
        )
    };
    let outline: String = clip.chart.shares.iter().enumerate().map(point).collect();
    let most = words::percent(clip.chart.shares.iter().copied().fold(0.0, f64::max));
    html! {
        div.timeline {
            span.aside { "Share of the frame with seven or more transitions in the last second, motion included: up to " (most) }
            svg.chart viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" { path d={ "M0 100" (outline) "V100z" } {} }
            @for (number, finding, timed) in findings.iter().take(MOST_LANES) {
                (card::link(*number, finding))
                div.lane role="img" aria-label=(timed.ranges) {
                    @for [from, to] in &timed.ranges.0 {
                        span.(finding.level) style=(format!("left:{:.2}%;width:{:.2}%", percent(*from), percent(to - from))) {}
                    }
                }
            }
            span {}
            div.axis.aside { @for step in 0..=4 { span { (words::time(clip.seconds * f64::from(step) / 4.0)) } } }
        }
    }
}

fn drawn(map: &Map) -> Markup {
    let (width, height) = (map.columns as u32, (map.cells.len() / map.columns.max(1)) as u32);
    let image = RgbImage::from_fn(width, height, |x, y| {
        let share = f32::from(map.cells[(y * width + x) as usize]) / 255.0;
        Rgb([0, 1, 2].map(|at| (GROUND[at] + share * (COVERED[at] - GROUND[at])) as u8))
    });
    html! {
        figure.map {
            img src=(picture::png(&image.into())) alt={ "A map of the frame, of which up to " (words::percent(map.share)) " is marked" };
            figcaption { "The lighter part is where it shows. The picture itself is left out, since it can harm." }
        }
    }
}
