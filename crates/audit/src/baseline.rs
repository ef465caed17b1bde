//! Findings that a team has accepted, described so that they match wherever they next appear.

use schemars::JsonSchema;
use seenby_color::{Srgb8, Vision};
use seenby_kit::scene::Screen;
use serde::{Deserialize, Serialize};

use crate::{
    Finding, Level,
    pairing::{ColorPair, Reach},
    rules::{hue_only, text_contrast, text_size},
};

/// A text's contrast or size may fall to this share of what was accepted.
const SLACK: f64 = 0.85;
/// A hazard may last this many seconds longer, since two recordings never line up.
const HAZARD_SLACK: f64 = 0.1;

/// One accepted finding. It holds no place in a frame and no line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Accepted {
    /// The rule that found it.
    pub rule: String,
    /// The worst level at which it is accepted.
    pub level: Level,
    /// For a palette or a package, its file, from the baseline's folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// A role, a text's id, a package's entry, or a palette's names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    /// The person whose playtest showed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<String>,
    /// The screen that it showed on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub screen: Option<Screen>,
    /// Who it affects.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sees: Vec<Vision>,
    /// Its colors. Colors near these match too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colors: Vec<Srgb8>,
    /// What was measured.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measured: Option<f64>,
    /// For a hazard in a clip, its seconds in all. One that lasts longer is a new problem.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lasts: Option<f64>,
    /// What it said, for whoever reviews the baseline. It is not matched.
    #[serde(default)]
    pub message: String,
}

impl Accepted {
    /// `file` is the finding's own, named from the baseline's folder.
    pub fn of(finding: &Finding, file: impl FnOnce() -> String) -> Self {
        let is_in_a_frame = !finding.places.is_empty() || finding.role.is_some();
        let hazard = finding.clip.as_ref().filter(|clip| clip.map.is_some());
        let names = (!finding.names.is_empty()).then(|| finding.names.join(" and "));
        Self {
            rule: finding.rule.id.into(),
            level: finding.level,
            file: (!is_in_a_frame).then(file),
            subject: finding.role.clone().or(finding.subject.clone()).or(names),
            person: finding.person.clone(),
            screen: finding.screen,
            sees: finding.sees.clone(),
            colors: finding.colors.clone(),
            measured: finding.measured.map(|value| (value * 100.0).round() / 100.0),
            lasts: hazard.map(|clip| (clip.ranges.total() * 100.0).round() / 100.0),
            message: finding.message.clone(),
        }
    }

    /// Whether `found` is this problem again, and no worse.
    pub fn covers(&self, found: &Self) -> bool {
        let is_same = (&self.rule, &self.file, &self.subject, &self.person, self.screen)
            == (&found.rule, &found.file, &found.subject, &found.person, found.screen);
        let is_known = |worst: &Vision| self.sees.iter().any(|known| known.kind() == worst.kind());
        is_same
            && found.level <= self.level
            && found.sees.first().is_none_or(is_known)
            && found.lasts.map(|seconds| seconds - HAZARD_SLACK) <= self.lasts
            && self.looks_like(found)
    }

    fn looks_like(&self, found: &Self) -> bool {
        // A text's background changes as the game moves under it.
        if [text_contrast::RULE.id, text_size::RULE.id].contains(&&*self.rule) {
            return found.measured >= self.measured.map(|accepted| SLACK * accepted);
        }
        match (&self.colors[..], &found.colors[..]) {
            (&[a, b], &[c, d]) => {
                // A named subject may be lit differently, or stand on another patch of its ground.
                let is_named_in_a_frame = self.subject.is_some() && self.file.is_none();
                let reach = if is_named_in_a_frame
                    || self.rule != hue_only::RULE.id && self.file.is_none()
                {
                    Reach::Shades
                } else {
                    Reach::Noise
                };
                ColorPair::new([a, b]).matches(&ColorPair::new([c, d]), reach).is_some()
            }
            (ours, theirs) => ours == theirs,
        }
    }
}
