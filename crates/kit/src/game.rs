use std::sync::Arc;

use seenby_color::{Lut, Presets};

use crate::{controls::Action, look::Theme, sound::Sound, words::Words};

/// What a game declares, once.
#[derive(Clone, Debug, Default)]
pub struct Game {
    /// What its player can do.
    pub actions: Vec<Action>,
    /// Whether a key that is taken is refused with a warning, and not swapped.
    pub refuses_conflicts: bool,
    /// Whether it calls [`open_menu`](crate::Kit::open_menu) itself, so that Esc and Start do not.
    pub opens_menu_itself: bool,
    /// What it plays.
    pub sounds: Vec<Sound>,
    /// From `seenby presets`.
    pub presets: Option<Presets>,
    /// From `seenby fit`, for protanopia, deuteranopia and tritanopia.
    pub fitted: [Option<Arc<Lut>>; 3],
    /// The colors of the menu and the captions.
    pub theme: Theme,
    /// Translations of the kit's words, and of the game's captions and names.
    pub words: Words,
}
