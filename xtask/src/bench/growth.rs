//! Usual inputs beside much larger ones, and a game's frame beside the worst that a frame can be.

use std::fs;

use image::{RgbImage, imageops};

use super::{frames, workbench::Workbench};

pub fn run(game: &RgbImage) -> anyhow::Result<()> {
    let bench = Workbench::new()?;
    bench.save("1080p.png", game)?;
    bench.save("8k.png", &frames::tiled(game, 4 * frames::WIDTH, 4 * frames::HEIGHT))?;
    bench.save("noise.png", &frames::noise())?;
    for square in [1, 2, 4, 8] {
        bench.save(&format!("checks-{square}.png"), &frames::checkerboard(square))?;
    }
    let mut random = fastrand::Rng::with_seed(5);
    for count in [500, 5000] {
        bench.write_palette(&format!("{}.hex", count / 2), count / 2)?;
        fs::create_dir(bench.path(&count.to_string()))?;
        for index in 0..count {
            let (x, y) = (random.u32(..frames::WIDTH - 320), random.u32(..frames::HEIGHT - 180));
            let shot = imageops::crop_imm(game, x, y, 320, 180).to_image();
            shot.save(bench.path(&format!("{count}/{index}.png")))?;
        }
    }
    let comparisons: [(&str, &[&str]); 7] = [
        ("check _.png", &["1080p", "8k", "noise", "checks-1", "checks-2", "checks-4", "checks-8"]),
        ("check _.png --report report.html", &["1080p", "8k"]),
        ("simulate _.png -o seen.png", &["1080p", "8k", "noise"]),
        ("check _", &["500", "5000"]),
        ("check _ --report report.html", &["500", "5000"]),
        ("simulate _ -o seen", &["500", "5000"]),
        ("check _.hex", &["250", "2500"]),
    ];
    for (pattern, inputs) in comparisons {
        let mut usual = None;
        for line in inputs.iter().map(|input| pattern.replace('_', input)) {
            let took = bench.time(&line, 3)?;
            println!("{took:8.0} ms {:6.1}x  seenby {line}", took / *usual.get_or_insert(took));
        }
    }
    Ok(())
}
