use std::collections::{HashMap, HashSet};

use seenby_color::{Rgba8, Srgb8, threshold::Usage};

use crate::{Brief, Error, spelling::Spelling};

/// Named colors, and what their file asks of them.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    /// In the file's order, repeats included. No two have one name.
    pub entries: Vec<Entry>,
    /// Floors and limits. Only seenby's TOML has any.
    pub brief: Brief,
    /// The file's text, where it can be written back with nothing lost.
    pub(crate) source: Option<String>,
}

/// One color of a palette.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The file's name for it, or `color1`, `color2` and so on.
    pub name: String,
    /// Its value.
    pub value: Rgba8,
    /// Where the file gives it, from 1.
    pub line: Option<usize>,
    /// Its group in seenby's TOML, or nothing.
    pub group: String,
    /// Whether a repair must leave it as it is.
    pub is_locked: bool,
    /// Whether it is a color of text.
    pub is_text: bool,
    pub(crate) spellings: Vec<Spelling>,
}

impl Entry {
    /// A color with a name, which may be empty.
    pub fn new(name: impl Into<String>, value: impl Into<Rgba8>) -> Self {
        let (name, value, group) = (name.into(), value.into(), String::new());
        Self {
            name,
            value,
            line: None,
            group,
            is_locked: false,
            is_text: false,
            spellings: Vec::new(),
        }
    }
}

impl Palette {
    /// The most colors in a palette.
    pub const MAX_COLORS: usize = 8192;

    /// Numbers the entries that have no name, or share one. One named `background` becomes that.
    pub fn new(mut entries: Vec<Entry>) -> Result<Self, Error> {
        if entries.is_empty() {
            return Err(Error::new("there are no colors in it"));
        }
        Self::within_limit(entries.len())?;
        let mut taken: HashSet<String> = entries.iter().map(|entry| entry.name.clone()).collect();
        let mut uses: HashMap<String, usize> = HashMap::new();
        for (index, entry) in entries.iter_mut().enumerate() {
            let count = uses.entry(entry.name.clone()).or_default();
            *count += 1;
            let (stem, first) = match entry.name.as_str() {
                "" => ("color".to_owned(), index + 1),
                name if *count > 1 => (format!("{name} "), *count),
                _ => continue,
            };
            let mut names = (first..).map(|number| format!("{stem}{number}"));
            entry.name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
        }
        let background = entries.iter().position(|entry| {
            let last = entry.name.rsplit('.').next().unwrap_or_default();
            ["background", "bg"].iter().any(|name| last.eq_ignore_ascii_case(name))
        });
        Ok(Self { entries, brief: Brief { background, ..Brief::default() }, source: None })
    }

    pub(crate) fn within_limit(count: usize) -> Result<(), Error> {
        let refusal =
            || Error::new(format!("it has more than the limit of {} colors", Self::MAX_COLORS));
        (count <= Self::MAX_COLORS).then_some(()).ok_or_else(refusal)
    }

    /// Each entry's color, without its alpha.
    pub fn colors(&self) -> Vec<Srgb8> {
        self.entries.iter().map(|entry| entry.value.color).collect()
    }

    /// The same palette with other `colors`, one for each entry.
    pub fn with_colors(&self, colors: &[Srgb8]) -> Self {
        let mut palette = Self { source: None, ..self.clone() };
        palette.entries.iter_mut().zip(colors).for_each(|(entry, new)| entry.value.color = *new);
        palette
    }

    /// The color that an entry is drawn over, if that shows through it.
    pub(crate) fn ground_of(&self, index: usize) -> Option<Srgb8> {
        let background = self.brief.background.filter(|background| *background != index)?;
        (self.entries[index].value.alpha < u8::MAX).then(|| self.entries[background].value.color)
    }

    /// What a player is shown of an entry.
    pub fn shown(&self, index: usize) -> Srgb8 {
        self.entries[index].value.shown(self.ground_of(index))
    }

    /// For each entry, the one that stands for it when pairs are compared: itself, or the first
    /// of its repeats and aliases. One that is never drawn has none.
    pub fn originals(&self) -> Vec<Option<usize>> {
        let mut first = HashMap::new();
        let has_roles = !self.brief.floors.is_empty() || !self.brief.cued.is_empty();
        let original = |(index, entry): (usize, &Entry)| match entry.value.alpha {
            _ if has_roles && (entry.value.alpha > 0 || self.brief.floors_alone) => Some(index),
            0 => None,
            _ => Some(*first.entry((entry.value, entry.is_locked, entry.is_text)).or_insert(index)),
        };
        self.entries.iter().enumerate().map(original).collect()
    }

    /// The entries that are compared: each drawn color once.
    pub fn distinct(&self) -> Vec<usize> {
        let originals = self.originals().into_iter().enumerate();
        originals.filter_map(|(index, original)| original.filter(|first| *first == index)).collect()
    }

    /// What two entries are used for.
    pub fn usage(&self, a: usize, b: usize) -> Usage {
        if self.entries[a].is_text && self.entries[b].is_text { Usage::Text } else { Usage::Marks }
    }

    /// The file's own text, with each entry's color replaced where it differs.
    pub fn rewrite(&self, colors: &[Srgb8]) -> Result<String, Error> {
        let source = self
            .source
            .as_deref()
            .ok_or_else(|| Error::new("only a file of Unicode text can be written back"))?;
        let changed =
            self.entries.iter().zip(colors).filter(|(entry, new)| entry.value.color != **new);
        let mut edits: Vec<_> = changed
            .flat_map(|(entry, &color)| {
                entry
                    .spellings
                    .iter()
                    .flat_map(move |s| s.edits(source, Rgba8 { color, ..entry.value }))
            })
            .collect();
        edits.sort_by_key(|(span, _)| span.start);
        let (mut text, mut done) = (String::new(), 0);
        for (span, new) in edits {
            text += &source[done..span.start];
            text += &new;
            done = span.end;
        }
        Ok(text + &source[done..])
    }
}
