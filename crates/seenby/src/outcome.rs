use std::path::PathBuf;

use seenby_audit::{Finding, Level, Standing, words};
use seenby_color::Sight;

use crate::{Status, palettes::Source};

/// Everything that one check found, for any output format to render.
#[derive(Default)]
pub struct Outcome {
    pub sights: Vec<Sight>,
    /// The worst first.
    pub findings: Vec<Finding>,
    pub frames: Vec<PathBuf>,
    pub palettes: Vec<CheckedPalette>,
    /// Files in folders that are nothing that seenby checks.
    pub passed_over: usize,
    pub unreadable: Vec<anyhow::Error>,
    /// What was read but left unjudged, and why.
    pub remarks: Vec<String>,
}

pub struct CheckedPalette {
    pub source: Source,
    pub standing: Standing,
    /// Those that judged it, which its own file may have chosen.
    pub sights: Vec<Sight>,
}

impl Outcome {
    pub fn count(&self, level: Level) -> usize {
        self.findings.iter().filter(|finding| finding.level == level).count()
    }

    pub fn status(&self) -> Status {
        match (self.unreadable.len(), self.count(Level::Error)) {
            (0, 0) => Status::Passed,
            (0, _) => Status::Failed,
            _ => Status::Unusable,
        }
    }

    /// `Checked 3 frames: 1 error, 0 warnings and 2 notes.`
    pub fn summary(&self) -> String {
        let counts = |counts: &[(usize, &str)]| {
            words::list(
                counts
                    .iter()
                    .filter(|count| count.0 > 0)
                    .map(|count| words::count(count.0, count.1)),
            )
        };
        let checked = counts(&[(self.frames.len(), "frame"), (self.palettes.len(), "palette")]);
        let found = [Level::Error, Level::Warning, Level::Note]
            .map(|level| words::count(self.count(level), &level.to_string()));
        let mut summary = match checked.as_str() {
            "" => "Nothing was checked.".to_owned(),
            checked => format!("Checked {checked}: {}.", words::list(found)),
        };
        if self.passed_over > 0 {
            summary += &format!(" Passed over {}.", words::count(self.passed_over, "other file"));
        }
        if !self.unreadable.is_empty() {
            summary +=
                &format!(" Could not read {}.", words::count(self.unreadable.len(), "input"));
        }
        summary
    }
}
