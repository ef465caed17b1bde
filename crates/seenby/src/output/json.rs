use serde_json::{Value, json};

use super::evidence;
use crate::outcome::{CheckedClip, CheckedPackage, Outcome};

pub fn document(outcome: &Outcome) -> Value {
    let unreadable: Vec<String> =
        outcome.unreadable.iter().map(|error| format!("{error:#}")).collect();
    let package = |package: &CheckedPackage| json!({ "folder": package.folder.to_string_lossy(), "evidence": evidence::summary(package), "tests": package.tests });
    let clip = |clip: &CheckedClip| json!({ "file": clip.file.to_string_lossy(), "frames": clip.frames, "seconds": (clip.seconds * 1e3).round() / 1e3 });
    json!({
        "schema": 1,
        "findings": outcome.findings,
        "accepted": outcome.excused,
        "checked": { "frames": outcome.frames.len(), "palettes": outcome.palettes.len(), "clips": outcome.clips.len() },
        "clips": outcome.clips.iter().map(clip).collect::<Vec<_>>(),
        "packages": outcome.packages.iter().map(package).collect::<Vec<_>>(),
        "passed_over": outcome.passed_over,
        "unreadable": unreadable,
        "remarks": outcome.remarks,
    })
}
