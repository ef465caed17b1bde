//! Reads the project's `InputMap` as the kit's actions, and writes the player's bindings over it.

use godot::{
    classes::{
        self, InputEvent, InputEventAction, InputEventKey, InputEventWithModifiers, InputMap,
    },
    prelude::*,
};
use seenby_kit::{
    Kit,
    controls::{Action, Device, Input, WAYS, is_reserved},
};

use crate::names;

const ALL_DEVICES: i32 = -1;
/// An event on this device is never matched, but a game that lists its keys still finds it.
const NO_DEVICE: i32 = 1 << 20;
/// What four actions end in that make one stick: up, left, down and right.
const ENDINGS: [[&str; 4]; 4] = [
    ["forward", "left", "back", "right"],
    ["forward", "left", "backward", "right"],
    ["forwards", "left", "backwards", "right"],
    ["up", "left", "down", "right"],
];

/// One of the kit's actions, and the one or four of Godot's that it stands for.
pub struct Link {
    pub action: Action,
    parts: Vec<Part>,
    /// The bindings that the map has now, and whether they are switched off there.
    written: ([Vec<String>; 3], bool),
    presses: u32,
}

struct Part {
    name: StringName,
    /// The project's events, each with its name if the player can change it.
    own: Vec<(Option<Input>, Gd<InputEvent>)>,
    /// The strength that Godot was last told.
    told: f32,
}

/// Links for `names`, in their order. `is_offered` says which the player may rebind.
pub fn read(names: &[String], is_offered: impl Fn(&str) -> bool) -> Vec<Link> {
    let (mut links, mut taken): (Vec<Link>, Vec<String>) = Default::default();
    for name in names {
        if taken.contains(name) {
            continue;
        }
        let is_free = |part: &String| {
            names.contains(part) && !taken.contains(part) && is_offered(part) == is_offered(name)
        };
        let (id, members) = stick_of(name, is_free)
            .filter(|(id, _)| !names.contains(id) && links.iter().all(|link| link.action.id != *id))
            .unwrap_or((name.clone(), vec![name.clone()]));
        links.push(Link::new(id, &members, is_offered(name)));
        taken.extend(members);
    }
    links
}

fn stick_of(name: &str, is_free: impl Fn(&String) -> bool) -> Option<(String, Vec<String>)> {
    let stem = &name[..name.rfind('_').map_or(0, |at| at + 1)];
    let members = (ENDINGS.iter().map(|endings| endings.map(|ending| format!("{stem}{ending}"))))
        .find(|members| members.iter().all(&is_free))
        .filter(|members| members.iter().any(|member| member == name))?;
    Some((stem.strip_suffix('_').unwrap_or("move").into(), members.into()))
}

impl Link {
    fn new(id: String, members: &[String], is_offered: bool) -> Self {
        let mut parts: Vec<Part> = members.iter().map(|name| Part::new(name)).collect();
        let (is_stick, events) = (parts.len() == 4, || parts.iter().flat_map(|part| &part.own));
        let inputs = || events().filter_map(|own| own.0.as_ref());
        // An action on Esc is the game's own menu, and one with only chords has nothing to show.
        let is_menu_only = !is_offered
            || inputs().any(|input| is_reserved(input.device, &input.name))
            || inputs().next().is_none() && events().next().is_some();
        let on_pad = events().find(|own| own.0.as_ref().is_some_and(|i| i.device == Device::Pad));
        let pad_number = on_pad.and_then(|own| u32::try_from(own.1.get_device()).ok());
        let inputs = match is_stick {
            true => stick_inputs(&mut parts),
            false => Device::ALL.map(|device| parts[0].names_on(device).cloned().collect()),
        };
        let name = (id == "ui").then(|| "Move".into());
        let written = (inputs.clone(), false);
        let action =
            Action { id, name, is_stick, is_menu_only, pad_number, inputs, ..Action::default() };
        Self { action, parts, written, presses: 0 }
    }

    /// Whether this is what the project calls the action, or one of its directions.
    pub fn is_named(&self, name: &str) -> bool {
        self.action.id == name || self.way_of(name).is_some()
    }

    pub fn way_of(&self, name: &str) -> Option<usize> {
        self.parts.iter().position(|part| part.name == name)
    }

