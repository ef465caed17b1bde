//! The options as JSON, with whatever a newer version wrote kept as it was.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Options;

const VERSION: u64 = 1;
/// Another way to give the size of captions that are on. `captions` holds both.
const CAPTION_SIZE: &str = "captionSize";

/// A file's content.
#[derive(Clone, Debug, Default)]
pub struct OptionsFile {
    stored: Map<String, Value>,
    /// What it says, with the default for each key that this version cannot use.
    pub options: Options,
    /// Those keys.
    pub unused: Vec<String>,
}

impl OptionsFile {
    /// Fails only if the text is not an options file at all.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::over(&Options::default(), text)
    }

    /// For a maker's text, in which a key that cannot be used is a mistake.
    pub fn strict(self) -> Result<Self, String> {
        match self.unused.first() {
            Some(key) => Err(format!("{key:?} is no option, or has a value that it cannot take")),
            None => Ok(self),
        }
    }

    /// With `base` for the keys that the text lacks.
    pub(crate) fn over(base: &Options, text: &str) -> Result<Self, String> {
        let stored: Map<String, Value> = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| error.to_string())?;
        if stored.get("kind").is_some_and(|kind| kind != "Options") {
            return Err("its kind is not \"Options\"".into());
        }
        let (mut usable, mut unused) = (fields(base), Vec::new());
        for (written, value) in
            stored.iter().filter(|(key, _)| !["kind", "version", "$schema"].contains(&key.as_str()))
        {
            let key = if written == "colorFilter" { "colourFilter" } else { written };
            let value = match (key, value) {
                ("captions", Value::Bool(is_on)) => json!(if *is_on { 100 } else { 0 }),
                _ => value.clone(),
            };
            if key == CAPTION_SIZE && caption_size(&value).is_some() {
            } else if usable.contains_key(key)
                && Options::deserialize(json!({ key: value }))
                    .is_ok_and(|alone| alone.is_in_range())
            {
                usable.insert(key.into(), value);
            } else {
                unused.push(written.clone());
            }
        }
        let mut options = Options::deserialize(usable).map_err(|error| error.to_string())?;
        if let Some(size) = stored.get(CAPTION_SIZE).and_then(caption_size)
            && options.captions > 0
        {
            options.captions = size;
        }
        Ok(Self { stored, options, unused })
    }

    /// Takes in `options`, and returns the new text. Only what the player changed is written.
    pub fn update(&mut self, options: &Options) -> String {
        let version = self.stored.get("version").and_then(Value::as_u64).unwrap_or(0).max(VERSION);
        self.stored.insert("kind".into(), "Options".into());
        self.stored.insert("version".into(), version.into());
        if options.color_filter != self.options.color_filter {
            self.stored.shift_remove("colorFilter");
        }
        if options.captions != self.options.captions {
            self.stored.shift_remove(CAPTION_SIZE);
        }
        let before = fields(&self.options);
        self.stored
            .extend(fields(options).into_iter().filter(|(key, value)| before[key] != *value));
        self.options = options.clone();
        format!("{:#}\n", Value::Object(self.stored.clone()))
    }
}

fn caption_size(value: &Value) -> Option<u8> {
    let captions = u8::deserialize(value).ok().filter(|size| *size > 0)?;
    Options { captions, ..Options::default() }.is_in_range().then_some(captions)
}

fn fields(options: &Options) -> Map<String, Value> {
    json!(options).as_object().cloned().unwrap_or_default()
}
