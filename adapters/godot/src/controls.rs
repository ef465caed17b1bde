//! The project's actions, and what the player does.

use godot::{
    classes::{DisplayServer, InputEvent, InputEventAction, InputEventJoypadMotion, InputEventKey},
    global::Key,
    prelude::*,
};
use seenby_kit::controls::{Device, Event};

use crate::{input_map, kit::SeenbyKit, names};

#[godot_api(secondary)]
impl SeenbyKit {
    /// Tours can name any of `all`, and the player can rebind those that are `offered`.
    #[func]
    fn declare_actions(&mut self, all: PackedStringArray, offered: PackedStringArray) {
        let all: Vec<String> = all.as_slice().iter().map(GString::to_string).collect();
        self.links = input_map::read(&all, |name| offered.contains(name));
        self.game.opens_menu_itself = true;
        self.game.actions = self.links.iter().map(|link| link.action.clone()).collect();
    }

    /// Returns whether there is such an action.
    #[func]
    fn describe_action(&mut self, name: String, is_held: bool, context: String) -> bool {
        let Some(at) = self.links.iter().position(|link| link.is_named(&name)) else {
            return false;
        };
        let action = &mut self.game.actions[at];
        action.is_held |= is_held;
        action.context = Some(context).filter(|text| !text.is_empty()).or(action.context.take());
        true
    }

    #[func]
    fn refuse_conflicts(&mut self, refuses: bool) {
        self.game.refuses_conflicts = refuses;
    }

    /// Returns anything that a maker's key has for the log.
    #[func]
    fn input(&mut self, event: Gd<InputEvent>, has_makers_keys: bool) -> GString {
        if let Ok(motion) = event.clone().try_cast::<InputEventJoypadMotion>() {
            names::axis(&motion).inspect(|&(axis, value)| self.kit.input(Event::Axis(axis, value)));
            return GString::new();
        }
        let Some(input) = names::input(&event) else { return GString::new() };
        if let Some(key) =
            event.clone().try_cast::<InputEventKey>().ok().filter(|key| key.is_pressed())
        {
            self.learn(&input.name, key.get_key_label());
        }
        let is_makers = has_makers_keys && input.device == Device::Keyboard && !event.is_echo();
        let news =
            (is_makers && event.is_pressed()).then(|| self.kit.press_makers_key(&input.name));
        self.kit.input(if event.is_pressed() {
            Event::Press(input)
        } else {
            Event::Release(input)
        });
        (&news.flatten().unwrap_or_default()).into()
    }

    #[func]
    fn let_go(&mut self) {
        self.kit.input(Event::LetGo);
    }

    /// Tells the kit what the player's keyboard prints on each key.
    #[func]
    fn read_layout(&mut self) {
        if !names::knows_layout() {
            return;
        }
        // X11 has two keys in some places, such as the comma's, so those are learned from presses.
        for ((key, _), name) in names::KEYS.iter().filter(|key| key.1.starts_with("Key")) {
            self.learn(name, DisplayServer::singleton().keyboard_get_label_from_physical(*key));
        }
    }

    #[func]
    fn write_input_map(&mut self) {
        self.links.iter_mut().for_each(|link| link.write(&self.kit));
    }

    /// The caller sends these, since the game may answer them by calling the kit.
    #[func]
    fn driven_events(&mut self) -> Array<Gd<InputEventAction>> {
        let mut events = Array::new();
        self.links.iter_mut().for_each(|link| link.drive(&self.kit, &mut events));
        events
    }

    #[func]
    fn release_actions(&mut self) {
        self.links.iter_mut().for_each(input_map::Link::release);
    }

    #[func]
    fn hint(&self, action: String) -> GString {
        let Some(link) = self.links.iter().find(|link| link.is_named(&action)) else {
            return GString::new();
        };
        match link.way_of(&action) {
            Some(way) => self.kit.hint_for_way(&link.action.id, way),
            None => self.kit.hint(&link.action.id),
        }
        .as_str()
        .into()
    }
}

impl SeenbyKit {
    fn learn(&mut self, key: &str, label: Key) {
        // Keys that print nothing have numbers past Unicode's.
        if let Some(letter) = char::from_u32(label.ord().cast_unsigned()) {
            self.kit.input(Event::Printed { key: key.into(), text: letter.into() });
        }
    }
}
