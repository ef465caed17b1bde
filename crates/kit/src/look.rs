//! The sizes and colors of what the kit draws.

use seenby_color::{Rgba8, Srgb8};

use crate::Kit;

/// A line of text at 100%, on a monitor of 1920x1080.
const LINE: f32 = 36.0;
/// In a small window a line keeps this height, as long as the shorter side holds so many of them.
const LEAST_LINE: f32 = 20.0;
const FEWEST_LINES: f32 = 15.0;

/// The colors of the menu and the captions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Behind text.
    pub panel: Rgba8,
    /// Text.
    pub text: Srgb8,
    /// Behind the row that has the focus. Its text is in the panel's color.
    pub focus: Srgb8,
    /// Warnings and prompts.
    pub notice: Srgb8,
}

/// The menu's measures, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MenuSizes {
    /// The width and height of its panel, which is centered.
    pub panel: [f32; 2],
    /// Inside the panel's edge.
    pub padding: f32,
    /// The height of the title's line.
    pub title: f32,
    /// The height of any other line.
    pub line: f32,
}

/// The least width of a value between its arrows, in lines, so that they stay put as a number changes.
pub const VALUE_LINES: f32 = 2.7;

/// How far the outline of a caption's letters reaches, for a line of this height.
pub fn outline_reach(line: f32) -> f32 {
    (line / 16.0).round().max(2.0)
}

impl Default for Theme {
    fn default() -> Self {
        let panel = Srgb8::hex(0x0c0e14).into();
        Self {
            panel,
            text: Srgb8::hex(0xeef0f4),
            focus: Srgb8::hex(0xc9d8f5),
            notice: Srgb8::hex(0xffd978),
        }
    }
}

impl Kit {
    /// The game's theme or, in high contrast, one that is solid and at least 7:1 for every vision.
    pub fn theme(&self) -> Theme {
        match self.options.high_contrast {
            true => Theme {
                panel: Srgb8::BLACK.into(),
                text: Srgb8::WHITE,
                focus: Srgb8::WHITE,
                notice: Srgb8::hex(0xffff66),
            },
            false => self.game.theme,
        }
    }

    /// The menu's measures in a window of this size.
    pub fn menu_sizes(&self, window: [f32; 2]) -> MenuSizes {
        let ([width, height], line) = (window, self.line_height(window));
        MenuSizes {
            panel: [(22.0 * line).min(0.96 * width), (20.0 * line).min(0.96 * height)],
            padding: (line / 2.0).min(0.02 * width),
            title: (1.3 * line).min(width / 8.0).max(line),
            line,
        }
    }

    /// How much larger a window is than 1920x1080, whichever way it is held.
    pub fn ui_scale([width, height]: [f32; 2]) -> f32 {
        (width.max(height) / 1920.0).min(width.min(height) / 1080.0)
    }

    /// The height of a line of text in a window of this size, for this screen and this player.
    pub fn line_height(&self, window: [f32; 2]) -> f32 {
        let small = LEAST_LINE.min(window[0].min(window[1]) / FEWEST_LINES);
        let least = self.screen.least_text() as f32 * window[0].min(window[1]);
        ((LINE * Self::ui_scale(window)).max(least).max(small) * f32::from(self.options.text_size)
            / 100.0)
            .ceil()
    }
}
