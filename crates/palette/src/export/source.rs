//! Colors as constants. No user's text reaches the file but as an identifier.

use seenby_color::Rgba8;

use super::{
    Language, Named,
    identifier::{Case, unique},
};
use crate::spelling::decimal;

/// Names that the files use themselves, and those that GDScript and C#'s `object` have.
const RESERVED: [&str; 19] = [
    "PI",
    "TAU",
    "INF",
    "NAN",
    "OK",
    "FAILED",
    "COUNT",
    "SeenbyColors",
    "Preset",
    "Srgb",
    "DisplayP3",
    "Self",
    "Equals",
    "ToString",
    "GetType",
    "GetHashCode",
    "Finalize",
    "MemberwiseClone",
    "ReferenceEquals",
];

pub(super) fn constants(colors: &Named, language: Language) -> String {
    let values = colors.iter().map(|color| literal(color.1, language));
    let line = |(name, value): (String, String)| match language {
        Language::Rust => format!("pub const {name}: [u8; 4] = {value};\n"),
        Language::GdScript => format!("const {name}: Color = {value}\n"),
        Language::CSharp => format!("    public const uint {name} = {value};\n"),
        Language::C => format!("#define SEENBY_COLOR_{name} {value}\n"),
    };
    file(
        &identifiers(colors, language).into_iter().zip(values).map(line).collect::<String>(),
        "sRGB",
        language,
    )
}

/// An enum of the presets, and for each gamut and color an array that it indexes.
pub(super) fn tables(presets: &[&str], srgb: &[Named], p3: &[Named], language: Language) -> String {
    let case = if matches!(language, Language::Rust | Language::CSharp) {
        Case::Pascal
    } else {
        Case::Constant
    };
    let presets = unique(presets.iter().copied(), case, &RESERVED);
    let (count, variants) = (presets.len(), presets.join(", "));
    let mut body = match language {
        Language::Rust => format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Preset {{ {variants} }}\n"
        ),
        Language::GdScript => format!("enum Preset {{ {variants} }}\n"),
        Language::CSharp => format!("    public enum Preset {{ {variants} }}\n"),
        Language::C => format!(
            "enum {{ SEENBY_PRESET_{}, SEENBY_PRESET_COUNT }};\n",
            presets.join(", SEENBY_PRESET_")
        ),
    };
    for (tables, [snake, pascal]) in [(srgb, ["srgb", "Srgb"]), (p3, ["display_p3", "DisplayP3"])] {
        let array = |(index, name): (usize, String)| {
            let values: Vec<String> =
                tables.iter().map(|table| literal(table[index].1, language)).collect();
            let values = values.join(", ");
            match language {
                Language::Rust => {
                    format!("    pub const {name}: [[u8; 4]; {count}] = [{values}];\n")
                }
                Language::GdScript => format!("\tconst {name}: Array[Color] = [{values}]\n"),
                Language::CSharp => {
                    format!("        public static readonly uint[] {name} = {{ {values} }};\n")
                }
                Language::C => format!(
                    "static const uint32_t SEENBY_{}_{name}[] = {{ {values} }};\n",
                    snake.to_uppercase()
                ),
            }
        };
        let arrays: String =
            identifiers(&tables[0], language).into_iter().enumerate().map(array).collect();
        body += &match language {
            Language::Rust => format!("\npub mod {snake} {{\n{arrays}}}\n"),
            Language::GdScript => format!("\n\nclass {pascal}:\n{arrays}"),
            Language::CSharp => {
                format!("\n    public static class {pascal}\n    {{\n{arrays}    }}\n")
            }
            Language::C => format!("\n{arrays}"),
        };
    }
    file(&body, "by preset", language)
}

pub(super) fn fractions(value: Rgba8) -> [String; 4] {
    value.channels().map(|code| decimal(f64::from(code) / 255.0))
}

fn identifiers(colors: &Named, language: Language) -> Vec<String> {
    let case = if language == Language::CSharp { Case::Pascal } else { Case::Constant };
    unique(colors.iter().map(|color| color.0), case, &RESERVED)
}

fn literal(value: Rgba8, language: Language) -> String {
    let packed = u32::from_be_bytes(value.channels());
    match language {
        Language::Rust => {
            format!("[{}]", value.channels().map(|code| format!("{code:#04x}")).join(", "))
        }
        Language::GdScript => format!("Color(\"{value}\")"),
        Language::CSharp | Language::C => format!("{packed:#010x}u"),
    }
}

fn file(body: &str, what: &str, language: Language) -> String {
    let about = format!("Written by seenby. Encoded colors, {what}");
    match language {
        Language::Rust => format!("// {about}: red, green, blue, alpha.\n\n{body}"),
        Language::GdScript => format!("# {about}.\nextends RefCounted\n\n{body}"),
        Language::CSharp => {
            format!("// {about}: 0xRRGGBBAA.\n\npublic static class SeenbyColors\n{{\n{body}}}\n")
        }
        Language::C => {
            format!("/* {about}: 0xRRGGBBAA. */\n#pragma once\n\n#include <stdint.h>\n\n{body}")
        }
    }
}
