//! A palette: its colors as each vision sees them, a matrix of its pairs, and its findings.

use std::collections::HashMap;

use maud::{Markup, html};
use seenby_audit::{Finding, Level, Standing};
use seenby_color::{Metric, Sight};
use seenby_palette::Palette;

use super::card::{card, swatch};
use crate::outcome::CheckedPalette;

/// A larger palette's matrix has only the colors of its worst pairs.
const MOST_IN_MATRIX: usize = 24;
const MOST_IN_STRIP: usize = 256;
const MOST_CARDS: usize = 30;

/// `findings` are this palette's, with their numbers on the page.
pub fn section(checked: &CheckedPalette, findings: &[(usize, &Finding)]) -> Markup {
    let (palette, sights) = (&checked.source.palette, &checked.sights);
    let (distinct, chosen) = (palette.distinct(), chosen(palette, findings));
    let metric =
        if palette.brief.floors_alone { palette.brief.measure.metric } else { Metric::Ciede2000 };
    html! {
        h3 { (checked.source.file.display()) }
        @for sight in sights {
            div.strip {
                span { (sight.vision()) }
                div.blocks { @for entry in distinct.iter().take(MOST_IN_STRIP) { (swatch(sight.draw(palette.shown(*entry)))) } }
            }
        }
        @if checked.standing == Standing::Named && chosen.len() > 1 {
            p.aside {
                "Each pair's distance in " (metric) ". ✕ marks an error and ! a warning."
                @if chosen.len() < distinct.len() { " These are " (chosen.len()) " of " (distinct.len()) " colors, those of the worst pairs first." }
            }
            div.matrices { @for sight in sights { (matrix(palette, &chosen, sight, metric, findings)) } }
        }
        div.cards.tiled { @for (number, finding) in findings.iter().take(MOST_CARDS) { (card(*number, finding, None, sights)) } }
        @if findings.len() > MOST_CARDS { p { "And " (findings.len() - MOST_CARDS) " more, which " code { "--format json" } " lists." } }
    }
}

fn chosen(palette: &Palette, findings: &[(usize, &Finding)]) -> Vec<usize> {
    let distinct = palette.distinct();
    if distinct.len() <= MOST_IN_MATRIX {
        return distinct;
    }
    let by_name: HashMap<&String, usize> =
        distinct.iter().map(|at| (&palette.entries[*at].name, *at)).collect();
    let worst = findings
        .iter()
        .flat_map(|(_, finding)| &finding.names)
        .filter_map(|name| by_name.get(name));
    let mut chosen = Vec::new();
    for entry in worst.chain(&distinct) {
        if chosen.len() < MOST_IN_MATRIX && !chosen.contains(entry) {
            chosen.push(*entry);
        }
    }
    chosen
}

fn matrix(
    palette: &Palette,
    entries: &[usize],
    sight: &Sight,
    metric: Metric,
    findings: &[(usize, &Finding)],
) -> Markup {
    let (name, seen) =
        (|at: usize| &palette.entries[at].name, |at: usize| sight.see(palette.shown(at).linear()));
    let mut levels = HashMap::new();
    for (_, finding) in findings.iter().rev() {
        if let ([a, b], Some(level)) = (&finding.names[..], finding.level_for(sight)) {
            levels.extend([((a, b), level), ((b, a), level)]);
        }
    }
    html! {
        div.scrolls tabindex="0" role="group" aria-label={ "Pairs for " (sight.vision()) } {
            table.matrix {
                caption { (sight.vision()) }
                tr { td {} @for (number, &column) in (1..entries.len()).zip(entries) { th scope="col" title=(name(column)) { (swatch(seen(column).round())) br; (number) } } }
                @for (rank, &row) in entries.iter().enumerate() {
                    tr {
                        th scope="row" { (name(row)) " " (swatch(seen(row).round())) span.rank { (rank + 1) } }
                        @for &column in &entries[..rank] {
                            @let distance = format!("{:.0}", metric.distance(seen(row), seen(column)).floor());
                            @match levels.get(&(name(row), name(column))) {
                                Some(Level::Error) => td.level.error { "✕" (distance) },
                                Some(Level::Warning) => td.level.warning { "!" (distance) },
                                _ => td { (distance) },
                            }
                        }
                    }
                }
            }
        }
    }
}
