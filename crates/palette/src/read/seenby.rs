//! seenby's TOML: groups of colors, with floors and limits.

mod file;

use std::{borrow::Cow, collections::HashMap, ops::RangeInclusive};

use serde::Deserialize;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use file::*;

use super::Text;
use crate::{Brief, Entry, Error, Floor, Measure, Pairs, Palette, Quantity};

/// The most pairs that a file's floors may name between them.
const MOST_PAIRS: usize = 10_000_000;
const MOST_SEVERITIES: usize = 20;

pub(super) fn read(text: &Text) -> Result<Palette, Error> {
    let located = |error: toml::de::Error| {
        text.error_at(error.span().map_or(0, |span| span.start), error.message())
    };
    let mut root = DeTable::parse(text.all).map_err(located)?;
    let colors =
        root.get_ref().keys().find(|key| key.get_ref().eq_ignore_ascii_case("colors")).cloned();
    let colors = colors.and_then(|key| root.get_mut().remove(&key));
    let mut entries = Vec::new();
    collect(
        text,
        "",
        &colors.ok_or_else(|| Error::new("there is no [colors] table in it"))?,
        &mut entries,
    )?;
    lower_keys(root.get_mut());
    let file = File::deserialize(Deserializer::from(root)).map_err(located)?;

    let mut palette = Palette::new(entries)?;
    let reader = Reader::new(text, &palette.entries);
    let brief = reader.brief(&file, palette.brief.background)?;
    let (locked, texts) =
        (reader.all(file.fix.locked.as_ref())?, reader.all(file.measure.text.as_ref())?);
    locked.into_iter().flatten().for_each(|index| palette.entries[index].is_locked = true);
    texts.into_iter().flatten().for_each(|index| palette.entries[index].is_text = true);
    Ok(Palette { brief, ..palette })
}

fn collect(
    text: &Text,
    path: &str,
    value: &Spanned<DeValue>,
    entries: &mut Vec<Entry>,
) -> Result<(), Error> {
    let written = &text.all[value.span()];
    match value.get_ref() {
        DeValue::Table(table) => table.iter().try_for_each(|(key, value)| {
            collect(text, &super::json::joined(path, key.get_ref())?, value, entries)
        }),
        DeValue::String(_) => {
            let group = path.rsplit_once('.').map_or("", |parts| parts.0).to_owned();
            entries.push(Entry { group, ..text.color(path, written.trim_matches(['"', '\'']))? });
            Ok(())
        }
        _ => Err(text.is_not(written, "a color in quotes, such as \"#e8a13c\"")),
    }
}

fn lower_keys(table: &mut DeTable) {
    for (key, mut value) in std::mem::take(table) {
        let inner = match value.get_mut() {
            DeValue::Array(items) => items.iter_mut().map(Spanned::get_mut).collect(),
            other => vec![other],
        };
        for item in inner {
            if let DeValue::Table(table) = item {
                lower_keys(table);
            }
        }
        table.insert(Spanned::new(key.span(), Cow::Owned(key.get_ref().to_lowercase())), value);
    }
}

