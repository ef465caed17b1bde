mod frames;
mod palettes;

use std::path::PathBuf;

use seenby_audit::Finding;
use seenby_color::Vision;

use crate::{
    Status, complain, eyes::SightArgs, files, inputs::Inputs, media, outcome::Outcome, output,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  seenby check screenshots --report report.html
  seenby check teams.gpl
  seenby check shot.png --sees deuteranomaly --format json")]
pub struct Args {
    /// Images, palettes, folders of them, or colors such as foe=#d9822b
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    eyes: SightArgs,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: output::Format,
    /// Also write a page that shows each finding
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let sights = args.eyes.sights_or(&Vision::EVERY_KIND)?;
    let inputs = Inputs::gather(&args.paths);
    if let Some(report) = &args.report {
        files::keep_inputs(report, inputs.files())?;
    }
    let Inputs { images, palettes, passed_over, unreadable, remarks, .. } = inputs;
    let eyes = args.eyes.eyes(&sights);
    let mut outcome = Outcome { sights, passed_over, unreadable, remarks, ..Outcome::default() };
    frames::check(images, &mut outcome);
    palettes::check(palettes, &eyes, &mut outcome);
    let has_floors =
        outcome.palettes.iter().any(|checked| !checked.source.palette.brief.floors.is_empty());
    if !has_floors && outcome.sights.iter().all(|sight| sight.vision().is_typical()) {
        outcome.remarks.push("Typical vision loses no color: name another kind in --sees.".into());
    }
    outcome.findings.sort_by(Finding::worst_first);

    output::print(&args.format.render(&outcome)?)?;
    outcome.unreadable.iter().for_each(complain);
    if let Some(report) = &args.report {
        files::write(report, output::html::page(&outcome, &media::load).as_bytes())?;
    }
    Ok(outcome.status())
}
