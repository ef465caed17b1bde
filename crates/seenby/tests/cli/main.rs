//! The binary, run as a user runs it.

mod check_frames;
mod clips;
mod filters;
mod gate;
mod limits;
#[cfg(target_os = "linux")]
mod mishaps;
mod packages;
mod palettes;
mod pictures;
#[cfg(unix)]
mod playtest;
mod sandbox;
mod shell;
mod simulate;
