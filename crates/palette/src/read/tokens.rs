//! Design tokens: the Design Tokens Community Group's format, and Style Dictionary's older one.

use std::collections::HashMap;

use jsonc_parser::{ast::Value, common::Ranged};

use super::{
    Text,
    json::{field, joined, written},
};
use crate::{
    Entry, Error,
    spelling::{Spelling, is_meant_as_color, parse_color},
};

/// The longest chain of aliases that is followed. A longer one is taken for a loop.
const MOST_HOPS: usize = 64;

struct Token<'a, 'b> {
    name: String,
    /// Whether its own or an inherited type says that it is a color, if it has a type.
    is_color: Option<bool>,
    value: &'b Value<'a>,
}

pub(super) fn has_any(node: &Value) -> bool {
    let properties = node.as_object().into_iter().flat_map(|object| &object.properties);
    properties
        .map(|property| &property.value)
        .any(|child| value_of(child).is_some() || has_any(child))
}

pub(super) fn read(text: &Text, root: &Value) -> Result<Vec<Entry>, Error> {
    let mut tokens = Vec::new();
    collect(root, "", None, &mut tokens)?;
    let by_name: HashMap<String, &Token> =
        tokens.iter().map(|token| (token.name.to_lowercase(), token)).collect();
    let mut entries = Vec::new();
    for token in tokens.iter().filter(|token| token.is_color != Some(false)) {
        let mut target = token;
        for hop in 0.. {
            let Some(name) = alias(target.value) else { break };
            let at = target.value.start();
            match by_name.get(&name.to_lowercase()) {
                _ if hop == MOST_HOPS => {
                    return Err(
                        text.error_at(at, format!("the alias {{{name}}} leads in a circle, or past the limit of {MOST_HOPS} aliases"))
                    );
                }
                Some(next) => target = next,
                None if token.is_color.is_none() => break,
                None => {
                    return Err(text.error_at(
                        at,
                        format!("the alias {{{name}}} names no token in this file"),
                    ));
                }
            }
        }
        let is_color = token.is_color.or(target.is_color);
        if is_color.unwrap_or_else(|| is_meant_as_color(written(text, target.value))) {
            let mut entry = color(text, &token.name, target.value)?;
            if !std::ptr::eq(token, target) {
                entry.spellings.clear();
                entry.line = Some(text.line_at(token.value.start()));
            }
            entries.push(entry);
        }
    }
    Ok(entries)
}

fn value_of<'a, 'b>(node: &'b Value<'a>) -> Option<&'b Value<'a>> {
    let older = || field(node, "value").filter(|value| value.as_object().is_none());
    field(node, "$value").or_else(older).or_else(|| field(node, "$ref").map(|_| node))
}

fn collect<'a, 'b>(
    node: &'b Value<'a>,
    path: &str,
    inherited: Option<bool>,
    tokens: &mut Vec<Token<'a, 'b>>,
) -> Result<(), Error> {
    let stated = ["$type", "type"].iter().find_map(|key| field(node, key)?.as_string_lit());
    let is_color = stated.map(|name| name.value.eq_ignore_ascii_case("color")).or(inherited);
    if let Some(value) = value_of(node).filter(|_| !path.is_empty()) {
        tokens.push(Token { name: path.to_owned(), is_color, value });
        return Ok(());
    }
    for property in node.as_object().into_iter().flat_map(|object| &object.properties) {
        let key = property.name.as_str();
        if !key.starts_with('$') || key == "$root" {
            collect(&property.value, &joined(path, key)?, is_color, tokens)?;
        }
    }
    Ok(())
}

/// The token that `{a.b}` or `{"$ref": "#/a/b/$value"}` names.
fn alias(value: &Value) -> Option<String> {
    if let Some(pointer) = field(value, "$ref").and_then(Value::as_string_lit) {
        return Some(
            pointer.value.strip_prefix("#/")?.trim_end_matches("/$value").replace('/', "."),
        );
    }
    let name = value.as_string_lit()?.value.strip_prefix('{')?.strip_suffix('}')?;
    Some(name.strip_suffix(".value").unwrap_or(name).to_owned())
}

fn color(text: &Text, name: &str, value: &Value) -> Result<Entry, Error> {
    if value.as_object().is_none() {
        return text.color(name, written(text, value));
    }
    let part = |key| field(value, key).map(|part| written(text, part));
    let alpha = part("alpha").unwrap_or("1");
    let from_components = || {
        let [a, b, c] = &field(value, "components")?.as_array()?.elements[..] else { return None };
        let [a, b, c] = [a, b, c].map(|part| written(text, part).replace("none", "0"));
        parse_color(&match part("colorSpace")? {
            space @ ("hsl" | "hwb") => format!("{space}({a} {b}% {c}% / {alpha})"),
            space @ ("lab" | "lch" | "oklab" | "oklch") => {
                format!("{space}({a} {b} {c} / {alpha})")
            }
            space => format!("color({space} {a} {b} {c} / {alpha})"),
        })
    };
    let from_fallback = || {
        let alpha = parse_color(&format!("rgb(0 0 0 / {alpha})"))?.alpha;
        Some(seenby_color::Rgba8 { alpha, ..parse_color(part("hex")?)? })
    };
    let color = from_components().or_else(from_fallback);
    let color = color.ok_or_else(|| {
        text.error_at(
            value.start(),
            format!("{name} is in a color space that seenby does not read; add its \"hex\""),
        )
    })?;
    Ok(text.entry(name, color, Spelling::Token(value.start()..value.end())))
}
