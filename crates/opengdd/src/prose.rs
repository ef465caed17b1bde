//! A chapter's Markdown: what it cites, and where its test blocks are.

use std::collections::HashSet;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use seenby_color::Srgb8;
use seenby_json::Lines;
use serde_json::Value;

use crate::{
    Palettes, Problem, Spot, code,
    direction::{JUDGED, MEASURED},
    names,
    palettes::Named,
    problem::MOST_PROBLEMS,
};

/// A color that prose spells out, where it should cite one.
#[derive(Clone, Debug)]
pub struct HexInProse {
    /// Where.
    pub spot: Spot,
    /// The color.
    pub color: Srgb8,
    /// The address of a named color that has this value.
    pub address: Option<String>,
}

/// Each text in it comes with its line.
pub(crate) struct Chapter<'a> {
    pub name: &'a str,
    pub headings: Vec<Heading>,
    spans: Vec<(usize, String)>,
    words: Vec<(usize, String)>,
    retired_fences: Vec<usize>,
}

pub(crate) struct Heading {
    pub line: usize,
    pub text: String,
    /// The `test` fence that follows it directly: its content's first line, and the content.
    pub block: Option<(usize, String)>,
}

#[derive(PartialEq)]
enum Within {
    Prose,
    Heading,
    AfterHeading,
    TestBlock,
    OtherBlock,
}

impl<'a> Chapter<'a> {
    pub fn read(name: &'a str, text: &str) -> Self {
        let mut chapter = Self {
            name,
            headings: Vec::new(),
            spans: Vec::new(),
            words: Vec::new(),
            retired_fences: Vec::new(),
        };
        // The parser does not end a fence's lines at a lone carriage return.
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let (lines, mut within) = (Lines::of(text), Within::Prose);
        for (event, range) in Parser::new(text).into_offset_iter() {
            let (line, heading) = (lines.at(range.start), chapter.headings.last_mut());
            match event {
                Event::Start(Tag::Heading { .. }) => {
                    chapter.headings.push(Heading { line, text: String::new(), block: None });
                    within = Within::Heading;
                }
                Event::End(TagEnd::Heading(_)) => within = Within::AfterHeading,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))) => {
                    chapter
                        .retired_fences
                        .extend(tag.to_lowercase().starts_with("direction").then_some(line));
                    let is_test = within == Within::AfterHeading
                        && tag.split_whitespace().next() == Some("test");
                    within = if is_test { Within::TestBlock } else { Within::OtherBlock };
                    if let Some(heading) = heading.filter(|_| is_test) {
                        heading.block = Some((line + 1, String::new()));
                    }
                }
                Event::Text(_) if within == Within::OtherBlock => {}
                Event::Text(text) if within == Within::TestBlock => {
                    heading
                        .into_iter()
                        .flat_map(|heading| &mut heading.block)
                        .for_each(|block| block.1 += &text);
                }
                Event::Text(ref text) | Event::Code(ref text) => {
                    heading
                        .into_iter()
                        .filter(|_| within == Within::Heading)
                        .for_each(|heading| heading.text += text);
                    chapter
                        .spans
                        .extend(matches!(event, Event::Code(_)).then(|| (line, text.to_string())));
                    chapter.words.extend(text.contains('#').then(|| (line, text.to_string())));
                }
                _ if within == Within::Heading => {}
                _ => within = Within::Prose,
            }
        }
        chapter
    }

    pub fn spot(&self, line: usize) -> Spot {
        Spot { file: self.name.into(), line }
    }

    /// Adds what is cited to `cited`. Citations of the format's other parts are left alone.
    pub fn check_citations(
        &self,
        root: &Value,
        palettes: &Palettes,
        cited: &mut HashSet<String>,
        problems: &mut Vec<Problem>,
    ) {
        let mut report = |code, line, token: &str, what: &str| {
            if problems.len() < MOST_PROBLEMS {
                problems.push(Problem::new(
                    code,
                    self.spot(line),
                    token,
                    format!("`{token}` {what}."),
                ));
            }
        };
        for &line in &self.retired_fences {
            report(&code::DIRECTION_FENCE_RETIRED, line, "direction", "is a retired kind of fence");
        }
        for (line, token) in &self.spans {
            let descriptor =
                token.strip_prefix("descriptor:").and_then(|rest| rest.split_once(':'));
            if descriptor.is_some_and(|(kind, name)| !kind.is_empty() && !name.is_empty())
                && !token.contains(['<', '>'])
            {
                report(
                    &code::PROSE_REFERENCE_DANGLING,
                    *line,
                    token,
                    "is a retired form of reference",
                );
            }
            let Some((field, key)) = token.split_once('.').filter(|_| names::is_dotted(token))
            else {
                continue;
            };
            let found = match (field, palettes.resolve(token)) {
                ("palette", Named::Palette) => Some(token.as_str()),
                ("palette", Named::Color(palette, _)) => Some(palette),
                ("palette", Named::Nothing) => None,
                _ if JUDGED.contains(&field) || MEASURED.contains(&field) => {
                    root[field].get(key).map(|_| token.as_str())
                }
                _ => continue,
            };
            match found {
                Some(address) => _ = cited.insert(address.into()),
                None => report(
                    &code::PROSE_CITATION_DANGLING,
                    *line,
                    token,
                    "names nothing in direction.json",
                ),
            }
        }
    }

    pub fn hex_values(&self, palettes: &Palettes) -> Vec<HexInProse> {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut found = Vec::new();
        for (line, text) in &self.words {
            for (at, _) in text.match_indices('#') {
                let Some(color) = text.get(at..at + 7).and_then(|hex| hex.parse::<Srgb8>().ok())
                else {
                    continue;
                };
                let address = palettes
                    .swatches()
                    .find(|swatch| swatch.color == color)
                    .map(|swatch| swatch.address.clone());
                // Without both a digit and a letter, it may be a ticket's number or a section's anchor.
                let digits = text[at + 1..at + 7].bytes().filter(u8::is_ascii_digit).count();
                let is_plainly_color = (1..6).contains(&digits)
                    || color.0 == [color.0[0]; 3]
                    || address.is_some()
                    || palettes.bare.contains(&color);
                if is_plainly_color
                    && !text[..at].ends_with(is_word)
                    && !text[at + 7..].starts_with(is_word)
                    && found.len() < MOST_PROBLEMS
                {
                    found.push(HexInProse { spot: self.spot(*line), color, address });
                }
            }
        }
        found
    }
}
