//! What the player does, and what that makes of each action.

use std::{ffi::c_char, mem::MaybeUninit};

use seenby_kit::{
    Kit,
    controls::{Axis, Device, Event, Input, key_of_usb_usage},
};

use crate::{
    given::{SeenbyText, finite, numbered, put},
    kit::{SeenbyKit, read, with},
    owned::{hand_over, owned_text},
    status::{Outcome, SeenbyStatus, guarded, not_found, present},
};

pub const SEENBY_KEYBOARD: u32 = 0;
pub const SEENBY_PAD: u32 = 1;
pub const SEENBY_MOUSE: u32 = 2;

pub const SEENBY_AXIS_LEFT_X: u32 = 0;
pub const SEENBY_AXIS_LEFT_Y: u32 = 1;
pub const SEENBY_AXIS_RIGHT_X: u32 = 2;
pub const SEENBY_AXIS_RIGHT_Y: u32 = 3;
pub const SEENBY_AXIS_LEFT_TRIGGER: u32 = 4;
pub const SEENBY_AXIS_RIGHT_TRIGGER: u32 = 5;

/// An action now. Nothing is down while the menu is open.
#[repr(C)]
pub struct SeenbyActionState {
    /// Whether a button is held, or toggled on.
    pub is_down: bool,
    /// How often it has gone down. A rise shows a tap that was shorter than a tick.
    pub presses: u32,
    /// A stick's direction, with right and up positive.
    pub x: f32,
    pub y: f32,
}

fn pass_on(kit: &mut SeenbyKit, input: Input, is_down: bool) {
    if kit.has_makers_keys && is_down && input.device == Device::Keyboard && !kit.kit.is_waiting() {
        kit.kit.press_makers_key(&input.name);
    }
    kit.kit.input(if is_down { Event::Press(input) } else { Event::Release(input) });
}

fn declared<'a>(kit: &Kit, action: &'a SeenbyText) -> Outcome<&'a str> {
    let id = action.read("action")?;
    kit.bindings(id).map(|_| id).ok_or_else(|| not_found("action", id))
}

/// Passes on a key or a button of SEENBY_KEYBOARD, SEENBY_PAD or SEENBY_MOUSE, named as in
/// SeenbyAction. Pass key repeats on too. "Escape" and "Start" open the menu.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_button(
    kit: Option<&mut SeenbyKit>,
    device: u32,
    name: SeenbyText,
    is_down: bool,
) -> SeenbyStatus {
    guarded(|| {
        let (device, name) = (numbered(&Device::ALL, device, "device")?, name.read("name")?.into());
        present(kit, "kit").map(|kit| pass_on(kit, Input { device, name }, is_down))
    })
}

/// The same for a key by its USB usage, which is SDL's scancode. An unknown one is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_usb_key(
    kit: Option<&mut SeenbyKit>,
    usage: u32,
    is_down: bool,
) -> SeenbyStatus {
    guarded(|| {
        let kit = present(kit, "kit")?;
        key_of_usb_usage(usage).inspect(|name| pass_on(kit, Input::key(name), is_down));
        Ok(())
    })
}

/// Says what a key prints on the player's keyboard, for its label.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_key_prints(
    kit: Option<&mut SeenbyKit>,
    key: SeenbyText,
    text: SeenbyText,
) -> SeenbyStatus {
    with(kit, |kit| {
        kit.input(Event::Printed { key: key.read("key")?.into(), text: text.read("text")?.into() });
        Ok(())
    })
}

/// One of SEENBY_AXIS_*: a stick from -1 to 1, with right and up positive, or a trigger from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_axis(kit: Option<&mut SeenbyKit>, axis: u32, value: f32) -> SeenbyStatus {
    with(kit, |kit| {
        kit.input(Event::Axis(numbered(&Axis::ALL, axis, "axis")?, finite([value], "value")?[0]));
        Ok(())
    })
}

/// The window lost the focus or a pad was unplugged, so nothing is held any more.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_let_go(kit: Option<&mut SeenbyKit>) -> SeenbyStatus {
    guarded(|| present(kit, "kit").map(|kit| kit.kit.input(Event::LetGo)))
}

#[unsafe(no_mangle)]
pub extern "C" fn seenby_action(
    kit: Option<&SeenbyKit>,
    action: SeenbyText,
    state: Option<&mut MaybeUninit<SeenbyActionState>>,
) -> SeenbyStatus {
    guarded(|| {
        let kit = read(kit)?;
        let id = declared(kit, &action)?;
        let [x, y] = kit.stick(id);
        put(state, SeenbyActionState { is_down: kit.is_down(id), presses: kit.presses(id), x, y })
    })
}

/// What an action is bound to now, on the device that was used last: "E" or "W A S D".
#[unsafe(no_mangle)]
pub extern "C" fn seenby_hint(
    kit: Option<&SeenbyKit>,
    action: SeenbyText,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> SeenbyStatus {
    hand_over(text, || {
        let kit = read(kit)?;
        owned_text(kit.hint(declared(kit, &action)?))
    })
}