    /// Leaves the map alone unless the player changed this action.
    pub fn write(&mut self, kit: &Kit) {
        let Some(bindings) = kit.bindings(&self.action.id) else { return };
        let is_off = kit.is_driven(&self.action.id) && kit.run().is_none();
        if self.action.is_menu_only || (bindings, is_off) == (&self.written.0, self.written.1) {
            return;
        }
        self.written = (bindings.clone(), is_off);
        let (mut map, count) = (InputMap::singleton(), self.parts.len());
        let pad = self.action.pad_number.map_or(ALL_DEVICES, u32::cast_signed);
        for (way, part) in self.parts.iter_mut().enumerate() {
            let [keys, pads, clicks] = bindings;
            let side = if count == 4 { WAYS[way] } else { "" };
            let inputs = (keys.iter().skip(way).step_by(count).map(|name| Input::key(name)))
                .chain(pads.iter().map(|name| Input::pad(&format!("{name}{side}"))))
                .chain(clicks.iter().map(|name| Input::mouse(name)));
            let bound = inputs.filter_map(|input| {
                let own = part.own.iter().find(|own| own.0.as_ref() == Some(&input));
                if let Some((_, event)) = own.filter(|_| !is_off) {
                    return Some(event.clone());
                }
                let mut event = names::event(&input)?;
                let device = if input.device == Device::Pad { pad } else { ALL_DEVICES };
                event.set_device(if is_off { NO_DEVICE } else { device });
                Some(event)
            });
            let kept = part.own.iter().filter(|own| own.0.is_none()).map(|own| own.1.clone());
            classes::Input::singleton().action_release(&part.name);
            map.action_erase_events(&part.name);
            bound.chain(kept).for_each(|event| map.action_add_event(&part.name, &event));
            part.told = 0.0;
        }
    }

    /// What Godot has to be told of an action whose value the kit works out.
    pub fn drive(&mut self, kit: &Kit, events: &mut Array<Gd<InputEventAction>>) {
        let id = &self.action.id;
        let is_pressed_anew = std::mem::replace(&mut self.presses, kit.presses(id)) != self.presses;
        if !self.written.1 && kit.run().is_none() {
            return;
        }
        let [x, y] = kit.stick(id);
        let strengths =
            if self.action.is_stick { [y, -x, -y, x] } else { [kit.is_down(id).into(); 4] };
        for (part, strength) in self.parts.iter_mut().zip(strengths) {
            if is_pressed_anew && !self.action.is_stick {
                events.extend(part.tell(0.0));
            }
            events.extend(part.tell(strength.clamp(0.0, 1.0)));
        }
    }

    /// Forgets what is held, such as the press that closed the menu.
    pub fn release(&mut self) {
        for part in &mut self.parts {
            classes::Input::singleton().action_release(&part.name);
            part.told = 0.0;
        }
    }
}

/// A stick's keys in fours, and each pad stick that all four directions have.
fn stick_inputs(parts: &mut [Part]) -> [Vec<String>; 3] {
    let has = |stick: &&str| {
        parts.iter().zip(WAYS).all(|(part, way)| {
            part.names_on(Device::Pad).any(|name| name.strip_prefix(*stick) == Some(way))
        })
    };
    let sticks: Vec<&str> = ["LeftStick", "RightStick"].into_iter().filter(has).collect();
    for (part, way) in parts.iter_mut().zip(WAYS) {
        for (input, _) in &mut part.own {
            input.take_if(|input| {
                let is_of_stick = input.name.strip_suffix(way).is_some_and(|s| sticks.contains(&s));
                input.device != Device::Keyboard && !is_of_stick
            });
        }
    }
    let most = parts.iter().map(|part| part.names_on(Device::Keyboard).count()).max().unwrap_or(0);
    let key = |at: usize| parts[at % 4].names_on(Device::Keyboard).nth(at / 4).cloned();
    let keys = (0..4 * most).map(|at| key(at).unwrap_or_default()).collect();
    [keys, sticks.into_iter().map(String::from).collect(), Vec::new()]
}

impl Part {
    fn new(name: &str) -> Self {
        let named = |event: Gd<InputEvent>| {
            let input = names::input(&event);
            // Shift itself may be stored as a press with Shift held.
            let key = event.clone().try_cast::<InputEventKey>();
            let is_modifier = key.is_ok_and(|key| names::is_modifier(names::place(&key)));
            let chord = event.clone().try_cast::<InputEventWithModifiers>();
            let is_chord = chord.is_ok_and(|chord| chord.get_modifiers_mask().ord() != 0);
            (input.filter(|_| !is_chord || is_modifier), event)
        };
        let own = InputMap::singleton().action_get_events(name).iter_shared().map(named).collect();
        Self { name: name.into(), own, told: 0.0 }
    }

    fn names_on(&self, device: Device) -> impl Iterator<Item = &String> {
        let inputs = self.own.iter().filter_map(|own| own.0.as_ref());
        inputs.filter(move |input| input.device == device).map(|input| &input.name)
    }

    fn tell(&mut self, strength: f32) -> Option<Gd<InputEventAction>> {
        (std::mem::replace(&mut self.told, strength) != strength).then(|| {
            let mut event = InputEventAction::new_gd();
            event.set_action(&self.name);
            event.set_pressed(strength > 0.0);
            event.set_strength(strength);
            event
        })
    }
}
