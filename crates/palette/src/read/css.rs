//! CSS custom properties whose values are colors.

use std::collections::HashMap;

use cssparser::{Delimiter, ParseError, Parser, Token};

use super::{Text, text::Scale};
use crate::{
    Entry, Error,
    spelling::{hex_digits, is_meant_as_color, parse_color},
};

/// The longest chain of `var()`s that is followed.
const MOST_HOPS: usize = 32;

pub(super) fn read(text: &Text) -> Result<Vec<Entry>, Error> {
    let mut properties = Vec::new();
    collect(&mut Parser::new(text.all), &mut properties);
    let first_values: HashMap<&str, &str> = properties.iter().rev().copied().collect();
    let mut entries: Vec<Entry> = Vec::new();
    let mut latest: HashMap<String, usize> = HashMap::new();
    for &(name, value) in &properties {
        let Some(entry) = color(text, name, value, &first_values)? else { continue };
        // `--red-rgb: 255, 0, 0` beside `--red` is the same color, written for `rgb()`.
        let lower = name.to_lowercase();
        let twin = lower.strip_suffix("-rgb").and_then(|stem| latest.get(stem));
        match twin.map(|at| &mut entries[*at]).filter(|twin| twin.value == entry.value) {
            Some(twin) => twin.spellings.extend(entry.spellings),
            None => {
                latest.insert(lower, entries.len());
                entries.push(entry);
            }
        }
    }
    Ok(entries)
}

fn color(
    text: &Text,
    name: &str,
    value: &str,
    known: &HashMap<&str, &str>,
) -> Result<Option<Entry>, Error> {
    let is_declaration = |line: &str| line.trim_start().starts_with("--") && line.contains(':');
    if !value.contains('{') && value.split(['\n', '\r']).skip(1).any(is_declaration) {
        return Err(text.error_at(text.span(value).start, "a ; is missing at the end of this line"));
    }
    if alias(value).is_some() {
        let chain = std::iter::successors(Some(value), |value| known.get(alias(value)?).copied());
        let chain: Vec<&str> = chain.take(MOST_HOPS + 1).collect();
        // A browser ignores a circle, and stylesheets have them.
        if chain.get(MOST_HOPS).is_some_and(|last| !chain[..MOST_HOPS].contains(last)) {
            return Err(
                text.is_not(value, &format!("a value within the limit of {MOST_HOPS} aliases"))
            );
        }
        let end =
            chain.last().copied().filter(|end| hex_digits(end).is_none() || end.starts_with('#'));
        let line = Some(text.line_at(text.span(value).start));
        return Ok(end
            .and_then(parse_color)
            .map(|value| Entry { line, ..Entry::new(name, value) }));
    }
    let numbers: Vec<&str> = value.split([',', ' ']).filter(|part| !part.is_empty()).collect();
    let lower = name.to_lowercase();
    if numbers.len() == 3
        && (lower.contains("rgb") || lower.contains("color"))
        && numbers.iter().all(|n| n.parse::<u8>().is_ok())
    {
        return text.channels(name, value, &numbers, Scale::Codes).map(Some);
    }
    // A value that is computed from others is known only to a browser.
    let is_literal =
        value.matches('(').count() <= 1 && (value.ends_with(')') || !value.contains(' '));
    let is_keyword = value.bytes().all(|b| b.is_ascii_alphabetic()) && hex_digits(value).is_none();
    match is_literal && is_meant_as_color(value) || is_keyword && parse_color(value).is_some() {
        true => text.color(name, value).map(Some),
        false => Ok(None),
    }
}

/// `name` for `var(--name)`.
fn alias(value: &str) -> Option<&str> {
    let (function, rest) = value.strip_suffix(')')?.split_once('(')?;
    let name = rest.split(',').next()?.trim().strip_prefix("--")?;
    function.eq_ignore_ascii_case("var").then_some(name)
}

/// Each custom property's name without its dashes, and its value without comments around it.
fn collect<'a>(parser: &mut Parser<'a>, properties: &mut Vec<(&'a str, &'a str)>) {
    loop {
        parser.skip_whitespace();
        let start = parser.position();
        match parser.next() {
            Ok(Token::CurlyBracketBlock) => {
                let _ = parser.parse_nested_block(|inner| {
                    collect(inner, properties);
                    Ok::<_, ParseError<()>>(())
                });
            }
            Ok(Token::Ident(_)) => {
                if let Some(name) = parser.slice_from(start).strip_prefix("--")
                    && parser.try_parse(Parser::expect_colon).is_ok()
                    && let Ok(value) =
                        parser.parse_until_before(Delimiter::Semicolon | Delimiter::Bang, value)
                {
                    properties.push((name, value));
                }
            }
            Ok(_) => {}
            Err(_) => return,
        }
    }
}

fn value<'a>(parser: &mut Parser<'a>) -> Result<&'a str, ParseError<()>> {
    parser.skip_whitespace();
    let start = parser.position();
    let mut end = start;
    while let Ok(token) = parser.next() {
        if matches!(token, Token::Function(_)) {
            parser.parse_nested_block(|inner| {
                while inner.next().is_ok() {}
                Ok(())
            })?;
        }
        end = parser.position();
    }
    Ok(parser.slice(start..end))
}
