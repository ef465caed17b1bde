//! Formats with a color a row, as numbers: GIMP, KDE and JASC.

use super::{Text, text::Scale};
use crate::{Entry, Error};

/// GIMP's `.gpl`, with Aseprite's `Channels: RGBA`, and KDE's `.colors`.
pub(super) fn gimp(text: &Text) -> Result<Vec<Entry>, Error> {
    let (mut entries, mut channels) = (Vec::new(), 3);
    for line in text.lines().skip(1).filter(|line| !is_comment(line)) {
        match line.split_once(':') {
            Some((key, value)) if entries.is_empty() && key.starts_with(char::is_alphabetic) => {
                if key.eq_ignore_ascii_case("channels") && value.trim().eq_ignore_ascii_case("rgba")
                {
                    channels = 4;
                }
            }
            _ if entries.is_empty()
                && line.starts_with(char::is_alphabetic)
                && !line.contains('\t')
                && !fields(line).next().is_some_and(|first| {
                    first.len() <= 3 && numbers_in(&line[first.len()..]) >= 2
                }) => {}
            _ => entries.push(row(text, line, channels)?),
        }
    }
    Ok(entries)
}

/// Paint Shop Pro's `.pal`: a signature, a version, a count, and rows that may have an alpha.
pub(super) fn jasc(text: &Text) -> Result<Vec<Entry>, Error> {
    let mut lines = text.lines().filter(|line| !is_comment(line)).skip(2);
    let Some(count) = lines.next() else { return Ok(Vec::new()) };
    let stated: usize = count
        .trim_end_matches(is_separator)
        .parse()
        .map_err(|_| text.is_not(count, "a number of colors"))?;
    let entries: Vec<Entry> = lines
        .map(|line| row(text, line, numbers_in(line).clamp(3, 4)))
        .collect::<Result<_, _>>()?;
    if entries.len() < stated {
        let cause = format!("the file ends after {} of its {stated} colors", entries.len());
        return Err(text.error_at(text.span(count).start, cause));
    }
    Ok(entries)
}

/// Rows under no signature.
pub(super) fn bare(text: &Text) -> Result<Vec<Entry>, Error> {
    text.lines().filter(|line| !is_comment(line)).map(|line| row(text, line, 3)).collect()
}

pub(super) fn is_row(line: &str) -> bool {
    numbers_in(line) >= 3
}

fn row(text: &Text, line: &str, channels: usize) -> Result<Entry, Error> {
    let numbers: Vec<&str> = fields(line).take(channels).collect();
    let end = numbers.last().map_or(0, |last| text.span(last).end - text.span(line).start);
    let name = line[end..].trim_matches(is_separator);
    // GIMP and Aseprite write this for a color that has no name.
    let name = if name.eq_ignore_ascii_case("untitled") { "" } else { name };
    text.channels(name, line, &numbers, Scale::Codes)
}

fn numbers_in(line: &str) -> usize {
    fields(line).take_while(|field| field.len() <= 3 && field.parse::<u16>().is_ok()).count()
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|field| !field.is_empty())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', ';'])
}
