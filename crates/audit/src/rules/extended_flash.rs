//! Flashing that goes on.

use std::path::Path;

use seenby_frame::{Flashing, Pace};

use super::Rule;
use crate::{Finding, InClip, Level, stretches::Sightings, words};

/// `extended-flash`.
pub const RULE: Rule = Rule {
    id: "extended-flash",
    summary: "Flashing goes on for more than five seconds",
    checks: "Warns where over a quarter of the frame makes four or more transitions a second, as `flash` \
        and `red-flash` count them, for more than five seconds.",
    why: "The risk adds up, so long flashing can harm even under three flashes a second.",
    fix: "End the flashing within five seconds, or make it smaller or fainter.",
};

const LONGEST: f64 = 5.0;

pub(crate) struct Steady(Sightings);

impl Default for Steady {
    fn default() -> Self {
        Self(Sightings::lasting(LONGEST + 0.001))
    }
}

impl Steady {
    pub fn add(&mut self, flashing: &Flashing) {
        if flashing.pace == Pace::Steady {
            self.0.add(flashing.seconds, &flashing.map);
        }
    }

    pub fn finding(mut self, file: &Path) -> Option<Finding> {
        self.0.close().then(|| {
            let share = words::percent(self.0.map.share);
            let message = format!(
                "Up to {share} of the frame flashes twice a second or more, for over five seconds."
            );
            let finding = Finding::new(&RULE, Level::Warning, file, message, RULE.fix.into());
            Finding { clip: Some(InClip::of(self.0)), ..finding }
        })
    }
}
