//! What the engine knows of a frame. It is saved as `NAME.scene.json`, beside `NAME.png`.

mod survey;

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use seenby_color::Srgb8;
use serde::{Deserialize, Serialize};

pub use survey::{Lettering, Place, Rect, Survey};

/// What is in one frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    /// This file's schema, for editors.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The things that matter in play. Without this key, seenby looks for them itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subjects: Option<Vec<Subject>>,
    /// The texts that the player is meant to read.
    pub texts: Vec<Text>,
    /// What has happened so far, for timing promises.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    /// The game's states, for promises that hold only in some.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub states: Vec<String>,
    /// What the frame is shown on. The default is a monitor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen: Option<Screen>,
    /// Whether the player has asked for high contrast, under which text needs 7:1.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub high_contrast: bool,
}

/// Something that the player has to see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    /// Names it in findings, such as `foe.0`.
    pub id: String,
    /// What it means in play, such as `foe`. Two roles have to be told apart.
    pub role: String,
    /// Where it is.
    #[serde(rename = "box")]
    pub bounds: Bounds,
    /// A picture the size of the box or of the frame, named from this file's folder. The subject
    /// is where it is opaque or, if it is opaque throughout, where it is not black.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mask: Option<String>,
}

/// Something that the player has to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Text {
    /// Names it in findings, such as `hud.quest`.
    pub id: String,
    /// What it says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Where all of it would be drawn, if nothing cut it off.
    #[serde(rename = "box")]
    pub bounds: Bounds,
    /// The box that it is cut to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clip: Option<Bounds>,
    /// The height of one line, from ascender to descender, in pixels. The default is the box's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<f64>,
    /// Its letters' color. A pattern behind them is then not taken for more letters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Srgb8>,
    /// Whether it is grayed out, and so needs only 3:1.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inactive: bool,
}

/// Something that the player saw happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Event {
    /// Such as `lantern.pulse`.
    pub name: String,
    /// When it began, in seconds of game time.
    pub from: f64,
    /// When it ended, if it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<f64>,
}

/// `[x, y, width, height]` in pixels, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Bounds(pub [f64; 4]);

impl Bounds {
    /// With each edge at the nearest pixel.
    pub fn pixels(self) -> [i32; 4] {
        let [x, y, width, height] = self.0;
        let [left, top, right, bottom] =
            [x, y, x + width, y + height].map(|edge| edge.round().clamp(-1e8, 1e8) as i32);
        [left, top, right - left, bottom - top]
    }
}

/// What a game is played on, which says how large its text has to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[schemars(!try_from)]
pub enum Screen {
    /// At a desk.
    #[default]
    Monitor,
    /// Across a room.
    Tv,
    /// About 11 inches.
    Tablet,
    /// About 6.5 inches.
    Phone,
}

/// Text that names no screen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a screen: use monitor, tv, tablet or phone")]
pub struct UnknownScreen(String);

impl Screen {
    /// Every screen.
    pub const ALL: [Self; 4] = [Self::Monitor, Self::Tv, Self::Tablet, Self::Phone];

    /// What a game is played on until it says.
    pub(crate) const USUAL: Self = if cfg!(any(target_os = "android", target_os = "ios")) {
        Self::Phone
    } else {
        Self::Monitor
    };

    pub(crate) fn is_handheld(self) -> bool {
        matches!(self, Self::Tablet | Self::Phone)
    }

    /// The window that a tour is played in. Text sizes scale with it, so small ones serve.
    pub fn tour_size(self) -> [u32; 2] {
        [[1280, 720], [1280, 720], [1024, 768], [540, 1170]][self as usize]
    }

    /// The least height of a line of text, as a share of the picture's shorter side.
    ///
    /// Xbox Accessibility Guideline 101 asks for 18 px of 1080 on a PC, 26 on a console, and 18 for
    /// each 100 dots an inch on a mobile device. A tablet is taken as 6.2 inches across, a phone as 2.7.
    pub fn least_text(self) -> f64 {
        match self {
            Self::Monitor => 18.0 / 1080.0,
            Self::Tv => 26.0 / 1080.0,
            Self::Tablet => 0.18 / 6.2,
            Self::Phone => 0.18 / 2.7,
        }
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["monitor", "TV", "tablet", "phone"][*self as usize])
    }
}

impl FromStr for Screen {
    type Err = UnknownScreen;

    fn from_str(text: &str) -> Result<Self, UnknownScreen> {
        let is_named = |screen: &Self| screen.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownScreen(text.into()))
    }
}

impl TryFrom<String> for Screen {
    type Error = UnknownScreen;

    fn try_from(text: String) -> Result<Self, UnknownScreen> {
        text.parse()
    }
}
