//! Benchmarks. Each runs seenby and its peer in turn, so that both meet the same machine.

mod commands;
mod filters;
mod flashes;
mod folder;
mod frames;
mod growth;
mod interfaces;
mod kernel;
mod kit;
mod png;
mod scene;
mod workbench;

use std::{path::PathBuf, time::Instant};

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Benchmark {
    /// Every command on a small input, as a whole process
    Commands,
    /// The general filter, and the LUT lookup beside ffmpeg's lut3d
    Filters,
    /// The flash rules beside iris-pse-detection, and a whole check of a video
    Flashes,
    /// Checking a folder, beside Pillow decoding it
    Folder,
    /// New palettes, beside glasbey and qualpal
    Generate,
    /// Usual inputs beside ten times as much, and beside noise
    Growth,
    /// The C library and the Godot add-on
    Interfaces,
    /// The pixel kernel beside moxcms
    Kernel,
    /// The kit's work in one frame
    Kit,
    /// `simulate` from PNG to PNG, beside ffmpeg, daltonlens and moxcms
    Png,
    /// A crowded scene
    Scene,
}

#[derive(clap::Args)]
pub struct Args {
    /// Which to run; all of them by default
    only: Option<Benchmark>,
    /// A screenshot to use as the game frame, tiled to 1920x1080
    #[arg(long)]
    frame: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let game = frames::game(args.frame.as_deref())?;
    for benchmark in
        Benchmark::value_variants().iter().filter(|one| args.only.is_none_or(|only| only == **one))
    {
        match benchmark {
            Benchmark::Commands => commands::run(&game),
            Benchmark::Filters => filters::run(&game),
            Benchmark::Flashes => flashes::run(&game),
            Benchmark::Folder => folder::run(&game),
            Benchmark::Generate => crate::programs::peer_script("generate.py", &[]),
            Benchmark::Growth => growth::run(&game),
            Benchmark::Interfaces => interfaces::run(),
            Benchmark::Kernel => kernel::run(&game),
            Benchmark::Kit => kit::run(),
            Benchmark::Png => png::run(&game, args.frame.as_deref()),
            Benchmark::Scene => scene::run(&game),
        }?;
    }
    Ok(())
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
