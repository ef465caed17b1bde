//! SARIF 2.1.0, which code scanning services read.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use seenby_audit::{Finding, Rule};
use serde_json::{Value, json};

use crate::{files, outcome::Outcome};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn document(outcome: &Outcome) -> Value {
    let mut rules: Vec<&Rule> = Vec::new();
    let excused = outcome.excused.iter().map(|excused| (&excused.finding, Some(excused.reason())));
    let results: Vec<Value> =
        (outcome.findings.iter().map(|finding| (finding, None)).chain(excused))
            .map(|(finding, excuse)| {
                let index =
                    rules.iter().position(|rule| *rule == finding.rule).unwrap_or_else(|| {
                        rules.push(finding.rule);
                        rules.len() - 1
                    });
                result(finding, index, excuse)
            })
            .collect();
    let notice = |level: &str, text: &str| json!({ "level": level, "message": message(text) });
    let errors = outcome.unreadable.iter().map(|error| notice("error", &format!("{error:#}")));
    let notices: Vec<Value> =
        errors.chain(outcome.remarks.iter().map(|remark| notice("note", remark))).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "seenby",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": rules.into_iter().map(descriptor).collect::<Vec<_>>(),
            } },
            "invocations": [{ "executionSuccessful": outcome.unreadable.is_empty(), "toolExecutionNotifications": notices }],
            "results": results,
        }],
    })
}

fn descriptor(rule: &Rule) -> Value {
    json!({
        "id": rule.id,
        "shortDescription": { "text": rule.summary },
        "fullDescription": { "text": rule.checks },
        "help": { "text": format!("{} {}", rule.why, rule.fix) },
    })
}

fn result(finding: &Finding, rule_index: usize, excuse: Option<&str>) -> Value {
    let location = |file: &Path, line: usize| json!({ "physicalLocation": { "artifactLocation": artifact(file), "region": { "startLine": line } } });
    let mut result = json!({
        "ruleId": finding.rule.id,
        "ruleIndex": rule_index,
        "level": finding.level,
        "message": message(&format!("{} Fix: {}", finding.statement(), finding.help)),
        "locations": [location(&finding.file, finding.line.unwrap_or(1))],
        "properties": { "finding": finding },
    });
    if let Some(reason) = excuse {
        result["suppressions"] = json!([{ "kind": "external", "justification": reason }]);
    }
    result
}

/// Named from the working folder, which is where a service takes the repository's root to be.
fn artifact(file: &Path) -> Value {
    json!({ "uri": utf8_percent_encode(&files::name_beside("here".as_ref(), file), ESCAPED).to_string() })
}

/// In a message, square brackets would make a link and braces a placeholder.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}") })
}
