//! The rows of the two pages on controls.

use super::{
    PageId, Row, RowKind,
    item::{Deed, Item},
};
use crate::{
    Kit,
    controls::{Bindings, Hand, Slot},
    options::Options,
    words::*,
};

impl Kit {
    pub(super) fn control_items(&self) -> Vec<Item> {
        let (actions, device) = (&self.game.actions, self.hands.last_device);
        let defaults = Bindings::new(actions, &Options::default());
        let row = |slot: Slot| {
            let is_waiting = self.menu.waiting.is_some_and(|waiting| waiting.0 == slot);
            let value = if is_waiting {
                self.game.words.say(WAITING)
            } else {
                self.slot_label(slot, device)
            };
            let row =
                Row { label: self.slot_title(slot), value, kind: RowKind::Button, swatch: None };
            Item {
                row,
                deed: Deed::Wait(slot),
                is_changed: self.bindings.first(slot, device) != defaults.first(slot, device),
            }
        };
        let reset = self.edit(RESET_CONTROLS, |o| {
            (o.keys, o.pad, o.mouse, o.toggles, o.inverted, o.sensitivity) = Default::default();
        });
        let feel = (!self.feel_items().is_empty()).then(|| self.link(PageId::Feel));
        let hands = [
            self.button(LEFT_HAND, Deed::LayOut(Hand::Left)),
            self.button(RIGHT_HAND, Deed::LayOut(Hand::Right)),
        ];
        Slot::all(actions).map(row).chain(feel).chain(hands).chain([reset]).collect()
    }

    pub(super) fn feel_items(&self) -> Vec<Item> {
        fn list(names: &mut Vec<String>, name: &str, is_in: bool) {
            names.retain(|other| other != name);
            names.extend(is_in.then(|| name.into()));
        }
        let mut items = Vec::new();
        for action in self.game.actions.iter().filter(|action| !action.is_menu_only) {
            let (id, title) = (&action.id, self.game.words.say(&action.title()));
            let label = |text| self.game.words.fill(text, [&title, ""]);
            if action.is_stick {
                for (text, axis) in [(INVERT_X, format!("{id}.x")), (INVERT_Y, format!("{id}.y"))] {
                    items.push(self.switch(
                        &label(text),
                        |o| o.inverted.contains(&axis),
                        |o, on| list(&mut o.inverted, &axis, on),
                    ));
                }
                let levels = self.as_percents(&[50, 75, 100, 125, 150, 200]);
                items.push(self.choice(
                    &label(SENSITIVITY),
                    &levels,
                    |o| o.sensitivity.get(id).copied().unwrap_or(100),
                    |o, level| _ = o.sensitivity.insert(id.clone(), level),
                ));
            } else if action.is_held {
                let ways = [(false, HOLD.into()), (true, TOGGLE.into())];
                items.push(self.choice(
                    &action.title(),
                    &ways,
                    |o| o.toggles.contains(id),
                    |o, on| list(&mut o.toggles, id, on),
                ));
            }
        }
        items
    }
}

/// The kinds of row.
impl Kit {}
