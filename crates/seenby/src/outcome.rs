use std::{path::PathBuf, sync::Arc};

use seenby_audit::{Acceptance, Chart, Finding, Level, Standing, words};
use seenby_color::Sight;

use crate::{Status, palettes::Source, still::Still};

/// Everything that one check found, for any output format to render.
#[derive(Default)]
pub struct Outcome {
    pub sights: Vec<Sight>,
    /// The worst first.
    pub findings: Vec<Finding>,
    /// Findings that a waiver or the baseline accepts.
    pub excused: Vec<Excused>,
    pub frames: Vec<PathBuf>,
    pub clips: Vec<CheckedClip>,
    /// Each frame that has a scene, and that scene.
    pub scenes: Vec<[PathBuf; 2]>,
    pub packages: Vec<CheckedPackage>,
    /// A playtest's shots.
    pub sheets: Vec<Sheet>,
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

pub struct CheckedClip {
    pub file: PathBuf,
    pub frames: usize,
    pub seconds: f64,
    pub chart: Chart,
    /// For a report: the clearest frame of each color finding, by its time.
    pub stills: Vec<(f64, Arc<Still>)>,
}

pub struct Sheet {
    pub title: String,
    /// Each cell has a label, a frame, and the vision that it is drawn through.
    pub rows: Vec<Vec<(String, PathBuf, seenby_color::Vision)>>,
}

pub struct CheckedPackage {
    pub folder: PathBuf,
    /// The manifest's id and version.
    pub identity: [Option<String>; 2],
    pub tests: Vec<Acceptance>,
}

#[derive(serde::Serialize)]
pub struct Excused {
    #[serde(flatten)]
    pub finding: Finding,
    /// The waiver's reason. Without one, it is in the baseline.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiver: Option<String>,
}

impl Excused {
    pub fn reason(&self) -> &str {
        self.waiver.as_deref().unwrap_or("It is in the baseline.")
    }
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
        let checked = counts(&[
            (self.frames.len(), "frame"),
            (self.clips.len(), "clip"),
            (self.palettes.len(), "palette"),
            (self.packages.len(), "package"),
        ]);
        let found = [Level::Error, Level::Warning, Level::Note]
            .map(|level| words::count(self.count(level), &level.to_string()));
        let mut summary = match checked.as_str() {
            "" => "Nothing was checked.".to_owned(),
            checked => format!("Checked {checked}: {}.", words::list(found)),
        };
        let waived = self.excused.iter().filter(|excused| excused.waiver.is_some()).count();
        for (count, how) in [(self.excused.len() - waived, "in the baseline"), (waived, "waived")] {
            if count > 0 {
                summary += &format!(" {count} more {how}.");
            }
        }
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
