//! Palettes, and the least change that makes their colors distinct.

mod nearest;

pub use nearest::nearest;
