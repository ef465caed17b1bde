//! A game's actions, what each is bound to, and what the player's hands are doing.

mod bindings;
mod hands;
mod labels;
mod one_handed;
mod usb;

pub(crate) use bindings::{Bindings, Rebound, Slot};
pub(crate) use hands::{Hands, Touch};
pub(crate) use labels::learn_label;
pub(crate) use one_handed::Hand;
pub use usb::key_of_usb_usage;

/// What an input is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Device {
    /// Keys are named by position, with the W3C's codes: `KeyW`, `Space`, `ShiftLeft`. `Shift`,
    /// `Control` and `Alt` mean either of the two.
    #[default]
    Keyboard,
    /// `South`, `East`, `West`, `North`, `LeftBumper`, `LeftTrigger`, `LeftThumb`, `LeftStick`, the
    /// same on the right, `DPadUp` and its three fellows, `Select` and `Start`. `LeftStickUp` and the
    /// like are one way of a stick, as a button.
    Pad,
    /// `Left`, `Right`, `Middle`, `Back`, `Forward`, `WheelUp` and `WheelDown`.
    Mouse,
}

/// A key, a button or a stick.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// What it is on.
    pub device: Device,
    /// Its name there.
    pub name: String,
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key or button went down. Sent again while it is down, it is a repeat.
    Press(Input),
    /// It came up.
    Release(Input),
    /// What a key printed when it was pressed, which tells the kit the player's layout.
    Printed {
        /// The key.
        key: String,
        /// What it printed.
        text: String,
    },
    /// A pad's axis moved.
    Axis(Axis, f32),
    /// The window lost the focus or a pad was unplugged, so nothing is held any more.
    LetGo,
}

/// A stick's axis, from -1 to 1 with right and up positive, or a trigger, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

/// Something that the player can do.
#[derive(Clone, Debug, Default)]
pub struct Action {
    /// The game's name for it.
    pub id: String,
    /// What the player reads, if not the id as words.
    pub name: Option<String>,
    /// Whether it is a direction, and not a button.
    pub is_stick: bool,
    /// Whether only the game's menus read it. It then has no row, and is never in conflict.
    pub is_menu_only: bool,
    /// Whether it is held down in play, and so can be made a toggle.
    pub is_held: bool,
    /// Actions of two different contexts are never used together, and may share a key.
    pub context: Option<String>,
    /// In a game for several players, which pad it is on. Actions on two pads may share a button.
    pub pad_number: Option<u32>,
    /// Its own bindings for each [`Device`]. A stick's keys come in fours: up, left, down, right.
    pub inputs: [Vec<String>; 3],
}

impl Device {
    /// Every device.
    pub const ALL: [Self; 3] = [Self::Keyboard, Self::Pad, Self::Mouse];
}

impl Axis {
    /// Every axis, in the order that SDL numbers them.
    pub const ALL: [Self; 6] = [
        Self::LeftX,
        Self::LeftY,
        Self::RightX,
        Self::RightY,
        Self::LeftTrigger,
        Self::RightTrigger,
    ];
}

impl Input {
    /// A key.
    pub fn key(name: &str) -> Self {
        Self { device: Device::Keyboard, name: name.into() }
    }

    /// A pad's button or stick.
    pub fn pad(name: &str) -> Self {
        Self { device: Device::Pad, name: name.into() }
    }

    /// A mouse button.
    pub fn mouse(name: &str) -> Self {
        Self { device: Device::Mouse, name: name.into() }
    }
}

impl Action {
    /// One that is down or up.
    pub fn button(id: &str) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    /// One that has a direction.
    pub fn stick(id: &str) -> Self {
        Self { is_stick: true, ..Self::button(id) }
    }

    /// With these keys.
    pub fn keys<'a>(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.on(Device::Keyboard, names)
    }

    /// With these pad buttons, or this stick.
    pub fn pad<'a>(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.on(Device::Pad, names)
    }

    /// With these mouse buttons.
    pub fn mouse<'a>(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.on(Device::Mouse, names)
    }

    /// As one that is held down in play.
    pub fn held(self) -> Self {
        Self { is_held: true, ..self }
    }

    fn on<'a>(mut self, device: Device, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.inputs[device as usize] = names.into_iter().map(String::from).collect();
        self
    }

    pub(crate) fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| crate::words::from_id(&self.id))
    }
}

/// A stick's directions, in the order of its keys.
pub const WAYS: [&str; 4] = ["Up", "Left", "Down", "Right"];

/// Esc and Start are the menu's own.
pub fn is_reserved(device: Device, name: &str) -> bool {
    matches!((device, name), (Device::Keyboard, "Escape") | (Device::Pad, "Start"))
}

pub(crate) fn is_stick(name: &str) -> bool {
    matches!(name, "LeftStick" | "RightStick")
}

/// `LeftStickUp` as `LeftStick` and 0.
pub(crate) fn way_of_stick(name: &str) -> Option<(&str, usize)> {
    let (stick, way) = name.split_at(name.find("Stick")? + "Stick".len());
    Some((stick, WAYS.iter().position(|known| *known == way)?)).filter(|_| is_stick(stick))
}

/// Whether one press can be both, as `ControlLeft` is also `Control`. An empty name is unbound.
pub(crate) fn overlap(a: &str, b: &str) -> bool {
    let is_side_of = |side: &str, either: &str| {
        matches!(either, "Shift" | "Control" | "Alt" | "LeftStick" | "RightStick")
            && side.strip_prefix(either).is_some_and(|rest| WAYS.contains(&rest))
    };
    !a.is_empty() && (a == b || is_side_of(a, b) || is_side_of(b, a))
}
