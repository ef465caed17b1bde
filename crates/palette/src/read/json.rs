//! JSON: flat, nested, lists, Lospec's and Pixelorama's.

use jsonc_parser::{
    ParseOptions,
    ast::{Object, Value},
    common::Ranged,
    parse_to_ast,
};

use super::{
    Text,
    text::{LONGEST_NAME, Scale},
    tokens,
};
use crate::{
    Entry, Error, Palette,
    spelling::{hex_digits, is_meant_as_color, parse_color},
};

/// Keys that describe a palette, whatever their values look like.
const ABOUT: [&str; 9] =
    ["name", "title", "author", "description", "comment", "id", "version", "url", "license"];
/// Keys that hold the color of an object that has a name beside it.
const COLOR_KEYS: [&str; 4] = ["hex", "color", "colour", "value"];

struct Found {
    scale: Scale,
    entries: Vec<Entry>,
}

pub(super) fn read(text: &Text) -> Result<Vec<Entry>, Error> {
    let parsed =
        parse_to_ast(text.all, &Default::default(), &ParseOptions::default()).map_err(|error| {
            text.error_at(error.range().start, format!("this is not valid JSON: {}", error.kind()))
        })?;
    match &parsed.value {
        Some(root) if field(root, "seenby_presets").is_some() => Err(Error::new(
            "this is a presets file; give the palette that it was made from, or run `seenby presets PALETTE --check FILE`",
        )),
        Some(root) if tokens::has_any(root) => tokens::read(text, root),
        Some(root) => text.in_its_scale(|scale| {
            let mut found = Found { scale, entries: Vec::new() };
            match root {
                Value::Object(object) => {
                    visit_properties(text, object, "", is_flat(root), &mut found)?;
                }
                _ => visit(text, root, "", is_flat(root), &mut found)?,
            }
            Ok(found.entries)
        }),
        None => Ok(Vec::new()),
    }
}

/// An object's value for `key`, in any letter case.
pub(super) fn field<'a, 'b>(value: &'b Value<'a>, key: &str) -> Option<&'b Value<'a>> {
    let mut properties = value.as_object()?.properties.iter();
    Some(&properties.find(|property| property.name.as_str().eq_ignore_ascii_case(key))?.value)
}

/// A value as the file writes it, without a string's quotes.
pub(super) fn written<'a>(text: &Text<'a>, value: &Value) -> &'a str {
    let quotes = usize::from(value.as_string_lit().is_some());
    &text.all[value.start() + quotes..value.end() - quotes]
}

pub(super) fn joined(path: &str, key: &str) -> Result<String, Error> {
    match path {
        _ if path.len() + key.len() > LONGEST_NAME => {
            Err(Error::new(format!("a name is over the limit of {LONGEST_NAME} bytes")))
        }
        "" => Ok(key.to_owned()),
        _ => Ok(format!("{path}.{key}")),
    }
}

/// Whether the file is a map or list of colors and little else, so that each value must be one.
fn is_flat(root: &Value) -> bool {
    let values: Vec<&Value> = match root {
        Value::Object(object) => described(object).map(|(_, value)| value).collect(),
        Value::Array(array) => array.elements.iter().collect(),
        _ => Vec::new(),
    };
    let is_color = |value: &&&Value| match value {
        Value::StringLit(string) => {
            is_meant_as_color(&string.value) || parse_color(&string.value).is_some()
        }
        Value::Array(array) => {
            matches!(array.elements.len(), 3 | 4) && array.elements[0].as_number_lit().is_some()
        }
        _ => false,
    };
    values.iter().filter(is_color).count() * 2 >= values.len().max(1)
}

