//! What is held, and what that makes of each action.

use super::{Action, Axis, Device, Event, Input, WAYS, overlap, way_of_stick};
use crate::Kit;

/// An axis counts as pushed past the first, and as let go under the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.4;
const DEAD_ZONE: f32 = 0.15;
const AXES: [&str; 6] =
    ["LeftStick", "LeftStick", "RightStick", "RightStick", "LeftTrigger", "RightTrigger"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Hands {
    held: Vec<Input>,
    /// Held since before the menu closed, and so not meant for the game.
    spent: Vec<Input>,
    /// Pressed in this frame. A tap that is shorter than a frame still counts as held for one.
    pub fresh: Vec<Input>,
    axes: [AxisState; 6],
    /// For each action, whether it is toggled on, and how often it has been pressed.
    pub actions: Vec<(bool, u32)>,
    pub last_device: Device,
    /// Whether a key or a pad has been used. Touches often come as clicks, so a mouse proves nothing.
    pub has_buttons: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct AxisState {
    value: f32,
    /// Whether it has been seen near its center. One that rests off center never is.
    is_armed: bool,
    is_pushed: bool,
}

/// A fresh press or push.
pub(crate) struct Touch {
    pub input: Input,
    pub is_repeat: bool,
    /// Whether it may be an axis that rests off center, and no push at all.
    pub is_doubtful: bool,
    /// For a stick: up, left, down or right, as 0 to 3.
    pub direction: Option<usize>,
}

impl Touch {
    /// The input, or for a stick the one way that it was pushed.
    pub fn as_button(&self) -> Input {
        let way = self.direction.map_or("", |direction| WAYS[direction]);
        Input { name: format!("{}{way}", self.input.name), ..self.input }
    }
}

impl Hands {
    pub fn feel(&mut self, event: Event) -> Option<Touch> {
        match event {
            Event::Press(input) => {
                let is_repeat = self.held.contains(&input);
                self.held.extend((!is_repeat).then(|| input.clone()));
                self.last_device = input.device;
                self.has_buttons |= input.device != Device::Mouse;
                return Some(Touch { input, is_repeat, is_doubtful: false, direction: None });
            }
            Event::Release(input) => [&mut self.held, &mut self.spent]
                .into_iter()
                .for_each(|list| list.retain(|other| *other != input)),
            Event::Axis(axis, value) if value.is_finite() => {
                return self.tilt(axis, value.clamp(-1.0, 1.0));
            }
            Event::LetGo => (self.held, self.spent, self.axes) = Default::default(),
            Event::Axis(..) | Event::Printed { .. } => {}
        }
        None
    }

    fn tilt(&mut self, axis: Axis, value: f32) -> Option<Touch> {
        let (state, input) = (&mut self.axes[axis as usize], Input::pad(AXES[axis as usize]));
        state.value = value;
        if value.abs() < LET_GO {
            (state.is_armed, state.is_pushed) = (true, false);
            return self.feel(Event::Release(input));
        } else if value.abs() < PUSHED || std::mem::replace(&mut state.is_pushed, true) {
            return None;
        }
        let is_doubtful = !state.is_armed;
        let direction = match axis {
            Axis::LeftX | Axis::RightX => [1, 3][usize::from(value > 0.0)],
            Axis::LeftY | Axis::RightY => [2, 0][usize::from(value > 0.0)],
            Axis::LeftTrigger | Axis::RightTrigger => {
                return self.feel(Event::Press(input)).map(|touch| Touch { is_doubtful, ..touch });
            }
        };
        (self.last_device, self.has_buttons) = (Device::Pad, true);
        Some(Touch { input, is_repeat: false, is_doubtful, direction: Some(direction) })
    }

    pub fn spend(&mut self) {
        self.spent.clone_from(&self.held);
    }

    pub fn has_modifier(&self) -> bool {
        self.held.iter().any(|input| {
            ["Shift", "Control", "Alt"].iter().any(|modifier| overlap(&input.name, modifier))
        })
    }

    fn holds(&self, device: Device, name: &str) -> bool {
        if let Some((stick, way)) = way_of_stick(name) {
            let axis = self.axes[2 * usize::from(stick == "RightStick") + 1 - way % 2];
            return axis.is_pushed && (axis.value > 0.0) == matches!(way, 0 | 3);
        }
        self.held.iter().chain(&self.fresh).any(|input| {
            input.device == device && overlap(name, &input.name) && !self.spent.contains(input)
        })
    }
}

impl Kit {
    /// Whether a button action is held, or toggled on. Nothing is while the menu is open.
    pub fn is_down(&self, id: &str) -> bool {
        self.playing(id).is_some_and(|(index, action)| {
            match (&self.touring, self.is_toggle(action)) {
                (Some(touring), _) => touring.held[index] != (None, false),
                (_, true) => self.hands.actions[index].0,
                (_, false) => Device::ALL.into_iter().any(|device| {
                    self.bindings.0[index][device as usize]
                        .iter()
                        .any(|name| self.hands.holds(device, name))
                }),
            }
        })
    }

    /// How often a button action has gone down. A rise shows a tap that was shorter than a tick.
    pub fn presses(&self, id: &str) -> u32 {
        self.action(id).map_or(0, |(index, _)| self.hands.actions[index].1)
    }

    /// A stick action's direction, with right and up positive. It is 1 long at most, times any
    /// sensitivity over 100%.
    pub fn stick(&self, id: &str) -> [f32; 2] {
        let Some((index, _)) = self.playing(id) else { return [0.0; 2] };
        if let Some(touring) = &self.touring {
            return touring.held[index].0.unwrap_or_default();
        }
        let [keys, sticks, _] = &self.bindings.0[index];
        let way = |direction: usize| {
            f32::from(
                keys.iter()
                    .skip(direction)
                    .step_by(4)
                    .any(|key| self.hands.holds(Device::Keyboard, key)),
            )
        };
        let mut sum = [way(3) - way(1), way(0) - way(2)];
        for first in
            [0, 2].into_iter().filter(|first| sticks.iter().any(|name| name == AXES[*first]))
        {
            let [x, y] = [first, first + 1].map(|axis| self.hands.axes[axis].value);
            let live = (1.0 - DEAD_ZONE / x.hypot(y).max(DEAD_ZONE)) / (1.0 - DEAD_ZONE);
            sum = [sum[0] + x * live, sum[1] + y * live];
        }
        let scale = f32::from(self.options.sensitivity.get(id).copied().unwrap_or(100))
            / 100.0
            / sum[0].hypot(sum[1]).max(1.0);
        let sign = |axis: &str| {
            if self.options.inverted.iter().any(|name| name.strip_suffix(axis) == Some(id)) {
                -1.0
            } else {
                1.0
            }
        };
        [sum[0] * scale * sign(".x"), sum[1] * scale * sign(".y")]
    }

    pub(crate) fn press_in_game(&mut self, input: &Input) {
        self.hands.fresh.push(input.clone());
        for (index, action) in self.game.actions.iter().enumerate() {
            if self.bindings.0[index][input.device as usize]
                .iter()
                .any(|name| overlap(name, &input.name))
            {
                let is_toggle = self.is_toggle(action);
                let (is_on, presses) = &mut self.hands.actions[index];
                *is_on = is_toggle && !*is_on;
                *presses = presses.wrapping_add((*is_on || !is_toggle).into());
            }
        }
    }

    /// What an action is bound to now on each [`Device`]. An empty name is unbound.
    pub fn bindings(&self, id: &str) -> Option<&[Vec<String>; 3]> {
        self.action(id).map(|(index, _)| &self.bindings.0[index])
    }

    /// Whether its value comes from more than its bindings, as in a tour or with a toggle. An engine
    /// that maps input itself has to be told the value then.
    pub fn is_driven(&self, id: &str) -> bool {
        let is_inverted =
            |axis: &String| [".x", ".y"].iter().any(|end| axis.strip_suffix(end) == Some(id));
        self.action(id).is_some_and(|(_, action)| {
            let is_scaled = self.options.sensitivity.get(id).is_some_and(|percent| *percent != 100);
            self.touring.is_some()
                || self.is_toggle(action)
                || action.is_stick && (is_scaled || self.options.inverted.iter().any(is_inverted))
        })
    }

    fn is_toggle(&self, action: &Action) -> bool {
        action.is_held && self.options.toggles.contains(&action.id)
    }

    pub(crate) fn action(&self, id: &str) -> Option<(usize, &Action)> {
        self.game.actions.iter().enumerate().find(|(_, action)| action.id == id)
    }

    fn playing(&self, id: &str) -> Option<(usize, &Action)> {
        self.action(id).filter(|_| !self.is_menu_open())
    }
}
