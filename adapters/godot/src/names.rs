//! Godot's keys, buttons and axes by the kit's names.

use std::sync::LazyLock;

use godot::{
    classes::{
        DisplayServer, InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey,
        InputEventMouseButton,
    },
    global::{JoyAxis, JoyButton, Key, KeyLocation, MouseButton},
    prelude::*,
};
use seenby_kit::controls::{Axis, Device, Input};

/// Letters, digits, function keys and the keypad's digits are counted off, and not listed.
const LISTED_KEYS: &[(Key, &str)] = &[
    (Key::SPACE, "Space"),
    (Key::ENTER, "Enter"),
    (Key::ESCAPE, "Escape"),
    (Key::TAB, "Tab"),
    (Key::BACKSPACE, "Backspace"),
    (Key::UP, "ArrowUp"),
    (Key::LEFT, "ArrowLeft"),
    (Key::DOWN, "ArrowDown"),
    (Key::RIGHT, "ArrowRight"),
    (Key::SHIFT, "Shift"),
    (Key::CTRL, "Control"),
    (Key::ALT, "Alt"),
    (Key::META, "Meta"),
    (Key::COMMA, "Comma"),
    (Key::PERIOD, "Period"),
    (Key::SLASH, "Slash"),
    (Key::SEMICOLON, "Semicolon"),
    (Key::APOSTROPHE, "Quote"),
    (Key::BRACKETLEFT, "BracketLeft"),
    (Key::BRACKETRIGHT, "BracketRight"),
    (Key::BACKSLASH, "Backslash"),
    (Key::MINUS, "Minus"),
    (Key::EQUAL, "Equal"),
    (Key::QUOTELEFT, "Backquote"),
    (Key::SECTION, "IntlBackslash"),
    (Key::INSERT, "Insert"),
    (Key::DELETE, "Delete"),
    (Key::HOME, "Home"),
    (Key::END, "End"),
    (Key::PAGEUP, "PageUp"),
    (Key::PAGEDOWN, "PageDown"),
    (Key::CAPSLOCK, "CapsLock"),
    (Key::NUMLOCK, "NumLock"),
    (Key::SCROLLLOCK, "ScrollLock"),
    (Key::PAUSE, "Pause"),
    (Key::PRINT, "PrintScreen"),
    (Key::MENU, "ContextMenu"),
    (Key::KP_ENTER, "NumpadEnter"),
    (Key::KP_ADD, "NumpadAdd"),
    (Key::KP_SUBTRACT, "NumpadSubtract"),
    (Key::KP_MULTIPLY, "NumpadMultiply"),
    (Key::KP_DIVIDE, "NumpadDivide"),
    (Key::KP_PERIOD, "NumpadDecimal"),
];
const SIDES: [(KeyLocation, &str); 3] =
    [(KeyLocation::UNSPECIFIED, ""), (KeyLocation::LEFT, "Left"), (KeyLocation::RIGHT, "Right")];
const BUTTONS: &[(JoyButton, &str)] = &[
    (JoyButton::A, "South"),
    (JoyButton::B, "East"),
    (JoyButton::X, "West"),
    (JoyButton::Y, "North"),
    (JoyButton::BACK, "Select"),
    (JoyButton::START, "Start"),
    (JoyButton::LEFT_STICK, "LeftThumb"),
    (JoyButton::RIGHT_STICK, "RightThumb"),
    (JoyButton::LEFT_SHOULDER, "LeftBumper"),
    (JoyButton::RIGHT_SHOULDER, "RightBumper"),
    (JoyButton::DPAD_UP, "DPadUp"),
    (JoyButton::DPAD_LEFT, "DPadLeft"),
    (JoyButton::DPAD_DOWN, "DPadDown"),
    (JoyButton::DPAD_RIGHT, "DPadRight"),
];
/// Each with whether its value is positive. Godot's sticks are positive downward.
const WAYS: &[((JoyAxis, bool), &str)] = &[
    ((JoyAxis::LEFT_Y, false), "LeftStickUp"),
    ((JoyAxis::LEFT_X, false), "LeftStickLeft"),
    ((JoyAxis::LEFT_Y, true), "LeftStickDown"),
    ((JoyAxis::LEFT_X, true), "LeftStickRight"),
    ((JoyAxis::RIGHT_Y, false), "RightStickUp"),
    ((JoyAxis::RIGHT_X, false), "RightStickLeft"),
    ((JoyAxis::RIGHT_Y, true), "RightStickDown"),
    ((JoyAxis::RIGHT_X, true), "RightStickRight"),
    ((JoyAxis::TRIGGER_LEFT, true), "LeftTrigger"),
    ((JoyAxis::TRIGGER_RIGHT, true), "RightTrigger"),
];
const CLICKS: &[(MouseButton, &str)] = &[
    (MouseButton::LEFT, "Left"),
    (MouseButton::RIGHT, "Right"),
    (MouseButton::MIDDLE, "Middle"),
    (MouseButton::XBUTTON1, "Back"),
    (MouseButton::XBUTTON2, "Forward"),
    (MouseButton::WHEEL_UP, "WheelUp"),
    (MouseButton::WHEEL_DOWN, "WheelDown"),
];

