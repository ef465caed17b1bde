use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use image::{DynamicImage, ImageFormat};
use rayon::prelude::*;
use seenby_color::{Sight, Vision};
use seenby_frame::Frame;

use crate::{
    Status,
    clip::{self, Clip},
    complain,
    eyes::SightArgs,
    files, media, progress, sheet, walk,
};

#[derive(clap::Args)]
#[command(after_help = "\
Without --sees, the vision is the one that the filter is for, or else deuteranopia.

Examples:
  seenby simulate shot.png -o seen.png --sees protanopia
  seenby simulate play.mp4 -o seen.mp4
  seenby simulate shots -o sheets --sheet
  seenby simulate shot.png -o filtered.png --filter deuteranopia --sees typical")]
pub struct Args {
    /// An image, a video, or a folder of them
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file or folder to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    eyes: SightArgs,
    /// Make a labelled contact sheet: typical, protanopia, deuteranopia, tritanopia
    #[arg(long)]
    sheet: bool,
    /// Draw in gray, with red where the most is lost
    #[arg(long)]
    difference: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let sights = sights(args)?;
    let (jobs, mut errors) = jobs(&args.input, &args.output)?;
    let bar = progress::bar("Drawing", jobs.len());
    let draw = |(input, output): &(PathBuf, PathBuf)| {
        bar.inc(1);
        redraw(input, output, &sights, args).err()
    };
    match &jobs[..] {
        [job] => errors.extend(draw(job)),
        jobs => errors.par_extend(jobs.par_iter().filter_map(draw)),
    }
    drop(bar);
    errors.iter().for_each(complain);
    Ok(if errors.is_empty() { Status::Passed } else { Status::Unusable })
}

fn sights(args: &Args) -> anyhow::Result<Vec<Sight>> {
    if !args.sheet {
        let sights = args.eyes.sights_or(&[Vision::DEUTERANOPIA])?;
        ensure!(sights.len() == 1, "one picture shows one vision; add --sheet to show several");
        return Ok(sights);
    }
    let mut visions = args.eyes.vision.visions_or(&Vision::EVERY_KIND);
    if !visions.iter().any(|vision| vision.is_typical()) {
        visions.insert(0, Vision::TYPICAL);
    }
    let filter = args.eyes.filter()?;
    Ok(visions.into_iter().map(|vision| Sight::new(vision, filter.clone())).collect())
}

type Jobs = (Vec<(PathBuf, PathBuf)>, Vec<anyhow::Error>);

/// Each input with its output, and the parts of a folder that could not be listed.
fn jobs(input: &Path, output: &Path) -> anyhow::Result<Jobs> {
    if !input.is_dir() {
        let is_folder =
            output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator);
        let output = if is_folder {
            output.join(input.file_name().unwrap_or_default())
        } else {
            output.into()
        };
        files::keep_inputs(&output, [input])?;
        return Ok((vec![(input.into(), output)], Vec::new()));
    }
    let real = |path: &Path| fs::canonicalize(path).ok();
    let nested_output = real(output).filter(|output| {
        real(input).is_some_and(|input| *output != input && output.starts_with(input))
    });
    let (mut jobs, mut errors, mut sources) = (Vec::new(), Vec::new(), HashSet::new());
    for file in walk::files_in(input) {
        match file {
            Ok(file) if media::is_image(&file) || clip::is_video(&file) => {
                let source = real(&file).unwrap_or_default();
                if !nested_output.as_ref().is_some_and(|output| source.starts_with(output)) {
                    jobs.push((file.clone(), output.join(file.strip_prefix(input)?)));
                }
                sources.insert(source);
            }
            Ok(_) => {}
            Err(error) => errors.push(error),
        }
    }
    ensure!(!jobs.is_empty(), "{}: there are no images or videos in this folder", input.display());
    // Pictures in an output folder inside the input may be an earlier run's, or may be the user's.
    if let Some((_, taken)) =
        jobs.iter().find(|job| real(&job.1).is_some_and(|path| sources.contains(&path)))
    {
        bail!("{} is among the inputs; choose an output folder outside them", taken.display());
    }
    Ok((jobs, errors))
}

fn redraw(input: &Path, output: &Path, sights: &[Sight], args: &Args) -> anyhow::Result<()> {
    let animates =
        ["gif", "png", "apng"].contains(&&*files::extension(output)) || clip::is_video(output);
    let is_animation = clip::animated_size(input).is_some();
    let is_picture =
        media::is_image(input) || !clip::is_video(input) && media::starts_as_image(input);
    if !is_picture || is_animation && animates {
        let clip =
            if is_animation { Clip::Animation(input.into()) } else { Clip::Video(input.into()) };
        return clip::redraw(&clip, output, &|frame| {
            media::from_image(drawn(frame, sights, args)?)
        });
    }
    let format = (ImageFormat::from_path(output).ok().filter(ImageFormat::writing_enabled))
        .with_context(|| {
            format!("{}: end the name in .png, .jpg, .webp, .bmp, .tga or .gif", output.display())
        })?;
    let image =
        drawn(media::load(input)?, sights, args).with_context(|| input.display().to_string())?;
    files::write(
        output,
        &media::encode(&image, format).with_context(|| output.display().to_string())?,
    )
}

fn drawn(frame: Frame, sights: &[Sight], args: &Args) -> anyhow::Result<DynamicImage> {
    let through = |mut frame: Frame, sight: &Sight| {
        let is_original = args.sheet && sight.vision().is_typical();
        let kernel = if args.difference && !is_original {
            sight.kernel().difference()
        } else {
            sight.kernel()
        };
        let layout = frame.layout();
        kernel.apply(frame.pixels_mut(), layout);
        media::to_image(frame)
    };
    if !args.sheet {
        return Ok(through(frame, &sights[0]));
    }
    let panel =
        |sight: &Sight| (sight.vision().to_string(), through(frame.clone(), sight).into_rgba8());
    Ok(sheet::draw([frame.width(), frame.height()], sights.iter().map(panel))?.into())
}