/// Turns names into indexes and checks numbers, with errors on the right line.
struct Reader<'a> {
    text: &'a Text<'a>,
    by_name: HashMap<String, Vec<usize>>,
    by_last_part: HashMap<String, Vec<usize>>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a Text, entries: &[Entry]) -> Self {
        let mut reader = Self { text, by_name: HashMap::new(), by_last_part: HashMap::new() };
        for (index, entry) in entries.iter().enumerate() {
            let name = entry.name.to_lowercase();
            for end in name.match_indices('.').map(|dot| dot.0).chain([name.len()]) {
                reader.by_name.entry(name[..end].to_owned()).or_default().push(index);
            }
            let last = name.rsplit('.').next().unwrap_or_default();
            reader.by_last_part.entry(last.to_owned()).or_default().push(index);
        }
        reader
    }

    fn brief(&self, file: &File, named_background: Option<usize>) -> Result<Brief, Error> {
        let (measure, limits) = (&file.measure, &file.fix);
        if let Some(extra) = measure.severities.get(MOST_SEVERITIES) {
            return Err(self.text.error_at(
                extra.span().start,
                format!("the limit is {MOST_SEVERITIES} severities"),
            ));
        }
        let limit = |number: &Option<Number>, most| {
            number.as_ref().map(|number| self.number(number, 0.0..=most)).transpose()
        };
        Ok(Brief {
            measure: Measure {
                metric: measure.metric,
                model: measure.model,
                sees: measure.sees.clone(),
                severities: measure
                    .severities
                    .iter()
                    .map(|s| self.number(s, 0.0..=1.0))
                    .collect::<Result<_, _>>()?,
            },
            floors: self.floors(file)?,
            floors_alone: !file.apart.is_empty(),
            cued: file
                .cued
                .iter()
                .map(|cued| self.pairs(&cued.colors, cued.from.as_ref()))
                .collect::<Result<_, _>>()?,
            background: measure
                .background
                .as_ref()
                .map(|name| self.one(name))
                .transpose()?
                .or(named_background),
            max_mean_drift: limit(&limits.max_mean_drift, 200.0)?,
            max_hue_turn: limit(&limits.max_hue_turn, 360.0)?,
        })
    }

    fn floors(&self, file: &File) -> Result<Vec<Floor>, Error> {
        let (mut floors, mut pairs) = (Vec::new(), 0);
        let mut add = |quantity, of: Pairs, at_least, typical: Option<f64>, start| {
            pairs += if matches!(quantity, Quantity::Distance | Quantity::Contrast) {
                of.most()
            } else {
                of.colors().len()
            };
            let line = Some(self.text.line_at(start));
            floors.push(Floor {
                quantity,
                of,
                at_least,
                typical_at_least: typical.unwrap_or(at_least),
                line,
            });
            let refusal = || {
                self.text.error_at(
                    start,
                    format!("the floors name more than the limit of {MOST_PAIRS} pairs"),
                )
            };
            (pairs <= MOST_PAIRS).then_some(()).ok_or_else(refusal)
        };
        for floor in &file.apart {
            let Apart { colors, from, at_least, typical_at_least } = floor.get_ref();
            let typical = typical_at_least
                .as_ref()
                .map(|number| self.number(number, 0.0..=200.0))
                .transpose()?;
            add(
                Quantity::Distance,
                self.pairs(colors, from.as_ref())?,
                self.number(at_least, 0.0..=200.0)?,
                typical,
                floor.span().start,
            )?;
        }
        for floor in &file.contrast {
            let Contrast { colors, against, at_least } = floor.get_ref();
            let of = Pairs::new(self.many(colors)?, Some(vec![self.one(against)?]));
            add(
                Quantity::Contrast,
                of,
                self.number(at_least, 1.0..=21.0)?,
                None,
                floor.span().start,
            )?;
        }
        for (quantity, stated) in
            [(Quantity::Lightness, &file.lightness), (Quantity::Luminance, &file.luminance)]
        {
            for floor in stated {
                let Least { colors, at_least } = floor.get_ref();
                add(
                    quantity,
                    Pairs::new(self.many(colors)?, None),
                    self.number(at_least, 0.0..=1.0)?,
                    None,
                    floor.span().start,
                )?;
            }
        }
        Ok(floors)
    }

    fn number(&self, number: &Number, range: RangeInclusive<f64>) -> Result<f64, Error> {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        Some(*number.get_ref())
            .filter(|value| range.contains(value))
            .ok_or_else(|| self.text.is_not(&self.text.all[number.span()], &wanted))
    }

    fn pairs(&self, colors: &Names, from: Option<&Names>) -> Result<Pairs, Error> {
        let pairs = Pairs::new(self.many(colors)?, self.all(from)?);
        if pairs.iter().next().is_none() {
            return Err(self
                .text
                .error_at(colors.span().start, "this names no pair: add a color, or `from`"));
        }
        Ok(pairs)
    }

    fn all(&self, names: Option<&Names>) -> Result<Option<Vec<usize>>, Error> {
        names.map(|names| self.many(names)).transpose()
    }

    fn many(&self, names: &Names) -> Result<Vec<usize>, Error> {
        let mut indexes = std::collections::BTreeSet::new();
        for name in names.get_ref() {
            indexes.extend(self.named(name)?);
        }
        Ok(indexes.into_iter().collect())
    }

    fn one(&self, name: &Spanned<String>) -> Result<usize, Error> {
        match self.named(name)? {
            [index] => Ok(*index),
            _ => Err(self.text.error_at(
                name.span().start,
                format!("{:?} is a group; name one color", name.get_ref()),
            )),
        }
    }

    fn named(&self, name: &Spanned<String>) -> Result<&[usize], Error> {
        let (text, key) = (name.get_ref(), name.get_ref().to_lowercase());
        let cause = match (self.by_name.get(&key), self.by_last_part.get(&key)) {
            (Some(found), _) => return Ok(found),
            (None, Some(found)) if found.len() == 1 => return Ok(found),
            (None, Some(_)) => {
                format!("several groups have a {text:?}; write it as \"GROUP.{text}\"")
            }
            (None, None) => format!("there is no color or group named {text:?}"),
        };
        Err(self.text.error_at(name.span().start, cause))
    }
}
