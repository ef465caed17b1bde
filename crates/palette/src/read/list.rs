//! Lists of colors: `.hex`, Paint.NET's `.txt`, and what is typed on a command line.

use seenby_color::Rgba8;

use super::Text;
use crate::{
    Entry, Error, Palette,
    spelling::{Spelling, hex_digits, is_meant_as_color, parse_color},
};

/// Eight bare digits have their alpha first in Paint.NET's files, and last in all others.
pub(super) fn read(text: &Text, is_txt: bool) -> Result<Vec<Entry>, Error> {
    let names_paint_net =
        |line: &str| line.starts_with(';') && line.to_lowercase().contains("paint.net");
    let is_alpha_first = is_txt || text.lines().take(3).any(names_paint_net);
    let mut entries = Vec::new();
    for line in text.lines().filter(|line| !is_comment(line)) {
        let words = words(line.split("//").next().unwrap_or(line));
        // A name such as "facade" is also six digits, so a marked color outranks a bare one.
        let is_marked = words.iter().any(|word| is_meant_as_color(word));
        let is_bare = |word: &str| {
            hex_digits(word).is_some()
                && !(is_marked && word.bytes().all(|b| b.is_ascii_alphabetic()))
        };
        let (colors, name): (Vec<&str>, Vec<&str>) =
            words.iter().partition(|word| is_meant_as_color(word) || is_bare(word));
        let name = if colors.len() == 1 { name.join(" ") } else { String::new() };
        if colors.is_empty() && !words.is_empty() {
            entries.push(text.color("", line.trim_end_matches([',', ';']))?);
        }
        for word in colors {
            entries.push(match hex_digits(word) {
                Some(digits) if is_alpha_first && digits.len() == 8 && !word.starts_with('#') => {
                    let value: Rgba8 = parse_color(&format!("{}{}", &digits[2..], &digits[..2]))
                        .ok_or_else(|| text.is_not(word, "a color"))?;
                    text.entry(&name, value, Spelling::Digits(text.span(&digits[2..])))
                }
                _ => text.color(&name, word)?,
            });
            Palette::within_limit(entries.len())?;
        }
    }
    // `Palette 202401` over bare colors is likelier a title than the one color with a name.
    if let [first, rest @ ..] = &entries[..]
        && !first.name.is_empty()
        && !rest.is_empty()
        && rest.iter().all(|entry| entry.name.is_empty())
        && let Some(line) = text.lines().find(|line| !is_comment(line))
        && words(line).into_iter().all(|word| may_be_prose(word) || parse_color(word).is_none())
    {
        return Err(text.is_not(
            line,
            "plainly a title or a color; put ; before a title, or # before a color",
        ));
    }
    Ok(entries)
}

/// Digits that are also a number, such as a date, or a word with a capital, such as `Decade`.
fn may_be_prose(word: &str) -> bool {
    let Some([first, rest @ ..]) =
        hex_digits(word).filter(|digits| *digits == word).map(str::as_bytes)
    else {
        return false;
    };
    first.is_ascii_uppercase() && rest.iter().all(u8::is_ascii_lowercase)
        || *first != b'0' && word.parse::<u32>().is_ok()
}

pub(super) fn typed(text: &Text) -> Result<Vec<Entry>, Error> {
    let entry = |item: &str| {
        let (name, color) = item.split_once('=').unwrap_or(("", item));
        let entry = text.color(name, color).map_err(|error| Error::new(error.cause))?;
        Ok(Entry::new(entry.name, entry.value))
    };
    split(text.all, |c| c.is_whitespace() || ",;".contains(c)).into_iter().map(entry).collect()
}

fn is_comment(line: &str) -> bool {
    let first = words(line).first().copied().unwrap_or_default();
    let is_prose = !is_meant_as_color(first)
        || first[1..].bytes().filter(|b| !b.is_ascii_hexdigit()).count() > 2;
    line.starts_with(';') || line.starts_with('#') && is_prose
}

fn words(line: &str) -> Vec<&str> {
    split(line, |c| c.is_whitespace() || ",;:=\"'".contains(c))
}

/// Splits outside parentheses, so that `rgb(1, 2, 3)` stays whole.
fn split(line: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut is_inside = false;
    let parts = line.split(|c| {
        is_inside = c == '(' || is_inside && c != ')';
        !is_inside && is_separator(c)
    });
    parts.filter(|part| !part.is_empty()).collect()
}
