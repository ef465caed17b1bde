mod frames;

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
  seenby check shot.png --sees deuteranomaly --format json")]
pub struct Args {
    /// Images, or folders of them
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
        files::keep_inputs(report, inputs.images.iter().map(PathBuf::as_path))?;
    }
    let (passed_over, unreadable) = (inputs.passed_over, inputs.unreadable);
    let mut outcome = Outcome { sights, passed_over, unreadable, ..Outcome::default() };
    frames::check(inputs.images, &mut outcome);
    outcome.findings.sort_by(Finding::worst_first);

    output::print(&args.format.render(&outcome)?)?;
    outcome.unreadable.iter().for_each(complain);
    if let Some(report) = &args.report {
        files::write(report, output::html::page(&outcome, &media::load).as_bytes())?;
    }
    Ok(outcome.status())
}
