//! Deuteranopia over one 1080p frame in memory, on one thread.

use anyhow::{bail, ensure};
use image::{DynamicImage, RgbImage};
use moxcms::{ColorProfile, Matrix3d, TransformOptions, Xyzd};
use seenby_color::{Layout, Sight, Simulation, Vision};

use super::{frames, median, milliseconds};

const ROUNDS: usize = 101;

pub fn run(game: &RgbImage) -> anyhow::Result<()> {
    println!("{:<12}{:<7}{:>10}{:>10}", "frame", "layout", "seenby ms", "moxcms ms");
    let on_game = least_ratio("game frame", game)?;
    let on_noise = least_ratio("noise", &frames::noise())?;
    println!("vs moxcms: {on_game:.1}x game frame, {on_noise:.1}x noise");
    Ok(())
}

/// How many times as fast as moxcms seenby is, in the layout that favors it less.
fn least_ratio(name: &str, frame: &RgbImage) -> anyhow::Result<f64> {
    let kernel = Sight::from(Vision::DEUTERANOPIA).kernel();
    let with_alpha = DynamicImage::from(frame.clone()).into_rgba8();
    let mut least = f64::INFINITY;
    for (layout, peer_layout, source) in [
        (Layout::Rgb, moxcms::Layout::Rgb, frame.as_raw()),
        (Layout::Rgba, moxcms::Layout::Rgba, with_alpha.as_raw()),
    ] {
        let options = TransformOptions { prefer_fixed_point: true, ..Default::default() };
        let peer = deuteranope_profile()?.create_transform_8bit(
            peer_layout,
            &ColorProfile::new_srgb(),
            peer_layout,
            options,
        )?;
        let (mut ours, mut theirs) = (source.clone(), source.clone());
        let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            ours.copy_from_slice(source);
            our_times.push(milliseconds(|| kernel.apply_on_this_thread(&mut ours, layout)));
            let mut outcome = Ok(());
            their_times.push(milliseconds(|| outcome = peer.transform(source, &mut theirs)));
            outcome?;
        }
        let gap = ours.iter().zip(&theirs).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0);
        ensure!(gap <= 2, "the two results are {gap} codes apart, so the jobs differ");
        let (ours, theirs) = (median(our_times), median(their_times));
        println!("{name:<12}{:<7}{ours:>10.2}{theirs:>10.2}", format!("{layout:?}"));
        least = least.min(theirs / ours);
    }
    Ok(least)
}

/// sRGB with its primaries put through the simulation, so that converting to sRGB simulates.
pub fn deuteranope_profile() -> anyhow::Result<ColorProfile> {
    let Simulation::Linear(matrix) = Vision::DEUTERANOPIA.simulation() else {
        bail!("moxcms can only apply one matrix in linear light");
    };
    let mut profile = ColorProfile::new_srgb();
    let [x, y, z] = profile.colorant_matrix().mat_mul(Matrix3d { v: matrix.0 }).v;
    let primary = |i: usize| Xyzd { x: x[i], y: y[i], z: z[i] };
    profile.red_colorant = primary(0);
    profile.green_colorant = primary(1);
    profile.blue_colorant = primary(2);
    profile.cicp = None;
    Ok(profile)
}
