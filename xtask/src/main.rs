//! What a contributor runs: `cargo xtask --help`.

mod bench;
mod programs;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Times seenby beside its peers
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
    }
}
