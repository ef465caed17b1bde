//! Color as different eyes see it: spaces, differences, visions, thresholds and a pixel kernel.
//!
//! ```
//! use seenby_color::{Srgb8, Vision};
//!
//! let yellow: Srgb8 = "#ffff00".parse()?;
//! let green: Srgb8 = "#00ff00".parse()?;
//! let eyes = Vision::PROTANOPIA.simulation();
//!
//! let typical = yellow.lab().ciede2000(green.lab());
//! let seen = eyes.see(yellow.linear()).lab().ciede2000(eyes.see(green.linear()).lab());
//! assert!(typical > 23.0 && seen < 5.0);
//! # Ok::<(), seenby_color::ParseError>(())
//! ```
//!
//! The white point is D65 throughout. HDR and file input are not this crate's job.

mod filter;
mod kernel;
mod lab;
mod lut;
mod matrix;
mod metric;
mod model;
mod name;
mod oklab;
mod p3;
mod preset;
mod rgba;
pub mod shader;
mod sight;
mod simulation;
mod srgb;
pub mod threshold;
mod vision;

pub use filter::{Filter, GeneralFilter};
pub use kernel::{Kernel, Layout, Photometer};
pub use lab::Lab;
pub use lut::{Lut, LutError, LutLayout, LutPicture};
pub use matrix::Matrix;
pub use metric::Metric;
pub use model::Model;
pub use oklab::Oklab;
pub use p3::DisplayP3;
pub use preset::{Gamut, Preset, Presets};
pub use rgba::Rgba8;
pub use sight::Sight;
pub use simulation::Simulation;
pub use srgb::{Linear, Srgb, Srgb8};
pub use vision::{Kind, Vision};

/// Text that does not name a color, vision, model or metric.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    fn new(found: &str, expected: &'static str) -> Self {
        Self { found: found.to_owned(), expected }
    }
}

/// Stores a type as the text that its `Display` and `FromStr` agree on.
macro_rules! serde_as_text {
    ($type:ty, $schema:tt) => {
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use serde_as_text;
