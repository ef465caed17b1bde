//! The `seenby` command.

mod baseline;
mod child;
mod clip;
mod commands;
mod config;
mod eyes;
mod files;
mod gate;
mod inputs;
mod interrupt;
mod media;
mod outcome;
mod output;
mod packages;
mod palettes;
mod progress;
mod scenes;
mod sheet;
mod still;
mod viewer;
mod walk;

use std::{io, process::ExitCode};

use clap::Parser;

const LONGEST_COMPLAINT: usize = 4000;

/// Keeps one frame's memory for the next. The system allocator returns it and faults it in again.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Shows what color-blind and photosensitive players cannot see or bear in a game, and proposes the smallest fix.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  seenby demo
  seenby check screenshots --report report.html
  seenby check play.mp4
  seenby fix teams.gpl -o teams-fixed.gpl
  seenby simulate shot.png -o sheet.png --sheet

Exit status: 0 no error found, 1 an error found or floors not met, 2 a wrong call or unreadable input."
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// How a command ended, which is also the exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Passed = 0,
    Failed = 1,
    Unusable = 2,
}

fn main() -> ExitCode {
    let status = Cli::parse().command.run().unwrap_or_else(|error| {
        complain(&error);
        Status::Unusable
    });
    ExitCode::from(status as u8)
}

/// Says on standard error what could not be done.
fn complain(error: &anyhow::Error) {
    use io::Write;
    // A parser's message may quote a line of any length.
    let mut text = format!("{error:#}");
    if text.len() > LONGEST_COMPLAINT {
        text.replace_range(text.floor_char_boundary(LONGEST_COMPLAINT).., "…");
    }
    let _ = writeln!(io::stderr(), "seenby: {}", output::printable(&text));
}
