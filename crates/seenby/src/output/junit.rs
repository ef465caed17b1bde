//! JUnit XML: a suite for each file, and a case for each finding. Only errors fail.

use std::{collections::BTreeMap, path::Path};

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use seenby_audit::{Finding, Level, TestResult};

use super::printable;
use crate::outcome::Outcome;

pub fn document(outcome: &Outcome) -> anyhow::Result<String> {
    let palettes = outcome.palettes.iter().map(|checked| &checked.source.file);
    let mut cases: BTreeMap<&Path, Vec<TestCase>> = outcome
        .frames
        .iter()
        .chain(outcome.clips.iter().map(|clip| &clip.file))
        .chain(palettes)
        .map(|file| (&**file, Vec::new()))
        .collect();
    for finding in &outcome.findings {
        let status = match finding.level {
            Level::Error => TestCaseStatus::non_success(NonSuccessKind::Failure),
            _ => TestCaseStatus::success(),
        };
        cases.entry(&finding.file).or_default().push(of_finding(finding, status, &finding.message));
    }
    for excused in &outcome.excused {
        let case = of_finding(&excused.finding, TestCaseStatus::skipped(), excused.reason());
        cases.entry(&excused.finding.file).or_default().push(case);
    }
    // A frame that only repeats another's finding has not passed.
    let places = outcome
        .findings
        .iter()
        .filter(|finding| finding.level == Level::Error)
        .flat_map(|finding| finding.places.iter().skip(1).map(move |place| (finding, place)));
    for (finding, place) in places {
        let message = format!("The same as in {}.", finding.file.display());
        cases.entry(&place.file).or_default().push(of_finding(
            finding,
            TestCaseStatus::skipped(),
            &message,
        ));
    }
    for package in &outcome.packages {
        // A broken promise fails as a finding of its own, which a baseline can accept.
        let tests = package.tests.iter().map(|test| match test.result {
            TestResult::Passed => case(&test.name, TestCaseStatus::success(), ""),
            result => {
                case(&test.name, TestCaseStatus::skipped(), &format!("{result}: {}", test.reason))
            }
        });
        cases.entry(&package.folder).or_default().extend(tests);
    }
    for (number, error) in (1..).zip(&outcome.unreadable) {
        let unread = case(
            &format!("input {number}"),
            TestCaseStatus::non_success(NonSuccessKind::Error),
            &format!("{error:#}"),
        );
        cases.entry("unreadable".as_ref()).or_default().push(unread);
    }
    let mut report = Report::new("seenby");
    for (file, mut cases) in cases {
        let name = text(&file.to_string_lossy());
        cases.extend(cases.is_empty().then(|| case("no finding", TestCaseStatus::success(), "")));
        cases.iter_mut().for_each(|case| _ = case.set_classname(&name));
        let mut suite = TestSuite::new(name);
        suite.add_test_cases(cases);
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?)
}

fn of_finding(finding: &Finding, mut status: TestCaseStatus, message: &str) -> TestCase {
    let colors = finding
        .colors
        .iter()
        .map(ToString::to_string)
        .filter(|_| finding.subject.is_none() && finding.names.is_empty());
    let about =
        finding.person.iter().chain(&finding.subject).chain(&finding.names).cloned().chain(colors);
    let name = [finding.rule.id.to_owned()].into_iter().chain(about).collect::<Vec<_>>().join(" ");
    let details =
        text(&format!("{}: {}\nFix: {}", finding.level, finding.statement(), finding.help));
    status.set_type(finding.rule.id).set_description(&details);
    let mut case = case(&name, status, message);
    if finding.level < Level::Error {
        case.set_system_out(details);
    }
    case
}

fn case(name: &str, mut status: TestCaseStatus, message: &str) -> TestCase {
    status.set_message(text(message));
    TestCase::new(text(name), status)
}

/// XML cannot hold control characters, nor these two.
fn text(users: &str) -> String {
    printable(users).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
