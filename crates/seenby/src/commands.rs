//! One file per command.

mod check;
mod completions;
mod demo;
mod explain;
mod export;
mod fit;
mod fix;
mod generate;
mod man;
mod playtest;
mod presets;
mod schema;
mod simulate;
mod view;

use crate::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a built-in sample, and write its report into this folder
    Demo(demo::Args),
    /// Find what some players cannot tell apart, and dangerous flashes
    Check(check::Args),
    /// Draw images and video as a vision sees them
    Simulate(simulate::Args),
    /// Make the least change to a palette that passes
    Fix(fix::Args),
    /// Make new colors that every vision can tell apart
    Generate(generate::Args),
    /// Write a palette for each kind of vision, for a game to load
    Presets(presets::Args),
    /// Make a filter that separates one game's colors and leaves the rest alone
    Fit(fit::Args),
    /// Write shaders, LUTs, or colors as constants
    Export(export::Args),
    /// Play a game as each person, and check what they get
    Playtest(playtest::Args),
    /// Watch any window, screen, camera or file through other eyes, in your browser
    View(view::Args),
    /// Say what a rule checks, why, and how to fix it
    Explain(explain::Args),
    /// Print the JSON Schema of a file that you write
    Schema(schema::Args),
    /// Print a script that completes commands in your shell
    Completions(completions::Args),
    /// Write the man pages into a folder
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Demo(args) => demo::run(&args),
            Self::Check(args) => check::run(args),
            Self::Simulate(args) => simulate::run(&args),
            Self::Fix(args) => fix::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Presets(args) => presets::run(&args),
            Self::Fit(args) => fit::run(&args),
            Self::Export(args) => export::run(&args),
            Self::Playtest(args) => playtest::run(&args),
            Self::View(args) => view::run(&args),
            Self::Schema(args) => schema::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man(args) => man::run(&args),
            Self::Explain(args) => explain::run(&args),
        }
    }
}
