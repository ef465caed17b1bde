//! One finding, in words and swatches.

use maud::{Markup, html};
use seenby_audit::{Finding, Level, Suggestion, words};
use seenby_color::{Sight, Srgb8, Vision};
use seenby_frame::Frame;

use super::crop;

pub fn card(number: usize, finding: &Finding, frame: Option<&Frame>, sights: &[Sight]) -> Markup {
    let worst = finding.worst_sight(sights).or_else(|| frame.map(|_| Vision::TYPICAL.into()));
    let body = html! {
        p { (finding.message) }
        @if let Some(when) = finding.when() { p { (when) } }
        @if let Some(sight) = worst.filter(|_| frame.is_some() || !finding.colors.is_empty()) { (comparison(finding, frame, &sight)) }
        p { b { "Fix: " } (finding.help) }
        @if let Some(Suggestion { replace, with }) = finding.suggestion {
            p { (swatch(replace)) code { (replace) } " → " (swatch(with)) code { (with) } }
        }
        @if finding.places.len() > 1 { p.aside { "Also in " (words::count(finding.places.len() - 1, "other frame")) "." } }
    };
    html! {
        details.card.(finding.level) id={ "finding-" (number) } data-finding=(number) open[finding.level > Level::Note] {
            summary {
                (heading(number, finding))
                @if finding.places.is_empty() && finding.clip.is_none() {
                    span.aside { " " (finding.file.display()) @if let Some(line) = finding.line { ":" (line) } }
                }
            }
            (body)
        }
    }
}

pub fn link(number: usize, finding: &Finding) -> Markup {
    html! { a href={ "#finding-" (number) } data-finding=(number) { (heading(number, finding)) } }
}

fn heading(number: usize, finding: &Finding) -> Markup {
    html! {
        b { (number) ". " span.level.(finding.level) { (finding.level) } " " (finding.rule.id) }
        @if let Some(subject) = &finding.subject { " " (subject) }
        @for (index, color) in finding.colors.iter().enumerate() {
            " " (swatch(*color)) (finding.names.get(index).map_or(color.name(), String::as_str))
        }
    }
}

pub fn swatch(color: Srgb8) -> Markup {
    html! { span.swatch style={ "background:" (color) } {} }
}

/// The things as drawn, as the worst-hit vision sees them, and as it would after the suggestion.
fn comparison(finding: &Finding, frame: Option<&Frame>, sight: &Sight) -> Markup {
    let vision = sight.vision();
    let mut views = vec![("As drawn".to_owned(), None, None)];
    views.extend((!vision.is_typical()).then(|| (format!("With {vision}"), Some(sight), None)));
    views.extend(finding.suggestion.map(|fix| {
        (
            if vision.is_typical() { "Fixed".into() } else { format!("Fixed, with {vision}") },
            Some(sight),
            Some(fix),
        )
    }));
    html! {
        div.views {
            @for (caption, sight, fix) in views {
                figure {
                    @if let Some(url) = frame.and_then(|frame| crop::strip(frame, finding, sight, fix)) {
                        img src=(url) alt={ "Close-up: " (caption) } loading="lazy";
                    } @else {
                        div.blocks {
                            @for &color in &finding.colors {
                                @let color = fix.filter(|fix| fix.replace == color).map_or(color, |fix| fix.with);
                                (swatch(sight.map_or(color, |sight| sight.draw(color))))
                            }
                        }
                    }
                    figcaption { (caption) }
                }
            }
        }
    }
}
