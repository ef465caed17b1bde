//! How files write a color, and how to write another in its place.

use std::ops::Range;

use seenby_color::{DisplayP3, Rgba8, Srgb};

/// A range of bytes in a file's text.
pub(crate) type Span = Range<usize>;

#[derive(Clone, Debug)]
pub(crate) enum Spelling {
    /// Six hexadecimal digits.
    Digits(Span),
    /// Any other color that CSS knows.
    Css(Span),
    /// A number from 0 to 255 for each channel.
    Codes([Span; 3]),
    /// A number from 0 to 1 for each channel.
    Fractions([Span; 3]),
    /// A design token's object with a color space and components.
    Token(Span),
}

impl Spelling {
    pub fn start(&self) -> usize {
        match self {
            Self::Digits(span) | Self::Css(span) | Self::Token(span) => span.start,
            Self::Codes(spans) | Self::Fractions(spans) => spans[0].start,
        }
    }

    /// The replacements in `source` that make this spell `value`.
    pub fn edits(&self, source: &str, value: Rgba8) -> Vec<(Span, String)> {
        let ([r, g, b], fractions) = (value.color.0, value.color.encoded().0.map(decimal));
        let alpha = decimal(f64::from(value.alpha) / 255.0);
        let in_case_of = |span: &Span, hex: String| {
            let is_upper = source[span.clone()].contains(|c| matches!(c, 'A'..='F'));
            vec![(span.clone(), if is_upper { hex.to_uppercase() } else { hex })]
        };
        match self {
            Self::Digits(span) => in_case_of(span, format!("{r:02x}{g:02x}{b:02x}")),
            Self::Css(span) if source[span.clone()].to_lowercase().starts_with("rgb") => {
                let text = match value.alpha {
                    u8::MAX => format!("rgb({r}, {g}, {b})"),
                    _ => format!("rgba({r}, {g}, {b}, {alpha})"),
                };
                vec![(span.clone(), text)]
            }
            Self::Css(span) => in_case_of(span, value.to_string()),
            Self::Codes(spans) => {
                spans.iter().cloned().zip([r, g, b].map(|c| c.to_string())).collect()
            }
            Self::Fractions(spans) => spans.iter().cloned().zip(fractions).collect(),
            Self::Token(span) => {
                let (components, hex) = (fractions.join(", "), value.color);
                let text = format!(
                    r#"{{ "colorSpace": "srgb", "components": [{components}], "alpha": {alpha}, "hex": "{hex}" }}"#
                );
                vec![(span.clone(), text)]
            }
        }
    }
}

/// Six places at most, and a point, so that no reader takes it for a code.
pub(crate) fn decimal(value: f64) -> String {
    format!("{:?}", (value * 1e6).round() / 1e6)
}

/// A color as CSS writes it, or as six or eight hexadecimal digits, bare or after `0x`.
pub fn parse_color(text: &str) -> Option<Rgba8> {
    let text = text.trim();
    if let Some(digits) = hex_digits(text) {
        return format!("#{digits}").parse().ok();
    }
    // The CSS crate also takes three bare digits, such as a font's weight.
    if text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let lower = text.to_ascii_lowercase();
    match lower.strip_prefix("color(").and_then(|rest| rest.strip_suffix(')')) {
        Some(arguments) => in_named_space(arguments),
        None => csscolorparser::parse(text).ok().map(|color| color.to_rgba8().into()),
    }
}

/// The six or eight digits that `text` ends in, if it has nothing else but a prefix.
pub(crate) fn hex_digits(text: &str) -> Option<&str> {
    let digits =
        ["#", "0x", "0X"].iter().find_map(|start| text.strip_prefix(start)).unwrap_or(text);
    (matches!(digits.len(), 6 | 8) && digits.bytes().all(|b| b.is_ascii_hexdigit()))
        .then_some(digits)
}

/// Whether `text` can be nothing but a color, well written or not.
pub(crate) fn is_meant_as_color(text: &str) -> bool {
    const FUNCTIONS: [&str; 10] =
        ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"];
    match (text.strip_prefix('#'), text.split_once('(')) {
        (Some(digits), _) => {
            (3..=9).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_alphanumeric())
        }
        (_, Some((name, _))) => FUNCTIONS.iter().any(|known| known.eq_ignore_ascii_case(name)),
        _ => false,
    }
}

/// The arguments of CSS's `color()`, in the spaces that share sRGB's white and curve.
fn in_named_space(arguments: &str) -> Option<Rgba8> {
    let number = |word: &str| match word.strip_suffix('%') {
        Some(percent) => percent.parse::<f64>().ok().map(|value| value / 100.0),
        None => word.parse().ok(),
    };
    let (channels, alpha) = arguments.split_once('/').unwrap_or((arguments, "1"));
    let [space, r, g, b] = channels.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let channels = [number(r)?, number(g)?, number(b)?];
    let color = match space {
        "srgb" => Srgb(channels).round(),
        "srgb-linear" => seenby_color::Linear(channels).round(),
        "display-p3" => DisplayP3(channels).linear().round(),
        _ => return None,
    };
    Some(Rgba8 { color, alpha: (number(alpha.trim())? * 255.0).round() as u8 })
}
