//! What is in a picture: things, their grounds and their shapes.
//!
//! [`Cast::of`] cuts a [`Frame`] into [`Thing`]s with no knowledge of the game, and [`Look`]
//! says whether two of them are drawn alike. Where a scene gives boxes, [`Figure`] measures a
//! subject and [`read_text`] a text. In a clip, [`FlashMeter`] and [`StripeMeter`] find what can
//! bring on a seizure. Nothing here knows of visions or judges anything.
//!
//! ```
//! use seenby_color::Layout;
//! use seenby_frame::{Cast, Frame};
//!
//! // A yellow tile on black.
//! let is_tile = |at: usize| (20..40).contains(&(at % 60)) && (20..40).contains(&(at / 60));
//! let pixels = (0..60 * 60).flat_map(|at| if is_tile(at) { [255, 255, 0] } else { [0; 3] });
//! let frame = Frame::new(60, 60, Layout::Rgb, pixels.collect()).unwrap();
//! let cast = Cast::of(&frame, &[]);
//! assert_eq!(cast.things()[0].bounds(), [20, 20, 20, 20].into());
//! ```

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
pub use flash::{FlashKind, FlashMeter, Flashing, Map, Pace, Standard};
pub use frame::Frame;
pub use lettering::{Reading, read_text};
pub use look::{Look, Pattern};
pub use mask::Mask;
pub use picker::Picker;
pub use rect::Rect;
pub use stripes::{Movement, StripeMeter, Stripes};
pub use thing::{Fill, Probe, Thing, channel_gap, mean_color};
