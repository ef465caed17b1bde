//! Palettes and presets as other files, and as constants in a game's own language.

mod identifier;
mod source;

use seenby_color::{Gamut, Presets, Rgba8};

use crate::{Error, Palette};

/// What colors can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One `#rrggbb` a line.
    Hex,
    /// A flat JSON object.
    Json,
    /// A GIMP palette.
    Gimp,
    /// CSS custom properties.
    Css,
    /// Constants in a language.
    Source(Language),
}

/// What games are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// `[u8; 4]` constants.
    Rust,
    /// `Color` constants.
    GdScript,
    /// A static class of `0xRRGGBBAA` numbers.
    CSharp,
    /// A header of `0xRRGGBBAA` numbers, for C++ too.
    C,
}

type Named<'a> = Vec<(&'a str, Rgba8)>;

/// A palette's colors, in its order.
pub fn palette(palette: &Palette, format: Format) -> String {
    let colors: Named = palette.entries.iter().map(|entry| (&*entry.name, entry.value)).collect();
    match format {
        Format::Css => css_rule(":root", &colors, "", Rgba8::to_string),
        Format::Source(language) => source::constants(&colors, language),
        _ => list(&colors, format),
    }
}

/// Every preset. A format that holds one list of colors gets the sRGB tables, one after another.
pub fn presets(presets: &Presets, format: Format) -> Result<String, Error> {
    let first = presets.presets.values().next().filter(|first| !first.srgb.is_empty());
    let first = first.ok_or_else(|| Error::new("there are no colors in it"))?;
    Palette::within_limit(first.srgb.len() * presets.presets.len())?;
    let table = |gamut| {
        let rows = presets.presets.iter().map(|(name, preset)| {
            let color = |key| match preset.table(gamut).get(key) {
                Some(color) => Ok((String::as_str(key), *color)),
                None => {
                    Err(Error::new(format!("a table of the preset {name:?} has no color {key:?}")))
                }
            };
            first.srgb.keys().map(color).collect()
        });
        rows.collect::<Result<Vec<Named>, Error>>()
    };
    let (srgb, p3) = (table(Gamut::Srgb)?, table(Gamut::DisplayP3)?);
    let names: Vec<&str> = presets.presets.keys().map(String::as_str).collect();
    Ok(match format {
        Format::Css => css_presets(&names, &srgb, &p3),
        Format::Source(language) => source::tables(&names, &srgb, &p3, language),
        _ => {
            let prefixed = names.iter().zip(&srgb).flat_map(|(preset, colors)| {
                colors.iter().map(move |(name, color)| (format!("{preset}.{name}"), *color))
            });
            let prefixed: Vec<(String, Rgba8)> = prefixed.collect();
            list(&prefixed.iter().map(|(name, color)| (&**name, *color)).collect(), format)
        }
    })
}

fn list(colors: &Named, format: Format) -> String {
    match format {
        Format::Json => {
            let map: indexmap::IndexMap<_, _> = colors.iter().copied().collect();
            format!("{:#}\n", serde_json::json!(map))
        }
        Format::Gimp => {
            let row = |(name, value): &(&str, Rgba8)| {
                let [r, g, b] = value.color.0;
                format!("{r:3} {g:3} {b:3}\t{}\n", name.replace(char::is_control, " "))
            };
            format!("GIMP Palette\nName: seenby\n#\n{}", colors.iter().map(row).collect::<String>())
        }
        _ => colors.iter().map(|(_, value)| format!("{}\n", value.color)).collect(),
    }
}

fn css_rule(selector: &str, colors: &Named, indent: &str, spell: fn(&Rgba8) -> String) -> String {
    let names =
        identifier::unique(colors.iter().map(|color| color.0), identifier::Case::Kebab, &[]);
    let lines = names
        .iter()
        .zip(colors)
        .map(|(name, color)| format!("{indent}  --{name}: {};\n", spell(&color.1)));
    format!("{indent}{selector} {{\n{}{indent}}}\n", lines.collect::<String>())
}

fn css_presets(names: &[&str], srgb: &[Named], p3: &[Named]) -> String {
    let names = identifier::unique(names.iter().copied(), identifier::Case::Kebab, &[]);
    let rules = |tables: &[Named], indent: &str, spell| -> String {
        let rule = |(index, colors)| {
            let root = if index == 0 { ":root, " } else { "" };
            css_rule(&format!("{root}[data-preset=\"{}\"]", names[index]), colors, indent, spell)
        };
        tables.iter().enumerate().map(rule).collect()
    };
    let in_p3 = |value: &Rgba8| {
        let [r, g, b, alpha] = source::fractions(*value);
        format!("color(display-p3 {r} {g} {b} / {alpha})")
    };
    format!(
        "{}@media (color-gamut: p3) {{\n{}}}\n",
        rules(srgb, "", Rgba8::to_string),
        rules(p3, "  ", in_p3)
    )
}
