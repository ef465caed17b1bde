//! Lays any game's actions out within one hand's reach, in the order that the game declares them.

use super::{Action, Bindings, Device, Slot, WAYS, way_of_stick};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Hand {
    Left,
    Right,
}

/// For each hand and device, the names for sticks' directions and for buttons.
const REACH: [[[&str; 2]; 2]; 2] = [
    [
        [
            "KeyW KeyA KeyS KeyD KeyT KeyF KeyG KeyH",
            "Space ShiftLeft KeyE KeyQ KeyR KeyC KeyX KeyZ Tab KeyV Digit1 Digit2 Digit3 Digit4 Digit5",
        ],
        ["LeftStick", "LeftTrigger LeftBumper DPadUp DPadDown DPadLeft DPadRight LeftThumb"],
    ],
    [
        [
            "KeyI KeyJ KeyK KeyL ArrowUp ArrowLeft ArrowDown ArrowRight",
            "Space ShiftRight KeyO KeyU KeyP KeyM KeyN KeyH Semicolon Period Digit7 Digit8 Digit9 Digit0 Enter",
        ],
        ["RightStick", "RightTrigger RightBumper South East West North RightThumb"],
    ],
];

impl Bindings {
    /// A second key that was the game's own choice would otherwise do two things at once.
    fn free(&mut self, actions: &[Action], device: Device, name: &str) {
        for (action, lists) in
            actions.iter().zip(&mut self.0).filter(|(action, _)| !action.is_menu_only)
        {
            let firsts = if action.is_stick && device == Device::Keyboard { 4 } else { 1 };
            lists[device as usize]
                .iter_mut()
                .skip(firsts)
                .filter(|later| *later == name)
                .for_each(String::clear);
        }
    }

    /// What does not fit within reach keeps its binding, unless that was just given away.
    pub(crate) fn lay_out(&mut self, actions: &[Action], hand: Hand) {
        for (device, reach) in [Device::Keyboard, Device::Pad].into_iter().zip(REACH[hand as usize])
        {
            let [mut directions, mut buttons] = reach.map(str::split_whitespace);
            // A game that has no whole stick, such as a platformer, may still have ways of one.
            let mut ways: Vec<String> = match device {
                Device::Keyboard => directions.clone().map(String::from).collect(),
                _ => WAYS.map(|way| format!("{}{way}", reach[0])).into(),
            };
            ways.retain(|_| Slot::all(actions).all(|slot| !actions[slot.action].is_stick));
            for slot in
                Slot::all(actions).filter(|slot| device == Device::Keyboard || slot.direction == 0)
            {
                let action = &actions[slot.action];
                let way =
                    action.inputs[Device::Pad as usize].iter().find_map(|name| way_of_stick(name));
                let name = match way.and_then(|way| ways.get(way.1)) {
                    // A second player has hands of their own.
                    _ if action.pad_number > Some(0) => None,
                    Some(name) => Some(name.as_str()),
                    None if action.is_stick => directions.next(),
                    None => buttons.next(),
                };
                if let Some(name) = name {
                    self.free(actions, device, name);
                    self.rebind(actions, slot, &super::Input { device, name: name.into() }, false);
                }
            }
        }
    }
}
