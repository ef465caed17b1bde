//! One file per command.

mod check;
mod demo;
mod explain;
mod export;
mod fix;
mod generate;
mod presets;
mod simulate;

use crate::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a built-in sample, and write its report into this folder
    Demo(demo::Args),
    /// Find what some players cannot tell apart
    Check(check::Args),
    /// Draw images as a vision sees them
    Simulate(simulate::Args),
    /// Make the least change to a palette that passes
    Fix(fix::Args),
    /// Make new colors that every vision can tell apart
    Generate(generate::Args),
    /// Write a palette for each kind of vision, for a game to load
    Presets(presets::Args),
    /// Write colors as constants
    Export(export::Args),
    /// Say what a rule checks, why, and how to fix it
    Explain(explain::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Demo(args) => demo::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Simulate(args) => simulate::run(&args),
            Self::Fix(args) => fix::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Presets(args) => presets::run(&args),
            Self::Export(args) => export::run(&args),
            Self::Explain(args) => explain::run(&args),
        }
    }
}
