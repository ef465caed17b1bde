//! What presses, commands and time do to the menu.

use super::{Command, item::Deed};
use crate::{
    Kit,
    controls::{Device, Input, Rebound, Slot, Touch, is_reserved},
    words,
};

/// Seconds that a row waits for a press, and that a display is on trial.
const PATIENCE: f64 = 10.0;
const TRIAL: f64 = 15.0;

/// The menu's own keys, which no rebinding can take from it.
fn command_of(Touch { input, direction, .. }: &Touch) -> Option<Command> {
    Some(match (input.device, input.name.as_str(), direction) {
        (Device::Pad, _, Some(direction)) => {
            [Command::Up, Command::Less, Command::Down, Command::More][*direction]
        }
        (Device::Keyboard, "ArrowUp" | "KeyW", _) | (Device::Pad, "DPadUp", _) => Command::Up,
        (Device::Keyboard, "ArrowDown" | "KeyS" | "Tab", _) | (Device::Pad, "DPadDown", _) => {
            Command::Down
        }
        (Device::Keyboard, "ArrowLeft" | "KeyA", _) | (Device::Pad, "DPadLeft", _) => Command::Less,
        (Device::Keyboard, "ArrowRight" | "KeyD", _) | (Device::Pad, "DPadRight", _) => {
            Command::More
        }
        (Device::Keyboard, "Enter" | "NumpadEnter" | "Space", _) | (Device::Pad, "South", _) => {
            Command::Choose
        }
        (Device::Keyboard, "Escape" | "Backspace", _)
        | (Device::Pad, "East" | "Start", _)
        | (Device::Mouse, "Right" | "Back", _) => Command::Back,
        _ => return None,
    })
}

impl Kit {
    /// Works the menu, as a pointer or a screen reader does. Keys and pads go through [`input`](Self::input).
    pub fn command(&mut self, command: Command) {
        let Some(&(page, focus)) = self.menu.open.last() else { return };
        if self.is_waiting() && command != Command::Back || command == Command::Focus(focus) {
            return;
        }
        self.menu.notice = None;
        self.touch();
        let mut items = self.items(page);
        let (count, focus) = (items.len(), focus.min(items.len() - 1));
        let way = match command {
            Command::Up => return self.focus((focus + count - 1) % count),
            Command::Down => return self.focus((focus + 1) % count),
            Command::Focus(row) => return self.focus(row.min(count - 1)),
            Command::Back if self.menu.stop_waiting() => return,
            Command::Back => return self.leave_page(),
            Command::Less => 0,
            Command::More => 1,
            Command::Choose => 2,
        };
        match items.swap_remove(focus).deed {
            Deed::Set(options) => {
                self.makers.preset.take_if(|_| options[way].preset != self.options.preset);
                self.change(|ours| ours.clone_from(&options[way]));
            }
            Deed::Try(displays) => {
                let is_saved = displays[way] == (self.options.resolution, self.options.fullscreen);
                self.menu.trial = (!is_saved).then_some((displays[way], TRIAL));
            }
            _ if command != Command::Choose => {}
            Deed::Open(page) => self.menu.open.push((page, 0)),
            Deed::Back => self.leave_page(),
            Deed::Keep => {
                let display = self.display();
                self.menu.trial = None;
                self.change(|options| (options.resolution, options.fullscreen) = display);
            }
            Deed::Wait(slot) => self.menu.waiting = Some((slot, PATIENCE)),
            Deed::LayOut(hand) => {
                self.bindings.lay_out(&self.game.actions, hand);
                self.save_bindings();
            }
        }
    }

    pub(crate) fn press_in_menu(&mut self, touch: &Touch) {
        match self.menu.waiting {
            Some(_) if touch.is_repeat || touch.is_doubtful => {}
            Some(_) if is_reserved(touch.input.device, &touch.input.name) => {
                self.command(Command::Back);
            }
            Some((slot, _)) => {
                slot.takes(&self.game.actions, touch).inspect(|input| self.rebind(slot, input));
            }
            None => {
                let repeats = |command: &Command| {
                    !touch.is_repeat || !matches!(command, Command::Choose | Command::Back)
                };
                command_of(touch)
                    .filter(repeats)
                    .into_iter()
                    .for_each(|command| self.command(command));
            }
        }
    }

    pub(crate) fn advance_menu(&mut self, seconds: f64) {
        let before = (self.is_waiting(), self.menu.trial.map(|trial| trial.1.ceil()));
        let runs_out = |left: &mut f64| {
            *left -= seconds;
            *left <= 0.0
        };
        self.menu.waiting.take_if(|waiting| runs_out(&mut waiting.1));
        self.menu.trial.take_if(|trial| runs_out(&mut trial.1));
        if before != (self.is_waiting(), self.menu.trial.map(|trial| trial.1.ceil())) {
            self.touch();
        }
    }

    fn rebind(&mut self, slot: Slot, input: &Input) {
        let rebound =
            self.bindings.rebind(&self.game.actions, slot, input, self.game.refuses_conflicts);
        let fill =
            |text, first: String, second: String| self.game.words.fill(text, [&first, &second]);
        let of_swap = |other: &Slot| match self.bindings.first(*other, input.device) {
            "" => fill(words::LOST, self.slot_title(*other), String::new()),
            name => fill(words::SWAPPED, self.slot_title(*other), self.label(input.device, name)),
        };
        self.menu.notice = match &rebound {
            Rebound::Refused(holder) => Some(fill(
                words::TAKEN,
                self.label(input.device, &input.name),
                self.slot_title(*holder),
            )),
            Rebound::Done(others) => others.first().map(of_swap),
        };
        self.menu.waiting = None;
        self.save_bindings();
    }

    fn save_bindings(&mut self) {
        let mut options = self.options.clone();
        self.bindings.store(&self.game.actions, &mut options);
        self.change(|ours| *ours = options);
    }

    fn focus(&mut self, row: usize) {
        self.menu.open.last_mut().into_iter().for_each(|open| open.1 = row);
    }

    fn leave_page(&mut self) {
        self.menu.open.pop();
        self.menu.trial = None;
        self.hands.spend();
    }
}
