//! Findings about the runs themselves, and not about what they drew.

use std::path::Path;

use seenby_audit::{Finding, Level, rules::playtest::*};

use super::runs::{Played, Setup};

pub fn findings(setups: &[Setup], played: &[Result<Played, String>], plan: &Path) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    let finished = || {
        setups
            .iter()
            .zip(played)
            .filter_map(|(setup, played)| Some((setup, &played.as_ref().ok()?.run)))
    };
    for (setup, played) in setups.iter().zip(played) {
        let mut report = |rule: &'static seenby_audit::Rule, level, file: &Path, what: String| {
            let finding = Finding::new(rule, level, file, what, rule.fix.into());
            // One that every run would repeat is said once.
            if level == Level::Error
                || findings.iter().all(|known| known.message != finding.message)
            {
                findings.push(Finding {
                    person: Some(setup.people[0].name.clone()),
                    screen: Some(setup.screen).filter(|_| level == Level::Error),
                    ..finding
                });
            }
        };
        let (who, tour) = (setup.who(), &setup.tour.file);
        let run = match played {
            Ok(played) => &played.run,
            Err(why) => {
                report(&GAME_FAILED, Level::Error, tour, format!("{who}: the game {why}"));
                continue;
            }
        };
        if let Some((first, theirs)) = finished()
            .find(|(other, _)| other.tour.file == *tour)
            .filter(|(_, theirs)| theirs.hash != run.hash)
        {
            let [ours, theirs] = [run, theirs].map(|run| run.hash.as_deref().unwrap_or("no hash"));
            report(
                &STATE_DIFFERS,
                Level::Error,
                tour,
                format!("{who}: the tour ended in {ours}, and for {} in {theirs}.", first.who()),
            );
        } else if run.hash.is_none() {
            report(
                &STATE_DIFFERS,
                Level::Warning,
                plan,
                "The game gave no state hash, so an option could reach its rules unnoticed.".into(),
            );
        }
        if setup.people[0].options.captions > 0 && !run.has_captions {
            report(
                &CAPTIONS_UNHEARD,
                Level::Warning,
                plan,
                format!(
                    "{} has captions on, and none of the game's sounds has one.",
                    setup.people[0].name
                ),
            );
        }
    }
    findings
}
