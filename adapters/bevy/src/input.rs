//! Passes Bevy's input events to the kit.

use bevy::{
    ecs::system::SystemParam,
    input::{
        gamepad::GamepadEvent,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
        mouse::{MouseButtonInput, MouseWheel},
    },
    prelude::*,
};
use seenby_kit::controls::{Axis, Event, Input};

use crate::{Kit, KitSystems, menu};

pub fn plugin(app: &mut App) {
    // The pointer goes last, so that the click which makes a row wait is not also its answer.
    app.add_systems(PreUpdate, (read, menu::point, menu::touch).chain().in_set(KitSystems));
}

#[derive(SystemParam)]
struct Devices<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    clicks: MessageReader<'w, 's, MouseButtonInput>,
    wheel: MessageReader<'w, 's, MouseWheel>,
    pads: MessageReader<'w, 's, GamepadEvent>,
    focus_lost: MessageReader<'w, 's, KeyboardFocusLost>,
}

/// Whether a row was waiting when this frame's input came.
#[derive(Resource, Default)]
pub struct WasWaiting(pub bool);

fn read(mut kit: ResMut<Kit>, mut devices: Devices, mut was_waiting: ResMut<WasWaiting>) {
    was_waiting.0 = kit.is_waiting();
    let change = |input: Input, is_down: bool| {
        if is_down { Event::Press(input) } else { Event::Release(input) }
    };
    for key in devices.keys.read() {
        // Bevy's names for keys are the W3C's, but for this one.
        let name = format!("{:?}", key.key_code).replace("Super", "Meta");
        if let (Key::Character(text), true) = (&key.logical_key, key.state.is_pressed()) {
            kit.input(Event::Printed { key: name.clone(), text: text.to_string() });
        }
        kit.input(change(Input::key(&name), key.state.is_pressed()));
    }
    for click in devices.clicks.read() {
        kit.input(change(Input::mouse(&format!("{:?}", click.button)), click.state.is_pressed()));
    }
    for turn in devices.wheel.read().filter(|turn| turn.y != 0.0) {
        let name = if turn.y > 0.0 { "WheelUp" } else { "WheelDown" };
        [true, false]
            .into_iter()
            .for_each(|is_down| kit.input(change(Input::mouse(name), is_down)));
    }
    for event in devices.pads.read() {
        let event = match event {
            GamepadEvent::Connection(connection) => {
                connection.disconnected().then_some(Event::LetGo)
            }
            GamepadEvent::Axis(moved) => {
                axis(moved.axis).map(|axis| Event::Axis(axis, moved.value))
            }
            GamepadEvent::Button(moved) => Some(match moved.button {
                GamepadButton::LeftTrigger2 => Event::Axis(Axis::LeftTrigger, moved.value),
                GamepadButton::RightTrigger2 => Event::Axis(Axis::RightTrigger, moved.value),
                GamepadButton::LeftTrigger => {
                    change(Input::pad("LeftBumper"), moved.state.is_pressed())
                }
                GamepadButton::RightTrigger => {
                    change(Input::pad("RightBumper"), moved.state.is_pressed())
                }
                button => change(Input::pad(&format!("{button:?}")), moved.state.is_pressed()),
            }),
        };
        event.into_iter().for_each(|event| kit.input(event));
    }
    devices.focus_lost.read().for_each(|_| kit.input(Event::LetGo));
}

fn axis(axis: GamepadAxis) -> Option<Axis> {
    match axis {
        GamepadAxis::LeftStickX => Some(Axis::LeftX),
        GamepadAxis::LeftStickY => Some(Axis::LeftY),
        GamepadAxis::RightStickX => Some(Axis::RightX),
        GamepadAxis::RightStickY => Some(Axis::RightY),
        _ => None,
    }
}
