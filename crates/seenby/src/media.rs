//! Pictures in and out.

mod decode;
mod encode;
mod png;
mod profile;

pub use decode::{decode, is_image, load, starts_as_image};
pub use encode::{encode, from_image, to_image};
