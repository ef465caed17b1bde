//! The kit as a Godot class, for the add-on's scripts to draw. Games call the `Seenby` autoload.

#![expect(unsafe_code, reason = "gdext marks the entry point unsafe")]

mod controls;
mod input_map;
mod kit;
mod look;
mod names;
mod script;
mod sound;
mod values;

use godot::prelude::*;

struct Extension;

#[gdextension]
unsafe impl ExtensionLibrary for Extension {}
