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
    /// Options that it does nothing for, which the menu then leaves out.
    pub lacks: Lacks,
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

/// Options that only a game itself can carry out. One that is offered and ignored misleads the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lacks {
    /// It draws no shape cues.
    pub cues: bool,
    /// It does not read `shake`.
    pub shake: bool,
    /// It does not read `flashes`.
    pub flashes: bool,
}
