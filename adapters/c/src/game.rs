//! What a game declares.

use std::sync::Arc;

use seenby_color::Lut;
use seenby_kit::{
    Game, Lacks,
    colors::parse_presets,
    controls::Action,
    look::Theme,
    sound::{Bus, Sound},
    words::Words,
};

use crate::{
    given::{SeenbyText, items, numbered},
    look::SeenbyTheme,
    status::{Outcome, invalid, wrong_size},
};

/// Things in the world, and the interface.
pub const SEENBY_BUS_EFFECTS: u32 = 0;
pub const SEENBY_BUS_MUSIC: u32 = 1;
pub const SEENBY_BUS_SPEECH: u32 = 2;

/// Something that the player can do. All but `id` may be zero or null.
#[repr(C)]
pub struct SeenbyAction {
    pub id: SeenbyText,
    /// Names with spaces between, such as "Space KeyJ". Keys go by position, with the W3C's codes.
    /// A stick's come in fours: up, left, down, right.
    pub keys: SeenbyText,
    /// South, East, West, North, LeftBumper, LeftTrigger, LeftThumb, LeftStick, the same on the
    /// right, DPadUp and its fellows, and Select.
    pub pad: SeenbyText,
    /// Left, Right, Middle, Back, Forward, WheelUp and WheelDown.
    pub mouse: SeenbyText,
    /// Whether it is a direction, and not a button.
    pub is_stick: bool,
    /// Whether it is held down in play, and so can be made a toggle.
    pub is_held: bool,
    /// Whether only the game's menus read it, so that it cannot be rebound.
    pub is_menu_only: bool,
    /// What the player reads, if not the id as words.
    pub name: SeenbyText,
    /// Actions of two different contexts may share a key.
    pub context: SeenbyText,
}

/// Something that the game plays. All but `id` may be zero or null.
#[repr(C)]
pub struct SeenbySound {
    pub id: SeenbyText,
    /// A few words without brackets. For speech, what is said.
    pub caption: SeenbyText,
    /// One of SEENBY_BUS_*.
    pub bus: u32,
    /// Only music is captioned if it repeats.
    pub is_loop: bool,
    /// How many meters it carries, or 0 for any distance.
    pub earshot: f32,
    pub speaker: SeenbyText,
}

/// All but `struct_size` may be zero or null.
#[repr(C)]
pub struct SeenbyGame {
    /// sizeof(SeenbyGame), so that a header of another version is refused.
    pub struct_size: usize,
    /// The folder among the user's settings that the options are kept in.
    pub name: SeenbyText,
    /// A file to keep them in instead. With neither, nothing is saved.
    pub options_file: SeenbyText,
    pub actions: *const SeenbyAction,
    pub action_count: usize,
    pub sounds: *const SeenbySound,
    pub sound_count: usize,
    /// The content of a file from `seenby presets`.
    pub presets: SeenbyText,
    /// The content of files from `seenby fit`: protanopia, deuteranopia, tritanopia.
    pub fitted_filters: [SeenbyText; 3],
    /// A JSON object from English texts to their translations.
    pub words: SeenbyText,
    pub theme: *const SeenbyTheme,
    /// Whether a key that is taken is refused with a warning, and not swapped.
    pub refuses_conflicts: bool,
    /// Whether the game calls seenby_open_menu itself, so that Esc and Start do not open it.
    pub opens_menu_itself: bool,
    /// Options that the game does nothing for, which the menu then leaves out.
    pub lacks_cues: bool,
    pub lacks_shake: bool,
    pub lacks_flashes: bool,
    /// For development builds: F6 cycles visions, F7 the difference view and F8 presets.
    pub has_makers_keys: bool,
}

impl SeenbyAction {
    fn read(&self) -> Outcome<Action> {
        let id = self.id.read("an action's id")?;
        let names = |list: SeenbyText| -> Outcome<Vec<String>> {
            let list = list.optional("an action's bindings")?.unwrap_or_default();
            Ok(list.split_whitespace().map(String::from).collect())
        };
        let inputs = [names(self.keys)?, names(self.pad)?, names(self.mouse)?];
        if self.is_stick && inputs[0].len() % 4 != 0 {
            return Err(wrong_size(format!("{id} is a stick, so its keys come in fours")));
        }
        Ok(Action {
            name: self.name.owned("an action's name")?,
            context: self.context.owned("an action's context")?,
            is_stick: self.is_stick,
            is_held: self.is_held,
            is_menu_only: self.is_menu_only,
            inputs,
            ..Action::button(id)
        })
    }
}

impl SeenbySound {
    fn read(&self) -> Outcome<Sound> {
        Ok(Sound {
            id: self.id.read("a sound's id")?.into(),
            bus: numbered(&Bus::ALL, self.bus, "bus")?,
            caption: self.caption.owned("a caption")?,
            speaker: self.speaker.owned("a speaker")?,
            is_loop: self.is_loop,
            earshot: Some(self.earshot).filter(|meters| *meters > 0.0),
        })
    }
}

impl SeenbyGame {
    /// # Safety
    /// Its pointers lead to what the header says.
    pub unsafe fn read(&self) -> Outcome<Game> {
        // SAFETY: the caller's promise.
        let (actions, sounds, theme) = unsafe {
            (
                items(self.actions, self.action_count, "actions")?,
                items(self.sounds, self.sound_count, "sounds")?,
                self.theme.as_ref(),
            )
        };
        let presets = self.presets.optional("presets")?.map(parse_presets).transpose();
        let mut game = Game {
            actions: actions.iter().map(SeenbyAction::read).collect::<Outcome<_>>()?,
            sounds: sounds.iter().map(SeenbySound::read).collect::<Outcome<_>>()?,
            presets: presets.map_err(|cause| invalid(format!("presets: {cause}")))?,
            words: words(self.words)?,
            theme: theme.map(Theme::from).unwrap_or_default(),
            refuses_conflicts: self.refuses_conflicts,
            opens_menu_itself: self.opens_menu_itself,
            lacks: Lacks {
                cues: self.lacks_cues,
                shake: self.lacks_shake,
                flashes: self.lacks_flashes,
            },
            fitted: Default::default(),
        };
        for (fitted, cube) in game.fitted.iter_mut().zip(&self.fitted_filters) {
            let lut = cube.optional("a fitted filter")?.map(Lut::from_cube).transpose();
            *fitted =
                lut.map_err(|error| invalid(format!("a fitted filter: {error}")))?.map(Arc::new);
        }
        let mut ids = std::collections::HashSet::new();
        match game.actions.iter().find(|action| !ids.insert(&action.id)) {
            Some(action) => Err(invalid(format!("two actions have the id {:?}", action.id))),
            None => Ok(game),
        }
    }
}

pub fn words(json: SeenbyText) -> Outcome<Words> {
    let json = json.optional("words")?.unwrap_or("{}").trim_start_matches('\u{feff}');
    serde_json::from_str(json).map_err(|error| invalid(format!("words: {error}")))
}
