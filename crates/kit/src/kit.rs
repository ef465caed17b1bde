//! One player's session: their options, and everything that follows from them.

use seenby_color::{Gamut, Presets, Vision};

use crate::{
    Flags, Game,
    captions::Captions,
    controls::{Bindings, Event, Hands, Input, is_reserved, learn_label},
    makers::Makers,
    menu::{Menu, PageId},
    options::{Options, OptionsFile, Store},
    scene::Screen,
    tour::{Recorder, Touring},
};

/// All of the kit's state.
#[derive(Debug)]
pub struct Kit {
    pub(crate) game: Game,
    pub(crate) options: Options,
    pub(crate) store: Store,
    pub(crate) bindings: Bindings,
    pub(crate) hands: Hands,
    pub(crate) captions: Captions,
    pub(crate) menu: Menu,
    pub(crate) makers: Makers,
    pub(crate) gamut: Gamut,
    pub(crate) screen: Screen,
    /// The monitor's size, if the game has a window that it can change.
    pub(crate) monitor: Option<[u32; 2]>,
    pub(crate) touring: Option<Touring>,
    pub(crate) recorder: Option<Recorder>,
    pub(crate) flags: Flags,
    revision: u64,
}

impl Kit {
    /// If the store had trouble, the menu starts open and says so.
    pub fn new(game: Game, store: Store) -> Self {
        let (options, mut hands) = (store.options().clone(), Hands::default());
        hands.actions = vec![(false, 0); game.actions.len()];
        let mut kit = Self {
            bindings: Bindings::new(&game.actions, &options),
            makers: Makers { sees: Vision::TYPICAL, difference: false, preset: None },
            game,
            options,
            store,
            hands,
            captions: Captions::default(),
            menu: Menu::default(),
            gamut: Gamut::Srgb,
            screen: Screen::USUAL,
            monitor: None,
            touring: None,
            recorder: None,
            flags: Flags::default(),
            revision: 1,
        };
        if kit.store.trouble.is_some() {
            kit.open_menu(PageId::Options);
        }
        kit
    }

    /// Starts as `flags` ask. A shot or a tour runs at the default options, or at `--options`, and never
    /// at those in the player's `own` file.
    pub fn start(game: Game, flags: &Flags, own: Option<&std::path::Path>) -> Result<Self, String> {
        let store = match (&flags.options, own.filter(|_| !flags.is_scripted())) {
            (Some(path), _) => Store::borrowed(path)?,
            (None, Some(path)) => Store::open(path),
            (None, None) => Store::default(),
        };
        let mut kit = Self::new(game, store);
        (kit.makers.sees, kit.screen) =
            (flags.sees.unwrap_or(Vision::TYPICAL), flags.screen.unwrap_or(Screen::USUAL));
        kit.recorder = flags.record.as_ref().map(|_| Recorder::default());
        kit.flags = flags.clone();
        Ok(kit)
    }

    /// What it was started with.
    pub fn flags(&self) -> &Flags {
        &self.flags
    }

    /// What the game declared.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The player's options. Read them to draw and to play sound, and never in the game's rules.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Rises whenever something that is drawn may have changed, captions aside.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Passes on something that the player did.
    pub fn input(&mut self, event: Event) {
        if self.touring.is_some() {
            return;
        }
        if let Event::Printed { key, text } = &event
            && !self.hands.has_modifier()
        {
            let mut labels = self.options.key_labels.clone();
            learn_label(&mut labels, key, text);
            if labels != self.options.key_labels {
                self.change(|options| options.key_labels = labels);
            }
        }
        if event == Event::LetGo && self.menu.stop_waiting() {
            self.touch();
        }
        let device = self.hands.last_device;
        let Some(touch) = self.hands.feel(event) else { return };
        if device != self.hands.last_device {
            self.touch();
        }
        if self.is_menu_open() {
            self.press_in_menu(&touch);
        } else if touch.is_repeat {
        } else if is_reserved(touch.input.device, &touch.input.name) && !self.game.opens_menu_itself
        {
            self.open_menu(PageId::Options);
        } else if let Some(recorder) =
            self.recorder.as_mut().filter(|_| touch.input == Input::key("F9"))
        {
            recorder.shot();
        } else {
            self.press_in_game(&touch.as_button());
        }
    }

    /// Passes on the seconds since the last call: on the clock, and in the game, which may be paused.
    pub fn advance(&mut self, real: f64, game: f64) {
        self.hands.fresh.clear();
        self.captions.advance(game);
        self.advance_menu(real);
    }

    /// Says which primaries the game's output has.
    pub fn set_gamut(&mut self, gamut: Gamut) {
        self.gamut = gamut;
        self.touch();
    }

    /// Says what the game is played on.
    pub fn set_screen(&mut self, screen: Screen) {
        self.screen = screen;
        self.touch();
    }

    /// Says how large the monitor is. Until then the menu offers no resolution and no fullscreen.
    pub fn set_monitor(&mut self, size: [u32; 2]) {
        if self.monitor.replace(size) != Some(size) {
            self.touch();
        }
    }

    /// Replaces the presets, as after an edit.
    pub fn set_presets(&mut self, presets: Presets) {
        self.game.presets = Some(presets);
        self.touch();
    }

    /// Replaces the translations, as when the player picks a language.
    pub fn set_words(&mut self, words: crate::words::Words) {
        self.game.words = words;
        self.touch();
    }

    /// Changes and saves the options that a JSON object names, as a game's own menu may. If one of
    /// them cannot be used, none is changed.
    pub fn set_options(&mut self, json: &str) -> Result<(), String> {
        let changed = OptionsFile::over(&self.options, json).and_then(OptionsFile::strict)?.options;
        self.makers.preset.take_if(|_| changed.preset != self.options.preset);
        self.change(|options| *options = changed);
        Ok(())
    }

    pub(crate) fn change(&mut self, edit: impl FnOnce(&mut Options)) {
        edit(&mut self.options);
        self.bindings = Bindings::new(&self.game.actions, &self.options);
        if self.options != *self.store.options() {
            self.store.save(&self.options);
        }
        self.touch();
    }

    pub(crate) fn touch(&mut self) {
        self.revision += 1;
    }
}
