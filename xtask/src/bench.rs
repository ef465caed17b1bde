//! Benchmarks. Each runs seenby and its peer in turn, so that both meet the same machine.

mod filters;
mod flashes;
mod folder;
mod frames;
mod kernel;
mod kit;
mod scene;

use std::{path::PathBuf, time::Instant};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Benchmark {
    /// The general filter, and the LUT lookup beside ffmpeg's lut3d
    Filters,
    /// The flash rules beside iris-pse-detection, and a whole check of a video
    Flashes,
    /// Checking a folder, beside Pillow decoding it
    Folder,
    /// New palettes, beside glasbey and qualpal
    Generate,
    /// The pixel kernel beside moxcms
    Kernel,
    /// The kit's work in one frame
    Kit,
    /// A crowded scene, and a package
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
    let wanted = |benchmark| args.only.is_none_or(|only| only == benchmark);
    if wanted(Benchmark::Filters) {
        filters::run(&game)?;
    }
    if wanted(Benchmark::Flashes) {
        flashes::run(&game)?;
    }
    if wanted(Benchmark::Folder) {
        folder::run(&game)?;
    }
    if wanted(Benchmark::Generate) {
        crate::programs::peer_script("generate.py", &[])?;
    }
    if wanted(Benchmark::Kernel) {
        kernel::run(&game)?;
    }
    if wanted(Benchmark::Kit) {
        kit::run()?;
    }
    if wanted(Benchmark::Scene) {
        scene::run(&game)?;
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
