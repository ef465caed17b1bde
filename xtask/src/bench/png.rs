//! Deuteranopia from a PNG to a PNG, with each program's default compression.

use std::{fs, path::Path};

use image::RgbImage;
use moxcms::{ColorProfile, Layout, TransformOptions};

use super::{
    frames, kernel, median, milliseconds,
    workbench::{Workbench, time_command},
};
use crate::programs;

const ROUNDS: usize = 11;
const PROGRAMS: [(&str, &str); 3] = [
    ("seenby", "seenby simulate in.png -o out.png"),
    ("ffmpeg lut3d", "ffmpeg -v error -y -i in.png -vf lut3d=table.cube out.png"),
    (
        "ffmpeg, level 1",
        "ffmpeg -v error -y -i in.png -vf lut3d=table.cube -compression_level 1 out.png",
    ),
];

pub fn run(game: &RgbImage, screenshot: Option<&Path>) -> anyhow::Result<()> {
    let bench = Workbench::new()?;
    programs::output(
        &mut bench.command("seenby export --to cube --sees deutan --size 33 -o table.cube"),
    )?;
    // Tiling a screenshot would hand the compressors repeats that no game has.
    let own = screenshot.map(image::open).transpose()?.map(|shot| shot.into_rgb8());
    for (name, frame) in [("game", own.as_ref().unwrap_or(game)), ("puzzle", &frames::puzzle())] {
        bench.save("in.png", frame)?;
        let report = |program: &str, took: f64| {
            let size = fs::metadata(bench.path("out.png"))?.len() / 1000;
            println!("{name:<8}{program:<20}{took:8.1} ms{size:7} kB");
            anyhow::Ok(())
        };
        for (program, line) in PROGRAMS {
            report(program, time_command(bench.command(line), ROUNDS)?)?;
        }
        let mut script = bench.command("python3");
        script.arg(programs::root().join("xtask/peers/simulate.py"));
        report("daltonlens", programs::output(&mut script)?.parse()?)?;
        let mut outcome = Ok(());
        let times = (0..ROUNDS).map(|_| milliseconds(|| outcome = by_moxcms(&bench)));
        let took = median(times.collect());
        outcome.and_then(|()| report("moxcms and image", took))?;
    }
    Ok(())
}

/// In this process, so it pays nothing to start.
fn by_moxcms(bench: &Workbench) -> anyhow::Result<()> {
    let source = image::open(bench.path("in.png"))?.into_rgb8();
    let mut seen = RgbImage::new(source.width(), source.height());
    let options = TransformOptions { prefer_fixed_point: true, ..Default::default() };
    kernel::deuteranope_profile()?
        .create_transform_8bit(Layout::Rgb, &ColorProfile::new_srgb(), Layout::Rgb, options)?
        .transform(&source, &mut seen)?;
    Ok(seen.save(bench.path("out.png"))?)
}
