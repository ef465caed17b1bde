//! Every command on a small input, as a whole process.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::Instant,
};

use anyhow::Context;
use image::RgbImage;

use super::{frames, median, workbench::Workbench};
use crate::{pack, programs};

const ROUNDS: usize = 21;
const QUICK: [&str; 23] = [
    "demo",
    "check shot.png",
    "check shot.png --report report.html",
    "check teams.hex",
    "check teams.hex --format sarif",
    "check lantern",
    "check frames --fps 30",
    "check clip.gif",
    "check clip.mp4",
    "simulate shot.png -o seen.png",
    "simulate shot.png -o sheet.png --sheet",
    "simulate clip.mp4 -o seen.mp4",
    "presets teams.hex -o presets.json",
    "presets teams.hex --check presets.json",
    "export teams.hex --to rust",
    "export --to wgsl",
    "export --to cube --filter deutan",
    "export --to lut-unity --filter deutan -o lut.png",
    "playtest play.toml",
    "explain melts",
    "schema scene",
    "completions bash",
    "man pages",
];
const SEARCHES: [&str; 4] = [
    "fix teams.hex",
    "generate 8",
    "fit teams.hex --sees deutan -o fitted.cube",
    "fit shot.png --sees deutan -o fitted.cube",
];
/// A game that takes no time: it copies a finished shot into the folder after `--out`.
const PLAYTEST: &str = r#"command = ["sh", "-c", "cp lantern/shots/* run.json \"$6\"", "game"]
tours = ["a.tour"]
people.typical = {}"#;

pub fn run(game: &RgbImage) -> anyhow::Result<()> {
    let bench = Workbench::new()?;
    bench.save("shot.png", &frames::tiled(game, 640, 360))?;
    bench.write_palette("teams.hex", 8)?;
    pack::copy(&pack::tree("examples/lantern", "lantern")?, &bench.path(""))?;
    bench.write("play.toml", PLAYTEST)?;
    bench.write("a.tour", "shot cellar")?;
    bench.write("run.json", r#"{"ticks": 1, "hash": "1", "has_captions": false, "events": []}"#)?;
    std::fs::create_dir(bench.path("frames"))?;
    for clip in ["clip.mp4", "-loop -1 clip.gif", "frames/%d.png"] {
        let pan = "-vf crop=320:180:n:0,format=yuv420p -frames:v 10";
        programs::output(
            &mut bench.command(&format!("ffmpeg -v error -loop 1 -i shot.png {pan} {clip}")),
        )?;
    }
    for (lines, rounds) in [(&QUICK[..], ROUNDS), (&SEARCHES[..], 5)] {
        for line in lines {
            println!("{:8.1} ms  seenby {line}", bench.time(line, rounds)?);
        }
    }
    let waits = (0..ROUNDS).map(|_| until_the_viewer_listens(&bench));
    println!("{:8.1} ms  seenby view", median(waits.collect::<anyhow::Result<_>>()?));
    Ok(())
}

fn until_the_viewer_listens(bench: &Workbench) -> anyhow::Result<f64> {
    let start = Instant::now();
    let mut viewer = bench.command("seenby view --no-open").stdout(Stdio::piped()).spawn()?;
    let said = viewer.stdout.take().and_then(|output| BufReader::new(output).lines().next());
    let waited = start.elapsed();
    viewer.kill().and_then(|()| viewer.wait())?;
    said.context("the viewer did not start")??;
    Ok(waited.as_secs_f64() * 1e3)
}
