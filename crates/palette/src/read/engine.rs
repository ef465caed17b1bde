//! Godot's text resources and Unity's color libraries.

use super::{Text, text::Scale};
use crate::{Entry, Error};

/// Every `Color(…)` and `PackedColorArray(…)` property of a `.tres` file.
pub(super) fn godot(text: &Text) -> Result<Vec<Entry>, Error> {
    let (mut entries, mut section) = (Vec::new(), String::new());
    for line in text.lines().filter(|line| !line.starts_with(';')) {
        if line.starts_with('[') {
            section = sub_resource_name(line).unwrap_or_default();
        }
        let Some((key, value)) = line.split_once('=') else { continue };
        let Some((function, arguments)) = value.split_once('(') else { continue };
        let name = format!("{section}{}", key.trim());
        let numbers = || {
            let inside = arguments
                .split_once(')')
                .ok_or_else(|| text.is_not(value.trim(), "a whole color"))?
                .0;
            Ok(inside.split(',').filter(|number| !number.trim().is_empty()).collect::<Vec<_>>())
        };
        match function.trim().to_ascii_lowercase().as_str() {
            "color" => entries.push(text.channels(&name, line, &numbers()?, Scale::Fractions)?),
            "packedcolorarray" | "poolcolorarray" => {
                for (index, color) in numbers()?.chunks(4).enumerate() {
                    entries.push(text.channels(
                        &format!("{name}.{index}"),
                        line,
                        color,
                        Scale::Fractions,
                    )?);
                }
            }
            _ => {}
        }
    }
    Ok(entries)
}

/// `StyleBoxFlat_1.` for `[sub_resource type="StyleBoxFlat" id="1"]`.
fn sub_resource_name(header: &str) -> Option<String> {
    let attribute = |key: &str| {
        let mut attributes =
            header.trim_end_matches(']').split(' ').filter_map(|word| word.split_once('='));
        Some(attributes.find(|pair| pair.0.eq_ignore_ascii_case(key))?.1.trim_matches('"'))
    };
    let (class, id) = (attribute("type")?, attribute("id")?);
    Some(if id.starts_with(class) { format!("{id}.") } else { format!("{class}_{id}.") })
}

/// The presets of a `.colors` file. Unity's YAML is a subset of its own, with a color on one line.
pub(super) fn unity(text: &Text) -> Result<Vec<Entry>, Error> {
    let (mut entries, mut name) = (Vec::new(), "");
    for line in text.lines() {
        let Some((key, value)) = line.split_once(':') else { continue };
        if key.eq_ignore_ascii_case("- m_Name") {
            name = value.trim().trim_matches(['\'', '"']);
        } else if key.eq_ignore_ascii_case("m_Color") {
            let inside = value.trim().strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let fields =
                inside.ok_or_else(|| text.is_not(value.trim(), "a whole color"))?.0.split(',');
            let numbers: Vec<&str> =
                fields.filter_map(|field| Some(field.split_once(':')?.1)).collect();
            entries.push(text.channels(
                std::mem::take(&mut name),
                line,
                &numbers,
                Scale::Fractions,
            )?);
        }
    }
    Ok(entries)
}
