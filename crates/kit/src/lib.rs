//! What a game links to give players their options. It has no engine, clock or drawing in it.
//!
//! An adapter declares the [`Game`], passes on input and time, and draws what the [`Kit`] says.
//!
//! ```
//! use seenby_kit::{Game, Kit, controls::{Action, Event, Input}};
//!
//! let game = Game { actions: vec![Action::button("jump").keys(["Space"])], ..Game::default() };
//! let mut kit = Kit::new(game, Default::default());
//! kit.input(Event::Press(Input::key("Space")));
//! assert!(kit.is_down("jump"));
//! kit.input(Event::Press(Input::key("Escape")));
//! assert!(kit.page().is_some() && !kit.is_down("jump"));
//! ```

pub mod captions;
pub mod colors;
pub mod controls;
pub mod cues;
mod files;
pub mod fitting;
mod flags;
mod game;
mod kit;
pub mod look;
mod makers;
pub mod menu;
pub mod options;
pub mod scene;
pub mod sound;
pub mod tour;
pub mod words;

pub use files::write_whole;
pub use flags::Flags;
pub use game::{Game, Lacks};
pub use kit::Kit;
pub use makers::PresetsWatch;
