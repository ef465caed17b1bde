//! What the player reads for a key or a button.

use std::collections::BTreeMap;

use super::{Device, Slot, is_stick};
use crate::{Kit, words};

/// Where common layouts differ from a US one. The first four keys of each give it away.
const LAYOUTS: [&[(&str, &str)]; 2] = [
    &[
        ("KeyW", "Z"),
        ("KeyQ", "A"),
        ("KeyA", "Q"),
        ("KeyZ", "W"),
        ("Semicolon", "M"),
        ("KeyM", ","),
    ],
    &[("KeyY", "Z"), ("KeyZ", "Y")],
];

const KEYS: &[(&str, &str)] = &[
    ("ArrowUp", "↑"),
    ("ArrowLeft", "←"),
    ("ArrowDown", "↓"),
    ("ArrowRight", "→"),
    ("Escape", "Esc"),
    ("ShiftLeft", "Left Shift"),
    ("ShiftRight", "Right Shift"),
    ("ControlLeft", "Left Ctrl"),
    ("ControlRight", "Right Ctrl"),
    ("Control", "Ctrl"),
    ("AltLeft", "Left Alt"),
    ("AltRight", "Right Alt"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Minus", "-"),
    ("Equal", "="),
    ("Backquote", "`"),
];
const PAD: &[(&str, &str)] = &[
    ("South", "A"),
    ("East", "B"),
    ("West", "X"),
    ("North", "Y"),
    ("LeftBumper", "LB"),
    ("RightBumper", "RB"),
    ("LeftTrigger", "LT"),
    ("RightTrigger", "RT"),
    ("LeftThumb", "Left stick click"),
    ("RightThumb", "Right stick click"),
    ("LeftStick", "Left stick"),
    ("RightStick", "Right stick"),
    ("LeftStickUp", "Left stick ↑"),
    ("LeftStickLeft", "Left stick ←"),
    ("LeftStickDown", "Left stick ↓"),
    ("LeftStickRight", "Left stick →"),
    ("RightStickUp", "Right stick ↑"),
    ("RightStickLeft", "Right stick ←"),
    ("RightStickDown", "Right stick ↓"),
    ("RightStickRight", "Right stick →"),
    ("DPadUp", "D-pad ↑"),
    ("DPadLeft", "D-pad ←"),
    ("DPadDown", "D-pad ↓"),
    ("DPadRight", "D-pad →"),
];
const MOUSE: &[(&str, &str)] = &[
    ("Left", "Left click"),
    ("Right", "Right click"),
    ("Middle", "Middle click"),
    ("Back", "Mouse back"),
    ("Forward", "Mouse forward"),
    ("WheelUp", "Wheel ↑"),
    ("WheelDown", "Wheel ↓"),
];

fn plain(device: Device, name: &str) -> &str {
    let listed = [KEYS, PAD, MOUSE][device as usize]
        .iter()
        .find(|entry| entry.0 == name)
        .map(|entry| entry.1);
    listed.or(name.strip_prefix("Key")).or(name.strip_prefix("Digit")).unwrap_or(name)
}

pub(crate) fn learn_label(labels: &mut BTreeMap<String, String>, key: &str, text: &str) {
    let capital = text.to_uppercase();
    let label = if capital.chars().count() == 1 { &capital } else { text };
    // The digits are printed on their keys even where they need Shift.
    let is_printed = plain(Device::Keyboard, key).len() == 1
        && !key.starts_with("Digit")
        && !label.trim().is_empty()
        && !label.contains(char::is_control);
    if !is_printed || labels.get(key).map_or(plain(Device::Keyboard, key), String::as_str) == label
    {
        return;
    }
    // A key that was known and prints something else now means that the layout was switched.
    if labels.contains_key(key) {
        labels.clear();
    }
    let layout = LAYOUTS
        .into_iter()
        .find(|layout| layout.iter().take(4).any(|entry| *entry == (key, label)));
    let learned = layout.into_iter().flatten().copied().chain([(key, label)]);
    labels.extend(
        learned
            .filter(|(key, label)| plain(Device::Keyboard, key) != *label)
            .map(|(key, label)| (key.into(), label.into())),
    );
}

impl Kit {
    /// What an action is bound to now, on the device that was used last: `E`, `W A S D` or `Left stick`.
    pub fn hint(&self, id: &str) -> String {
        let Some((action, declared)) = self.action(id) else { return String::new() };
        let mut labels: Vec<String> = (0..if declared.is_stick { 4 } else { 1 })
            .map(|direction| self.slot_label(Slot { action, direction }, self.hands.last_device))
            .collect();
        labels.dedup();
        labels.join(" ")
    }

    /// The same for one direction of a stick, by its place in [`WAYS`](super::WAYS).
    pub fn hint_for_way(&self, id: &str, direction: usize) -> String {
        let label = |action| self.slot_label(Slot { action, direction }, self.hands.last_device);
        self.action(id).map(|found| label(found.0)).unwrap_or_default()
    }

    /// A row's binding on a device or, if it has none there, on the first that it has one on.
    pub(crate) fn slot_label(&self, slot: Slot, device: Device) -> String {
        let bound = |device: Device| {
            Some((device, self.bindings.first(slot, device))).filter(|(_, name)| !name.is_empty())
        };
        let is_usable = |(device, name): &(Device, &str)| {
            *device != Device::Pad || is_stick(name) == self.game.actions[slot.action].is_stick
        };
        let found =
            [device, Device::Keyboard, Device::Mouse].into_iter().filter_map(bound).find(is_usable);
        found.map_or_else(
            || self.game.words.say(words::UNBOUND),
            |(device, name)| self.label(device, name),
        )
    }

    pub(crate) fn label(&self, device: Device, name: &str) -> String {
        let learned = self.options.key_labels.get(name).filter(|_| device == Device::Keyboard);
        learned.cloned().unwrap_or_else(|| self.game.words.say(plain(device, name)))
    }
}
