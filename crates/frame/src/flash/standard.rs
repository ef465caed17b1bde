//! How much of a frame has to flash, by each standard.

use std::{fmt, str::FromStr};

/// A published limit on flashing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Standard {
    /// ITU-R BT.1702 and Ofcom: over a quarter of the frame.
    Broadcast,
    /// The Trace RERC's guidelines of 2024: a quarter of any 416 by 416 pixels.
    Trace24,
    /// WCAG 2.2, criterion 2.3.1: over a quarter of any 341 by 256 pixels.
    Wcag,
}

impl Standard {
    /// Every standard, the largest area first.
    pub const ALL: [Self; 3] = [Self::Broadcast, Self::Trace24, Self::Wcag];

    /// The window that it looks through. Its size is stated for 1080 lines, and follows the
    /// frame's shorter side.
    pub(super) fn window(self, frame: [usize; 2]) -> [usize; 2] {
        let scaled = |side: usize| ((side * frame[0].min(frame[1]) + 540) / 1080).max(1);
        match self {
            Self::Broadcast => frame,
            Self::Trace24 => [416; 2].map(scaled),
            Self::Wcag => [341, 256].map(scaled),
        }
    }

    /// The fewest pixels of a window that fail.
    pub(super) fn least_failing(self, [width, height]: [usize; 2]) -> u32 {
        let area = (width * height) as u32;
        if self == Self::Trace24 { area.div_ceil(4) } else { area / 4 + 1 }
    }
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["broadcast", "Trace24", "WCAG"][*self as usize])
    }
}

impl FromStr for Standard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        (Self::ALL
            .into_iter()
            .find(|standard| standard.to_string().eq_ignore_ascii_case(text.trim())))
        .ok_or_else(|| format!("{text:?} is not a flash standard: use wcag, broadcast or trace24"))
    }
}

impl TryFrom<String> for Standard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
