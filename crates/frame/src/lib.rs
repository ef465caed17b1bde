//! What is in a picture: things, their grounds and their shapes.
//!
//! [`find_things`] cuts a [`Frame`] into [`Thing`]s with no knowledge of the game, and [`Look`]
//! says whether two of them are drawn alike. Where a scene gives boxes, [`Figure`] measures a
//! subject and [`read_text`] a text. In a clip, [`FlashMeter`] and [`StripeMeter`] find what can
//! bring on a seizure. Nothing here knows of visions or judges anything.

mod cast;
mod figure;
mod find;
mod flash;
mod frame;
mod lettering;
mod look;
mod mask;
mod picker;
mod rect;
mod stripes;
mod thing;

pub use cast::{Cast, Group, Likeness, Resemblance};
pub use figure::{Edge, Figure, Silhouette, Stencil, Tone};
pub use find::find_things;
pub use flash::{FlashKind, FlashMeter, Flashing, Map, Pace, Standard};
pub use frame::Frame;
pub use lettering::{Reading, read_text};
pub use look::{Look, Pattern};
pub use mask::Mask;
pub use picker::Picker;
pub use rect::Rect;
pub use stripes::{Movement, StripeMeter, Stripes};
pub use thing::{Fill, Probe, Thing, channel_gap, mean_color};
