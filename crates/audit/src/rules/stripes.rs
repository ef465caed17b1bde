//! Patterns that can bring on a seizure.

use std::path::Path;

use seenby_frame::{Map, Movement, Stripes};

use super::Rule;
use crate::{Finding, InClip, Level, stretches::Sightings, words};

/// `stripes`.
pub const RULE: Rule = Rule {
    id: "stripes",
    summary: "Bold, regular stripes cover much of the frame",
    checks: "Warns of more than five pairs of light and dark stripes, at the contrast of a flash, that stay \
        for half a second. They have to cover over 40% of the frame if they are still, or over 25% if \
        they oscillate, flash or reverse. Stripes that drift one way are exempt.",
    why: "Regular stripes can bring on a seizure or a migraine, even when they do not move.",
    fix: "Use five pairs or fewer, lower their contrast, or show them on less of the screen.",
};

const SHORTEST: f64 = 0.499;
/// The share of the frame that still stripes may cover.
const MOST_STILL: f64 = 0.4;

pub(crate) struct Patterns {
    seen: Sightings,
    /// The hazard that is on screen, and when its frame came up.
    showing: Option<(f64, Map)>,
}

impl Default for Patterns {
    fn default() -> Self {
        Self { seen: Sightings::lasting(SHORTEST), showing: None }
    }
}

impl Patterns {
    pub fn add(&mut self, seconds: f64, stripes: Option<&Stripes>) {
        let is_hazard = |stripes: &&Stripes| match stripes.movement {
            Movement::Still => stripes.map.share > MOST_STILL,
            Movement::Changing => true,
            Movement::Drifting => false,
        };
        let now = stripes.filter(is_hazard).map(|stripes| (seconds, stripes.map.clone()));
        if let Some((since, map)) = std::mem::replace(&mut self.showing, now) {
            self.seen.add([since, seconds], &map);
        }
    }

    pub fn finding(mut self, file: &Path) -> Option<Finding> {
        self.seen.close().then(|| {
            let share = words::percent(self.seen.map.share);
            let message =
                format!("More than five pairs of bold stripes cover up to {share} of the frame.");
            let finding = Finding::new(&RULE, Level::Warning, file, message, RULE.fix.into());
            Finding { clip: Some(InClip::of(self.seen)), ..finding }
        })
    }
}