/// The properties that may hold colors.
fn described<'a, 'b>(object: &'b Object<'a>) -> impl Iterator<Item = (&'b str, &'b Value<'a>)> {
    let properties =
        object.properties.iter().map(|property| (property.name.as_str(), &property.value));
    properties.filter(|(key, value)| {
        let is_about = key.starts_with(['$', '_', '/'])
            || ABOUT.iter().any(|about| about.eq_ignore_ascii_case(key));
        !is_about
            || value.as_string_lit().is_some_and(|string| {
                string.value.starts_with('#') && parse_color(&string.value).is_some()
            })
    })
}

fn visit(
    text: &Text,
    value: &Value,
    path: &str,
    is_color: bool,
    found: &mut Found,
) -> Result<(), Error> {
    let whole = written(text, value);
    let scale = found.scale;
    let from_numbers = |numbers: Vec<&str>| text.channels(path, whole, &numbers, scale);
    let channels = ["r", "g", "b", "a"].iter().map_while(|key| field(value, key)?.as_number_lit());
    let channels: Vec<&str> = channels.map(|number| number.value).collect();
    let named_color = COLOR_KEYS
        .iter()
        .find_map(|key| field(value, key))
        .filter(|color| color.as_string_lit().is_some());
    let name = field(value, "name").and_then(Value::as_string_lit).map(|name| &*name.value);
    match value {
        // Pixelorama writes a color as Godot prints it.
        Value::StringLit(_) if is_color && whole.starts_with('(') => {
            let numbers: Vec<&str> = whole.trim_matches(['(', ')']).split(',').collect();
            found.entries.push(text.channels(path, whole, &numbers, Scale::Fractions)?);
        }
        Value::StringLit(_) if is_color || is_meant_as_color(whole) => {
            found.entries.push(text.color(path, whole)?);
        }
        Value::Object(_) if channels.len() >= 3 => {
            let entry = from_numbers(channels)?;
            found.entries.push(Entry { name: name.unwrap_or(path).to_owned(), ..entry });
        }
        Value::Object(object) => {
            let colors = described(object).filter(|(_, value)| is_digits(text, value)).count();
            match named_color.filter(|color| {
                colors <= 1 && (is_color || name.is_some() && is_digits(text, color))
            }) {
                Some(color) => visit(text, color, name.unwrap_or(path), true, found)?,
                None => visit_properties(text, object, path, is_color && is_flat(value), found)?,
            }
        }
        Value::Array(array)
            if is_color
                && array.elements.first().is_some_and(|first| first.as_number_lit().is_some()) =>
        {
            found.entries.push(from_numbers(
                array.elements.iter().map(|number| written(text, number)).collect(),
            )?);
        }
        Value::Array(array) => {
            for (index, element) in array.elements.iter().enumerate() {
                let path =
                    if path.is_empty() { String::new() } else { joined(path, &index.to_string())? };
                let is_color = is_color
                    || element.as_object().is_some()
                        && COLOR_KEYS
                            .iter()
                            .filter_map(|key| field(element, key))
                            .any(|color| is_digits(text, color));
                visit(text, element, &path, is_color, found)?;
            }
        }
        _ => {}
    }
    Palette::within_limit(found.entries.len())
}

fn visit_properties(
    text: &Text,
    object: &Object,
    path: &str,
    are_colors: bool,
    found: &mut Found,
) -> Result<(), Error> {
    for (key, value) in described(object) {
        let is_list = ["colors", "colours", "palette", "swatches"]
            .iter()
            .any(|list| list.eq_ignore_ascii_case(key));
        let holds_colors = are_colors || is_list && (value.as_array().is_some() || is_flat(value));
        // The list of a file that holds one palette adds nothing to its colors' names.
        let is_bare = is_list && path.is_empty() && value.as_string_lit().is_none();
        visit(
            text,
            value,
            &if is_bare { String::new() } else { joined(path, key)? },
            holds_colors,
            found,
        )?;
    }
    Ok(())
}

fn is_digits(text: &Text, value: &Value) -> bool {
    let written = written(text, value);
    value.as_string_lit().is_some() && (is_meant_as_color(written) || hex_digits(written).is_some())
}
