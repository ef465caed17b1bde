//! What is in a picture: things, their grounds and their shapes.
//!
//! [`find_things`] cuts a [`Frame`] into [`Thing`]s with no knowledge of the game, and [`Look`]
//! says whether two of them are drawn alike. Nothing here knows of visions or judges anything.

mod cast;
mod find;
mod frame;
mod look;
mod mask;
mod rect;
mod thing;

pub use cast::{Cast, Group, Likeness, Resemblance};
pub use find::find_things;
pub use frame::Frame;
pub use look::{Look, Pattern};
pub use mask::Mask;
pub use rect::Rect;
pub use thing::{Fill, Probe, Thing, channel_gap, mean_color};
