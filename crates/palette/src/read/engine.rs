//! Godot's text resources and Unity's color libraries.

use super::{
    Text,
    text::{LONGEST_NAME, Scale},
};
use crate::{Entry, Error, Palette};

/// Every property of a `.tres` file that is a `Color(…)` or an array of them.
pub(super) fn godot(text: &Text) -> Result<Vec<Entry>, Error> {
    let (mut entries, mut section) = (Vec::new(), String::new());
    for line in text.lines().filter(|line| !line.starts_with(';')) {
        if line.starts_with('[') {
            section = sub_resource_name(line)
                .filter(|name| name.len() <= LONGEST_NAME)
                .unwrap_or_default();
        }
        let Some((key, value)) = line.split_once('=') else { continue };
        let Some((function, arguments)) = value.split_once('(') else { continue };
        let numbers = |arguments| {
            let inside = str::split_once(arguments, ')')
                .ok_or_else(|| text.is_not(value.trim(), "a whole color"))?
                .0;
            Ok(inside.split(',').filter(|number| !number.trim().is_empty()).collect::<Vec<_>>())
        };
        let function = function.trim().to_ascii_lowercase();
        let colors: Vec<Vec<&str>> = match &*function {
            "color" => vec![numbers(arguments)?],
            "packedcolorarray" | "poolcolorarray" => {
                numbers(arguments)?.chunks(4).map(Vec::from).collect()
            }
            list if list == "array[color]" || list.replace(' ', "") == "[color" => {
                value.split("Color(").skip(1).map(numbers).collect::<Result<_, Error>>()?
            }
            _ => continue,
        };
        Palette::within_limit(entries.len() + colors.len())?;
        for (index, color) in colors.iter().enumerate() {
            let place = if function == "color" { String::new() } else { format!(".{index}") };
            let name = format!("{section}{}{place}", text.name(key.trim())?);
            entries.push(text.channels(&name, line, color, Scale::Fractions)?);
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
