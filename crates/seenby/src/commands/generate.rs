use std::path::PathBuf;

use anyhow::Context;
use seenby_color::{Metric, Srgb8};
use seenby_palette::{Order, export, parse_color};

use crate::{
    Status,
    eyes::{VisionArgs, fraction},
    files,
    output::{self, Brief, repair::Change},
    palettes::{self, Source},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  seenby generate 8
  seenby generate 4 --locked ally=#3fb950,foe=#b3261e --background #101418 --contrast 3
  seenby generate 6 --lightness 0.6,0.9 -o teams.gpl")]
pub struct Args {
    /// How many new colors
    #[arg(value_name = "N")]
    count: usize,
    #[command(flatten)]
    eyes: VisionArgs,
    /// The distance to maximize: ciede2000 or oklab
    #[arg(long, value_name = "M", default_value = "ciede2000")]
    metric: Metric,
    /// Colors to keep, and to keep clear of: a palette file, or colors with commas between
    #[arg(long, alias = "lock", value_name = "PALETTE")]
    locked: Vec<PathBuf>,
    /// The color that they are drawn on
    #[arg(long, value_name = "COLOR", value_parser = color)]
    background: Option<Srgb8>,
    /// Their least WCAG contrast against the background
    #[arg(long, value_name = "RATIO", value_parser = ratio, requires = "background")]
    contrast: Option<f64>,
    /// Their least and most OKLab lightness, from 0 to 1
    #[arg(long, value_name = "LEAST,MOST", value_parser = range)]
    lightness: Option<[f64; 2]>,
    /// Write the palette, in the format that this name asks for
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Brief,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let mut locked = Vec::new();
    for argument in &args.locked {
        locked.extend(match palettes::typed(argument) {
            Some(colors) => colors,
            None => Source::load(argument)?.palette.entries,
        });
    }
    let target = args.output.as_ref().map(|path| {
        files::keep_inputs(path, args.locked.iter().map(PathBuf::as_path))?;
        let format = palettes::format_named(&files::extension(path));
        anyhow::Ok((
            path,
            format.with_context(|| {
                format!("{}: end the name in {}", path.display(), palettes::WRITTEN)
            })?,
        ))
    });
    let target = target.transpose()?;
    let Args { count, background, contrast, lightness, metric, .. } = *args;
    let eyes = args.eyes.eyes();
    let (palette, unmet) =
        Order { count, locked, background, contrast, lightness, metric }.fill(&eyes)?;
    let mut remarks = Vec::new();
    if let Some((path, format)) = target {
        files::write(path, export::palette(&palette, format).as_bytes())?;
        remarks.push(format!("Wrote {}.", path.display()));
    }
    output::print(
        &Change { before: None, after: &palette, unmet: &unmet, eyes: &eyes, remarks }
            .render(args.format)?,
    )?;
    Ok(if unmet.is_empty() { Status::Passed } else { Status::Failed })
}

fn color(text: &str) -> Result<Srgb8, &'static str> {
    Ok(parse_color(text).ok_or("expected a color such as #101418")?.color)
}

fn ratio(text: &str) -> Result<f64, &'static str> {
    let ratio = text.trim_end_matches(":1").parse().ok();
    ratio.filter(|ratio| (1.0..=21.0).contains(ratio)).ok_or("expected a ratio from 1 to 21")
}

fn range(text: &str) -> Result<[f64; 2], &'static str> {
    let ends = ["..", ",", ":", "-"].iter().find_map(|mark| text.split_once(mark));
    let (least, most) = ends.ok_or("expected two numbers, such as 0.5,0.9")?;
    let [least, most] = [fraction(least.trim())?, fraction(most.trim())?];
    if least + 0.005 <= most {
        Ok([least, most])
    } else {
        Err("the first number must be under the second")
    }
}
