//! Where in a JSON text each value is, so that a message can point at its line.
//!
//! ```
//! let places = seenby_json::Places::of("{\n  \"sizes\": [1,\n  2]\n}");
//! assert_eq!([places.line("/sizes"), places.line("/sizes/1"), places.line("/gone")], [2, 3, 1]);
//! ```

use std::{collections::HashMap, ops::Range};

use jsonc_parser::{ast::Value, common::Ranged, parse_to_ast};

/// Later items of an array are placed where it is, which bounds the memory.
const MOST_ITEMS: usize = 100_000;

/// The values of one text, by their JSON pointers (RFC 6901).
pub struct Places {
    /// Where each value's key starts, and the value's own bytes.
    spans: HashMap<String, (usize, Range<usize>)>,
    lines: Lines,
}

/// Turns byte offsets into line numbers.
pub struct Lines(Vec<usize>);

impl Lines {
    /// Finds the lines of `text`.
    pub fn of(text: &str) -> Self {
        let end = if text.contains('\n') { '\n' } else { '\r' };
        Self(text.match_indices(end).map(|found| found.0).collect())
    }

    /// From 1.
    pub fn at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|end| *end < offset)
    }
}

impl Places {
    /// Of a repeated key the last counts, as in `serde_json`. A text that is not JSON has no places.
    pub fn of(text: &str) -> Self {
        let mut places = Self { spans: HashMap::new(), lines: Lines::of(text) };
        if let Some(root) = parse_to_ast(text, &Default::default(), &Default::default())
            .ok()
            .and_then(|parsed| parsed.value)
        {
            places.add(String::new(), root.start(), &root);
        }
        places
    }

    /// The line of a value or, if there is none, of the nearest value that would hold it.
    pub fn line(&self, pointer: &str) -> usize {
        let mut parents =
            std::iter::successors(Some(pointer), |inner| Some(inner.rsplit_once('/')?.0));
        parents.find_map(|pointer| self.spans.get(pointer)).map_or(1, |span| self.lines.at(span.0))
    }

    /// A value's bytes, with any quotes.
    pub fn span(&self, pointer: &str) -> Option<Range<usize>> {
        Some(self.spans.get(pointer)?.1.clone())
    }

    fn add(&mut self, pointer: String, start: usize, value: &Value) {
        match value {
            // Each pointer repeats its parents' keys, so a long key could cost its length many times.
            _ if pointer.len() > 1000 => {}
            Value::Object(object) => {
                for property in &object.properties {
                    self.add(
                        child(&pointer, property.name.as_str()),
                        property.start(),
                        &property.value,
                    );
                }
            }
            Value::Array(array) => {
                for (index, item) in array.elements.iter().take(MOST_ITEMS).enumerate() {
                    self.add(format!("{pointer}/{index}"), item.start(), item);
                }
            }
            _ => {}
        }
        self.spans.insert(pointer, (start, value.start()..value.end()));
    }
}

/// The pointer to one key of an object.
pub fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// An error's cause, without the place that `serde_json` appends.
pub fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ")
        .filter(|_| error.line() > 0)
        .map_or(&*text, |parts| parts.0)
        .to_owned()
}
