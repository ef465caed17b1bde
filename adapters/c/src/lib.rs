//! The kit behind a C interface. `include/seenby.h` is generated from this crate.

#![expect(unsafe_code, reason = "C calls by unmangled names, and passes raw pointers")]
#![expect(dead_code, reason = "the constants are there for the header")]

mod status;

mod given;
mod owned;

mod game;
mod kit;

mod controls;
mod fitting;
mod look;
mod menu;
mod pixels;
mod script;
mod sound;
