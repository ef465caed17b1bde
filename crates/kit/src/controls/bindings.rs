//! The game's bindings with the player's over them, and the rules for changing one.

use super::{Action, Device, Input, Touch, is_reserved, is_stick, overlap, way_of_stick};
use crate::options::Options;

/// For each action, its names on each device. An empty name holds the place of one that is unbound.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bindings(pub Vec<[Vec<String>; 3]>);

/// One row of the controls page: a button action, or one direction of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub action: usize,
    /// Up, left, down or right, as 0 to 3. A button has only 0.
    pub direction: usize,
}

pub(crate) enum Rebound {
    /// The rows that had it, and now have the old one or none.
    Done(Vec<Slot>),
    Refused(Slot),
}

impl Slot {
    pub fn all(actions: &[Action]) -> impl Iterator<Item = Self> + '_ {
        let played = actions.iter().enumerate().filter(|(_, action)| !action.is_menu_only);
        played.flat_map(|(action, declared)| {
            (0..if declared.is_stick { 4 } else { 1 })
                .map(move |direction| Self { action, direction })
        })
    }

    /// What a touch would bind here. A button takes one way of a stick only if the game gave it one.
    pub fn takes(self, actions: &[Action], touch: &Touch) -> Option<Input> {
        let (action, Input { device, name }) = (&actions[self.action], &touch.input);
        let is_a_stick = *device == Device::Pad && is_stick(name);
        let own = &action.inputs[Device::Pad as usize];
        if is_a_stick && own.iter().any(|name| way_of_stick(name).is_some()) {
            return Some(touch.as_button());
        }
        (!name.is_empty()
            && !is_reserved(*device, name)
            && (*device == Device::Keyboard || action.is_stick == is_a_stick))
            .then(|| touch.input.clone())
    }

    /// Whether the two may have one input: they are never used together, or the game itself gives
    /// them the same.
    fn may_share(self, other: Self, actions: &[Action], device: Device) -> bool {
        let (ours, theirs) = (&actions[self.action], &actions[other.action]);
        let own = |slot: Self| {
            let list = &actions[slot.action].inputs[device as usize];
            list.get(slot.index(device)).map_or("", String::as_str)
        };
        ours.context.as_ref().zip(theirs.context.as_ref()).is_some_and(|(a, b)| a != b)
            || device == Device::Pad
                && ours.pad_number.zip(theirs.pad_number).is_some_and(|(a, b)| a != b)
            || overlap(own(self), own(other))
    }

    /// Where its first binding is in its action's list. A pad's stick serves all four directions.
    fn index(self, device: Device) -> usize {
        if device == Device::Keyboard { self.direction } else { 0 }
    }
}

impl Bindings {
    pub fn new(actions: &[Action], options: &Options) -> Self {
        let own = |action: usize, device: Device| {
            [&options.keys, &options.pad, &options.mouse][device as usize]
                .get(&actions[action].id)
                .filter(|_| !actions[action].is_menu_only)
        };
        let lists = |action: usize| {
            Device::ALL.map(|device| {
                let names =
                    own(action, device).unwrap_or(&actions[action].inputs[device as usize]).iter();
                names
                    .map(|name| {
                        if is_reserved(device, name) && !actions[action].is_menu_only {
                            String::new()
                        } else {
                            name.clone()
                        }
                    })
                    .collect()
            })
        };
        let mut bindings = Self((0..actions.len()).map(lists).collect());
        // An update of the game can add a default that the player has already taken. Theirs stays.
        for device in Device::ALL {
            let slots: Vec<Slot> = Slot::all(actions).collect();
            let (theirs, games): (Vec<Slot>, Vec<Slot>) =
                slots.iter().rev().partition(|slot| own(slot.action, device).is_some());
            for slot in games.into_iter().chain(theirs) {
                if bindings
                    .holders(actions, slot, device, bindings.first(slot, device))
                    .next()
                    .is_some()
                {
                    bindings.set(slot, device, "");
                }
            }
        }
        bindings
    }

    pub fn first(&self, slot: Slot, device: Device) -> &str {
        self.0[slot.action][device as usize].get(slot.index(device)).map_or("", String::as_str)
    }

    pub fn set(&mut self, slot: Slot, device: Device, name: &str) {
        let list = &mut self.0[slot.action][device as usize];
        list.resize(list.len().max(slot.index(device) + 1), String::new());
        list[slot.index(device)] = name.into();
    }

    /// The other rows whose first binding is `name`, and that can be in use along with `slot`.
    fn holders<'a>(
        &'a self,
        actions: &'a [Action],
        slot: Slot,
        device: Device,
        name: &'a str,
    ) -> impl Iterator<Item = Slot> + 'a {
        Slot::all(actions).filter(move |other| {
            let is_another = other.index(device) == other.direction
                && (other.action, other.direction) != (slot.action, slot.index(device));
            is_another
                && overlap(self.first(*other, device), name)
                && !slot.may_share(*other, actions, device)
        })
    }

    pub fn rebind(
        &mut self,
        actions: &[Action],
        slot: Slot,
        Input { device, name }: &Input,
        refuses_conflicts: bool,
    ) -> Rebound {
        let (old, holders): (String, Vec<Slot>) = (
            self.first(slot, *device).into(),
            self.holders(actions, slot, *device, name).collect(),
        );
        // A whole stick and one way of a stick cannot be swapped.
        let cannot_swap = |holder: &&Slot| {
            *device == Device::Pad
                && actions[holder.action].is_stick != actions[slot.action].is_stick
        };
        if let Some(holder) = holders.iter().find(|holder| refuses_conflicts || cannot_swap(holder))
        {
            return Rebound::Refused(*holder);
        }
        let firsts =
            if actions[slot.action].is_stick && *device == Device::Keyboard { 4 } else { 1 };
        for later in self.0[slot.action][*device as usize]
            .iter_mut()
            .skip(firsts)
            .filter(|later| *later == name)
        {
            later.clone_from(&old);
        }
        self.set(slot, *device, name);
        holders.iter().for_each(|holder| self.set(*holder, *device, ""));
        for &holder in &holders {
            if self.holders(actions, holder, *device, &old).next().is_none() {
                self.set(holder, *device, &old);
            }
        }
        Rebound::Done(holders)
    }

    /// Keeps what differs from the game's own. Lists for actions that this game lacks stay.
    pub fn store(&self, actions: &[Action], options: &mut Options) {
        fn trimmed(names: &[String]) -> &[String] {
            &names[..names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)]
        }
        for (action, lists) in actions.iter().zip(&self.0) {
            for ((stored, ours), games) in [&mut options.keys, &mut options.pad, &mut options.mouse]
                .into_iter()
                .zip(lists)
                .zip(&action.inputs)
            {
                stored.remove(&action.id);
                stored.extend(
                    (trimmed(ours) != trimmed(games))
                        .then(|| (action.id.clone(), trimmed(ours).into())),
                );
            }
        }
    }
}
