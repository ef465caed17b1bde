//! Problems, and the JSON texts that they are found in.

use seenby_color::Srgb8;
use seenby_json::Places;
use serde_json::Value;

use crate::code::Code;

/// Past this many from one place, more would only cost memory.
pub(crate) const MOST_PROBLEMS: usize = 5000;

/// A line of one of the package's root files.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The file's name.
    pub file: String,
    /// From 1.
    pub line: usize,
}

/// One way in which a package breaks the specification.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Its kind.
    pub code: &'static Code,
    /// Where it is.
    pub spot: Spot,
    /// What it is about, in terms that outlast edits elsewhere in the file.
    pub subject: String,
    /// What is wrong.
    pub message: String,
    /// For a failed contrast promise, the two colors and the ratio that they have to reach.
    pub contrast: Option<([Srgb8; 2], f64)>,
}

impl Problem {
    pub(crate) fn new(code: &'static Code, spot: Spot, subject: &str, message: String) -> Self {
        Self { code, spot, subject: subject.into(), message, contrast: None }
    }
}

/// A JSON text, and the problems found in it so far.
pub(crate) struct Source {
    pub value: Value,
    pub places: Places,
    pub problems: Vec<Problem>,
    /// Where the text starts.
    start: Spot,
}

impl Source {
    /// If the text is not JSON, that goes into `problems` under `code`.
    pub fn parse(
        file: &str,
        text: &str,
        line: usize,
        code: &'static Code,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let start = Spot { file: file.into(), line };
        match serde_json::from_str(text) {
            Ok(value) => {
                Some(Self { value, places: Places::of(text), problems: Vec::new(), start })
            }
            Err(error) => {
                let spot = Spot { line: line + error.line().max(1) - 1, ..start };
                problems.push(Problem::new(
                    code,
                    spot,
                    file,
                    format!("This is not JSON: {}.", seenby_json::cause(&error)),
                ));
                None
            }
        }
    }

    pub fn spot(&self, pointer: &str) -> Spot {
        Spot {
            line: self.start.line + self.places.line(pointer) - 1,
            file: self.start.file.clone(),
        }
    }

    /// `what` follows the value's dotted name, as in "is empty".
    pub fn report(
        &mut self,
        code: &'static Code,
        pointer: &str,
        what: impl std::fmt::Display,
    ) -> &mut Problem {
        let subject =
            pointer.trim_start_matches('/').replace('/', ".").replace("~1", "/").replace("~0", "~");
        let message = format!("{} {what}.", if subject.is_empty() { "The root" } else { &subject });
        self.problems.truncate(MOST_PROBLEMS - 1);
        self.problems.push_mut(Problem::new(code, self.spot(pointer), &subject, message))
    }
}
