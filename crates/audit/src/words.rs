//! The phrases that findings share.

use std::fmt::Display;

use seenby_color::{Srgb8, Vision};
use seenby_palette::Palette;

/// `a`, `a and b`, or `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `1 error` or `2 errors`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `Players with protanopia and deuteranopia`.
pub fn players(sees: &[Vision]) -> String {
    let name = |vision: &Vision| if vision.is_typical() { "typical vision" } else { vision.name() };
    format!("Players with {}", list(sees.iter().map(name)))
}

/// The start of a text, in quotes and on one line.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let line = text.split_whitespace().take(MOST).collect::<Vec<_>>().join(" ");
    let more = if line.chars().count() > MOST { "…" } else { "" };
    format!("\"{}{more}\"", line.chars().take(MOST).collect::<String>())
}

/// `dark red (#8b0000)`.
pub fn color(color: Srgb8) -> String {
    format!("{} ({color})", color.name())
}

/// `foe (#8b0000)`, as it is shown.
pub fn entry(palette: &Palette, index: usize) -> String {
    let (name, color) = (&palette.entries[index].name, palette.shown(index));
    let is_numbered = name.strip_prefix("color").is_some_and(|rest| rest.parse::<usize>().is_ok());
    if is_numbered {
        format!("{name} ({}, {color})", color.name())
    } else {
        format!("{name} ({color})")
    }
}

/// A measure that fell short of `needs`, with enough decimals not to be rounded up to it.
pub(crate) fn short_of(measured: f64, needs: f64) -> String {
    let decimals = if needs < 1.0 { 2 } else { 1 };
    (decimals..6)
        .map(|decimals| format!("{measured:.decimals$}"))
        .find(|text| measured >= needs || text.parse().is_ok_and(|shown: f64| shown < needs))
        .unwrap_or_else(|| measured.to_string())
}

/// `1:05.3`.
pub fn time(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// `38%`, or `2.4%` for a small share.
pub fn percent(share: f64) -> String {
    format!("{:.*}%", usize::from(share > 0.0 && share < 0.0995), 100.0 * share)
}
