//! What every reader of text needs: lines, positions, and colors that know where they stand.

use seenby_color::{Rgba8, Srgb};
use seenby_json::Lines;

use crate::{
    Entry, Error,
    spelling::{Span, Spelling, hex_digits, parse_color},
};

/// A name may be repeated for each of thousands of colors.
pub(super) const LONGEST_NAME: usize = 1000;

pub(super) struct Text<'a> {
    pub all: &'a str,
    numbering: Lines,
}

/// What a channel's number stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scale {
    Codes,
    /// Codes in a format that does not say so. As in CSS, an alpha of 1 or less is a fraction.
    LooseCodes,
    /// Engines allow more than 1, for glow. A screen shows that as 1.
    Fractions,
}

impl<'a> Text<'a> {
    pub fn new(all: &'a str) -> Self {
        Self { all, numbering: Lines::of(all) }
    }

    /// The lines that are not blank, trimmed.
    pub fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.all.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
    }

    /// Where `part`, a slice of this text, stands.
    pub fn span(&self, part: &str) -> Span {
        let start = part.as_ptr() as usize - self.all.as_ptr() as usize;
        start..start + part.len()
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.numbering.at(offset)
    }

    pub fn error_at(&self, offset: usize, cause: impl Into<String>) -> Error {
        Error { line: Some(self.line_at(offset)), cause: cause.into() }
    }

    /// `"PART" is not WHAT`, on the line of `part`.
    pub fn is_not(&self, part: &str, what: &str) -> Error {
        let shown: String = part.chars().take(60).collect();
        self.error_at(self.span(part).start, format!("{shown:?} is not {what}"))
    }

    /// `part`, unless it is too long for a name.
    pub fn name<'b>(&self, part: &'b str) -> Result<&'b str, Error> {
        let too_long =
            || self.is_not(part, &format!("a name within the limit of {LONGEST_NAME} bytes"));
        (part.len() <= LONGEST_NAME).then_some(part).ok_or_else(too_long)
    }

    pub fn entry(&self, name: &str, value: Rgba8, spelling: Spelling) -> Entry {
        let line = Some(self.line_at(spelling.start()));
        Entry { line, spellings: vec![spelling], ..Entry::new(name.trim(), value) }
    }

    /// The color that `part` spells as CSS or as digits.
    pub fn color(&self, name: &str, part: &str) -> Result<Entry, Error> {
        let part = part.trim();
        let value =
            parse_color(part).ok_or_else(|| self.is_not(part, "a color such as #e8a13c"))?;
        let spelling = match hex_digits(part) {
            Some(digits) => Spelling::Digits(self.span(&digits[..6])),
            None => Spelling::Css(self.span(part)),
        };
        Ok(self.entry(name, value, spelling))
    }

    /// Reads a format that does not state its scale: as fractions, unless a channel is over 1.
    pub fn in_its_scale(
        &self,
        read: impl Fn(Scale) -> Result<Vec<Entry>, Error>,
    ) -> Result<Vec<Entry>, Error> {
        let entries = read(Scale::Fractions)?;
        let is_over = |span: &Span| self.all[span.clone()].parse().is_ok_and(|n: f64| n > 1.0);
        let has_codes = entries.iter().flat_map(|entry| &entry.spellings).any(
            |spelling| matches!(spelling, Spelling::Fractions(spans) if spans.iter().any(is_over)),
        );
        if has_codes { read(Scale::LooseCodes) } else { Ok(entries) }
    }

    /// The color whose red, green, blue and any alpha are `parts`, which come from `whole`.
    pub fn channels(
        &self,
        name: &str,
        whole: &str,
        parts: &[&str],
        scale: Scale,
    ) -> Result<Entry, Error> {
        if !matches!(parts.len(), 3 | 4) {
            return Err(self.is_not(whole, "a red, a green and a blue"));
        }
        let mut codes = [u8::MAX; 4];
        for (channel, (code, part)) in codes.iter_mut().zip(parts).enumerate() {
            let part = part.trim();
            let is_share =
                channel == 3 && part.parse().is_ok_and(|alpha: f64| (0.0..=1.0).contains(&alpha));
            *code =
                match if scale == Scale::LooseCodes && is_share { Scale::Fractions } else { scale }
                {
                    Scale::Codes | Scale::LooseCodes => {
                        let is_code = |value: &f64| f64::from(*value as u8) == *value;
                        let value = part.parse().ok().filter(is_code);
                        value.ok_or_else(|| self.is_not(part, "a whole number from 0 to 255"))?
                            as u8
                    }
                    Scale::Fractions => {
                        let value = part.parse().ok().filter(|value: &f64| value.is_finite());
                        Srgb([value.ok_or_else(|| self.is_not(part, "a number"))?; 3]).round().0[0]
                    }
                };
        }
        let spans = [0, 1, 2].map(|channel| self.span(parts[channel].trim()));
        let spelling = if scale == Scale::Fractions {
            Spelling::Fractions(spans)
        } else {
            Spelling::Codes(spans)
        };
        Ok(self.entry(name, codes.into(), spelling))
    }
}

/// The text with its first line blanked, unless that line may be a mistyped color or setting.
pub(super) fn without_title(content: &str, extension: &str) -> Option<String> {
    let text = Text::new(content);
    let is_setting =
        |line: &str| extension == "toml" && (line.contains('=') || line.starts_with('['));
    let title = text.lines().next().filter(|line| !is_setting(line))?;
    let is_like_a_color = |word: &str| {
        let mut strays: Vec<char> = word.chars().filter(|c| !c.is_ascii_hexdigit()).collect();
        strays.dedup();
        crate::spelling::is_meant_as_color(word)
            || (5..=9).contains(&word.len())
                && strays.len() <= 1
                && word.contains(|c: char| c.is_ascii_digit())
    };
    let words = || title.split(|c: char| c.is_whitespace() || ",;:=\"".contains(c));
    let numbers = words().filter(|word| word.parse::<f64>().is_ok()).count();
    let mut blanked = content.to_owned();
    blanked.replace_range(text.span(title), &" ".repeat(title.len()));
    (numbers < 2 && !words().any(is_like_a_color)).then_some(blanked)
}
