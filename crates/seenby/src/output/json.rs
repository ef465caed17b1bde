use serde_json::{Value, json};

use crate::outcome::Outcome;

pub fn document(outcome: &Outcome) -> Value {
    let unreadable: Vec<String> =
        outcome.unreadable.iter().map(|error| format!("{error:#}")).collect();
    json!({
        "schema": 1,
        "findings": outcome.findings,
        "checked": { "frames": outcome.frames.len(), "palettes": outcome.palettes.len() },
        "passed_over": outcome.passed_over,
        "unreadable": unreadable,
        "remarks": outcome.remarks,
    })
}
