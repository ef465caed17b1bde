//! What a contributor runs: `cargo xtask --help`.

mod bench;
mod pack;
mod programs;
mod sample;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Times seenby beside its peers
    Bench(bench::Args),
    /// Builds the command, the Godot add-on or the C library, for users to install
    Pack(pack::Args),
    /// Builds and runs a sample game
    Sample(sample::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Pack(args) => pack::run(&args),
        Task::Sample(args) => sample::run(&args),
    }
}