/// Every key by its place on a US keyboard.
pub static KEYS: LazyLock<Vec<((Key, KeyLocation), String)>> = LazyLock::new(|| {
    let counted = |first: Key, names: Vec<String>| (first.ord()..).map(Key::from_ord).zip(names);
    let numbered = |name: &str, numbers: std::ops::Range<u8>| {
        numbers.map(|number| format!("{name}{number}")).collect()
    };
    let keys = counted(Key::A, ('A'..='Z').map(|letter| format!("Key{letter}")).collect())
        .chain(counted(Key::KEY_0, numbered("Digit", 0..10)))
        .chain(counted(Key::KP_0, numbered("Numpad", 0..10)))
        .chain(counted(Key::F1, numbered("F", 1..25)))
        .chain(LISTED_KEYS.iter().map(|(key, name)| (*key, name.to_string())));
    let sided = |(key, name): (Key, String)| {
        let sides = if is_modifier(key) { &SIDES[..] } else { &SIDES[..1] };
        sides.iter().map(move |(side, ending)| ((key, *side), format!("{name}{ending}")))
    };
    keys.flat_map(sided).collect()
});

pub fn is_modifier(key: Key) -> bool {
    [Key::SHIFT, Key::CTRL, Key::ALT, Key::META].contains(&key)
}

fn name_of<T: PartialEq>(table: &[(T, impl AsRef<str>)], wanted: T) -> Option<&str> {
    table.iter().find(|entry| entry.0 == wanted).map(|entry| entry.1.as_ref())
}

fn named<T: Copy>(table: &[(T, impl AsRef<str>)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.1.as_ref() == name).map(|entry| entry.0)
}

/// Whether the display can say what the player's keys print. Asking one that cannot logs an error.
pub fn knows_layout() -> bool {
    DisplayServer::singleton().keyboard_get_layout_count() > 0
}

/// Where a key is, even if the project bound it by what it prints.
pub fn place(event: &InputEventKey) -> Key {
    let codes = [event.get_physical_keycode(), event.get_keycode(), event.get_key_label()];
    let code = codes.into_iter().find(|code| *code != Key::NONE).unwrap_or(Key::NONE);
    if codes[0] != Key::NONE || !knows_layout() {
        return code;
    }
    let prints_it =
        |key: &Key| DisplayServer::singleton().keyboard_get_keycode_from_physical(*key) == code;
    [code].into_iter().chain(KEYS.iter().map(|entry| entry.0.0)).find(prints_it).unwrap_or(code)
}

/// Nothing for an event that the kit has no name for.
pub fn input(event: &Gd<InputEvent>) -> Option<Input> {
    match_class! { event.clone(),
        key @ InputEventKey => {
            let place = place(&key);
            let side = if is_modifier(place) { key.get_location() } else { KeyLocation::UNSPECIFIED };
            name_of(&KEYS, (place, side)).map(Input::key)
        },
        button @ InputEventJoypadButton => name_of(BUTTONS, button.get_button_index()).map(Input::pad),
        motion @ InputEventJoypadMotion => {
            name_of(WAYS, (motion.get_axis(), motion.get_axis_value() >= 0.0)).map(Input::pad)
        },
        click @ InputEventMouseButton => name_of(CLICKS, click.get_button_index()).map(Input::mouse),
        _ => None,
    }
}

/// The kit's axis, and its value there.
pub fn axis(motion: &InputEventJoypadMotion) -> Option<(Axis, f32)> {
    let axis = *Axis::ALL.get(usize::try_from(motion.get_axis().ord()).ok()?)?;
    let sign = if matches!(axis, Axis::LeftY | Axis::RightY) { -1.0 } else { 1.0 };
    Some((axis, sign * motion.get_axis_value()))
}

/// An event for the input map.
pub fn event(Input { device, name }: &Input) -> Option<Gd<InputEvent>> {
    Some(match (device, named(WAYS, name)) {
        (Device::Keyboard, _) => {
            let ((key, side), mut event) = (named(&KEYS, name)?, InputEventKey::new_gd());
            event.set_physical_keycode(key);
            event.set_location(side);
            event.upcast()
        }
        (Device::Pad, Some((axis, is_positive))) => {
            let mut event = InputEventJoypadMotion::new_gd();
            event.set_axis(axis);
            event.set_axis_value(if is_positive { 1.0 } else { -1.0 });
            event.upcast()
        }
        (Device::Pad, None) => {
            let mut event = InputEventJoypadButton::new_gd();
            event.set_button_index(named(BUTTONS, name)?);
            event.upcast()
        }
        (Device::Mouse, _) => {
            let mut event = InputEventMouseButton::new_gd();
            event.set_button_index(named(CLICKS, name)?);
            event.upcast()
        }
    })
}
