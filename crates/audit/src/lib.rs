//! The rules that seenby judges by. Each returns [`Finding`]s, and none prints.
//!
//! ```
//! use seenby_audit::{Level, Screenshot};
//! use seenby_color::{Layout, Sight};
//! use seenby_frame::Frame;
//!
//! // A yellow tile and a green one on black.
//! let pixels = (0..100 * 40).flat_map(|i| match (i % 100, i / 100) {
//!     (10..30, 10..30) => [255, 255, 0],
//!     (60..80, 10..30) => [0, 255, 0],
//!     _ => [0, 0, 0],
//! });
//! let frame = Frame::new(100, 40, Layout::Rgb, pixels.collect()).unwrap();
//!
//! let sights = Sight::every_kind();
//! let shot = Screenshot::judge("board.png".as_ref(), &frame, &sights, &[]);
//! let findings = Screenshot::findings([shot], &sights);
//! assert_eq!((findings[0].rule.id, findings[0].level), ("hue-only", Level::Error));
//! ```

mod baseline;
mod collapse;
mod finding;
mod fitting;
mod package;
mod pairing;
mod palette;
mod reel;
pub mod rules;
mod scene;
mod screenshot;
mod stills;
mod stretches;
mod verdict;
pub mod words;

pub use baseline::Accepted;
pub use finding::{Finding, InClip, Place, Suggestion};
pub use fitting::FrameColors;
pub use package::{Acceptance, Binding, Bindings, Measurement, Observations, Runner, TestResult};
pub use palette::{Standing, judge_palette};
pub use reel::{Chart, Reel};
pub use rules::Rule;
pub use scene::{Audience, Shot};
pub use screenshot::Screenshot;
pub use seenby_color::threshold::Level;
pub use stills::Stills;
pub use stretches::Stretches;
