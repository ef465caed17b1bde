//! The options menu, as rows of data for an adapter to draw.

mod controls;
mod item;
mod pages;
mod steer;

use std::str::FromStr;

use seenby_color::Srgb8;

use crate::{
    Kit,
    controls::{Device, Slot},
    cues::CHANGED_ROW,
    options::Trouble,
    words,
};

/// One of the menu's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageId {
    /// The first, which lists the others.
    Options,
    /// Volumes, mute and mono.
    Sound,
    /// Text size, contrast, shake, flashes and the window.
    Display,
    /// The preset, cues and the filter.
    Color,
    /// A row for each of the game's colors.
    OwnColors,
    /// One of those colors, by its index.
    Role(usize),
    /// Captions, their size and their background.
    Captions,
    /// A row for each action.
    Controls,
    /// Toggles, inversion and sensitivity.
    Feel,
}

/// What the menu shows now.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Its heading.
    pub title: String,
    /// Its rows.
    pub rows: Vec<Row>,
    /// The row that has the focus.
    pub focus: usize,
    /// A prompt or a warning.
    pub notice: Option<String>,
    /// The keys that work it, and what the marker on a row means.
    pub hint: String,
    /// The game's colors, to show under the rows.
    pub swatches: Vec<Srgb8>,
    /// A caption, to show under the rows as captions are drawn.
    pub caption: Option<String>,
}

/// One row.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Its name. With cues on, a marker comes first if the player has changed it.
    pub label: String,
    /// Its value, or nothing.
    pub value: String,
    /// How it is worked.
    pub kind: RowKind,
    /// A color to show beside the value.
    pub swatch: Option<Srgb8>,
}

/// How a row is worked, which is also what a screen reader calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// It does something, opens a page or waits for a key.
    Button,
    /// It is on or off.
    Switch(bool),
    /// Left and right step through its values.
    Choice,
}

/// What the player asks of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// To the row above, or from the first to the last.
    Up,
    /// To the row below.
    Down,
    /// The row's previous value.
    Less,
    /// Its next.
    More,
    /// Works the row.
    Choose,
    /// Leaves the page.
    Back,
    /// Moves the focus to a row, as the pointer does.
    Focus(usize),
}

impl Command {
    /// Those that name no row, in their order, for languages that pass them as numbers.
    pub const PLAIN: [Self; 6] =
        [Self::Up, Self::Down, Self::Less, Self::More, Self::Choose, Self::Back];
}

/// A window's size, if not the game's own, and whether it fills the monitor.
pub type Display = (Option<[u32; 2]>, bool);

#[derive(Debug, Default)]
pub(crate) struct Menu {
    /// The open pages, each with its focus. The last is shown.
    open: Vec<(PageId, usize)>,
    /// A row that waits for a press, and the seconds that it still will.
    waiting: Option<(Slot, f64)>,
    /// A display that is on trial, and the seconds until it reverts.
    trial: Option<(Display, f64)>,
    notice: Option<String>,
}

impl Menu {
    pub fn stop_waiting(&mut self) -> bool {
        self.waiting.take().is_some()
    }
}

impl FromStr for PageId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(match &*text.to_lowercase() {
            "options" => Self::Options,
            "sound" => Self::Sound,
            "display" => Self::Display,
            "color" => Self::Color,
            "own-colors" => Self::OwnColors,
            "role" => Self::Role(0),
            "captions" => Self::Captions,
            "controls" => Self::Controls,
            "feel" => Self::Feel,
            _ => {
                return Err(format!(
                    "{text:?} is not a page: use options, sound, display, color, own-colors, role, captions, controls or feel"
                ));
            }
        })
    }
}

impl Kit {
    /// Whether the menu is open. Pause the game while it is.
    pub fn is_menu_open(&self) -> bool {
        !self.menu.open.is_empty()
    }

    /// Whether a row waits for a press. Pass clicks on as input then, and not as commands.
    pub fn is_waiting(&self) -> bool {
        self.menu.waiting.is_some()
    }

