//! One file per rule: its check, its message, its explanation and its fix.

pub(crate) mod extended_flash;
pub(crate) mod flash;
pub(crate) mod hue_only;
pub(crate) mod melts;
pub(crate) mod opengdd;
pub mod palette_floor;
pub mod playtest;
pub(crate) mod promises;
pub(crate) mod readable;
pub mod stripes;
pub(crate) mod text_contrast;
pub(crate) mod text_fits;
pub(crate) mod text_size;

use std::sync::LazyLock;

/// Every rule that `seenby explain` knows.
pub static ALL: LazyLock<Vec<&Rule>> = LazyLock::new(|| {
    let own = [
        &hue_only::RULE,
        &melts::RULE,
        &palette_floor::RULE,
        &readable::RULE,
        &text_contrast::RULE,
        &text_fits::RULE,
        &text_size::RULE,
        &flash::RULE,
        &flash::RED,
        &extended_flash::RULE,
        &stripes::RULE,
        &playtest::GAME_FAILED,
        &playtest::STATE_DIFFERS,
        &playtest::CAPTIONS_UNHEARD,
        &opengdd::CONTRAST_VISION,
        &opengdd::HEX_IN_PROSE,
        &promises::BROKEN,
        &promises::UNMEASURED,
        &promises::BINDING,
    ];
    own.into_iter().chain(opengdd::CODES.iter()).collect()
});

/// A check, described.
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its name in output and settings.
    pub id: &'static str,
    /// What it finds, in one line.
    pub summary: &'static str,
    /// How it decides.
    pub checks: &'static str,
    /// Why that matters to a player.
    pub why: &'static str,
    /// What to do about a finding.
    pub fix: &'static str,
}

impl Rule {
    /// The rule with this id, in any letter case.
    pub fn named(id: &str) -> Option<&'static Self> {
        let wanted = |rule: &&Self| {
            rule.id.replace('_', "-").eq_ignore_ascii_case(&id.trim().replace('_', "-"))
        };
        ALL.iter().copied().find(wanted)
    }
}

impl serde::Serialize for Rule {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}