    /// Opens the menu at a page, as a game's own title screen may.
    pub fn open_menu(&mut self, page: PageId) {
        self.menu = Menu { open: vec![(PageId::Options, 0)], ..Menu::default() };
        self.menu.open.extend((page != PageId::Options).then_some((page, 0)));
        self.touch();
    }

    /// Closes the menu, from any page.
    pub fn close_menu(&mut self) {
        self.menu = Menu::default();
        self.hands.spend();
        self.touch();
    }

    /// The display to use now, which may be on trial. A saved size that the monitor lacks is left out.
    pub fn display(&self) -> Display {
        let (size, fullscreen) = self
            .menu
            .trial
            .map_or((self.options.resolution, self.options.fullscreen), |trial| trial.0);
        (
            size.filter(|size| {
                self.monitor.is_none_or(|monitor| size[0] <= monitor[0] && size[1] <= monitor[1])
            }),
            fullscreen,
        )
    }

    /// The page to draw, if the menu is open.
    pub fn page(&self) -> Option<Page> {
        let (&(id, focus), words) = (self.menu.open.last()?, &self.game.words);
        let marked = |item: item::Item| match item.is_changed && self.shows_cues() {
            true => Row { label: format!("{CHANGED_ROW}{}", item.row.label), ..item.row },
            false => item.row,
        };
        let rows: Vec<Row> = self.items(id).into_iter().map(marked).collect();
        let has_colors = matches!(id, PageId::Color | PageId::Role(_));
        let [choose, back] = match self.hands.last_device {
            Device::Pad => ["South", "East"].map(|name| self.label(Device::Pad, name)),
            _ => ["Enter", "Escape"].map(|name| self.label(Device::Keyboard, name)),
        };
        let keys = (!self.is_touch_alone()).then(|| words.fill(words::HINT, [&choose, &back]));
        // The marker stays with its word when the line wraps.
        let legend = (rows.iter().any(|row| row.label.starts_with(CHANGED_ROW)))
            .then(|| words.fill(words::LEGEND, [&CHANGED_ROW.replace(' ', "\u{a0}"), ""]));
        let hint = keys.into_iter().chain(legend).collect::<Vec<_>>().join("   ");
        Some(Page {
            title: self.title(id),
            focus: focus.min(rows.len() - 1),
            rows,
            notice: self.notice(id),
            hint,
            swatches: self.roles().filter(|_| has_colors).map(|role| self.srgb(role)).collect(),
            caption: (id == PageId::Captions && self.options.captions > 0)
                .then(|| format!("← [{}]", words.say(words::CAPTION_SAMPLE))),
        })
    }

    fn is_touch_alone(&self) -> bool {
        self.screen.is_handheld() && !self.hands.has_buttons
    }

    fn notice(&self, page: PageId) -> Option<String> {
        let fill =
            |text, first: &str, second: &str| Some(self.game.words.fill(text, [first, second]));
        if let Some((slot, _)) = self.menu.waiting {
            let (device, name) = if self.hands.last_device == Device::Pad {
                (Device::Pad, "Start")
            } else {
                (Device::Keyboard, "Escape")
            };
            return self.menu.notice.clone().or(fill(
                words::WAITING_FOR,
                &self.slot_title(slot),
                &self.label(device, name),
            ));
        } else if let Some((_, seconds)) = self.menu.trial {
            return fill(words::REVERTING, &seconds.ceil().to_string(), "");
        }
        let collapse = || {
            let [a, b] = self.collapsed_roles()?.map(|role| self.role_title(role));
            fill(words::COLLAPSE, &a, &b)
        };
        let trouble = || match self.store.trouble.as_ref()? {
            Trouble::SetAside(name) => {
                fill(words::DAMAGED, name, "").filter(|_| page == PageId::Options)
            }
            Trouble::Unreadable(cause) => fill(words::UNREADABLE, cause, ""),
            Trouble::Unsaved(cause) => fill(words::UNSAVED, cause, ""),
        };
        let is_about_color = matches!(page, PageId::Color | PageId::OwnColors | PageId::Role(_));
        self.menu
            .notice
            .clone()
            .or_else(|| is_about_color.then(collapse).flatten())
            .or_else(trouble)
    }
}
