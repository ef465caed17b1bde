use std::path::PathBuf;

use anyhow::anyhow;
use rayon::prelude::*;
use seenby_audit::Screenshot;
use seenby_color::Vision;

use crate::{
    Status, complain, eyes::SightArgs, files, media, outcome::Outcome, output, progress, walk,
};

#[derive(clap::Args)]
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
    let mut outcome =
        Outcome { sights: args.eyes.sights_or(&Vision::EVERY_KIND)?, ..Outcome::default() };
    let mut images = Vec::new();
    for path in &args.paths {
        if path.is_dir() {
            let before = images.len();
            images.extend(walk::files_in(path).flatten().filter(|f| media::is_image(f)));
            if images.len() == before {
                outcome.unreadable.push(anyhow!("{}: nothing to check", path.display()));
            }
        } else {
            images.push(path.clone());
        }
    }
    let bar = progress::bar("Checking", images.len());
    let shots: Vec<_> = images
        .par_iter()
        .with_max_len(1)
        .map(|path| {
            bar.inc(1);
            media::load(path).map(|frame| Screenshot::judge(path, &frame, &outcome.sights, &[]))
        })
        .collect();
    drop(bar);
    let mut judged = Vec::new();
    for (path, shot) in images.into_iter().zip(shots) {
        match shot {
            Ok(shot) => {
                judged.push(shot);
                outcome.frames.push(path)
            }
            Err(error) => outcome.unreadable.push(error),
        }
    }
    outcome.findings = Screenshot::findings(judged, &outcome.sights);
    output::print(&args.format.render(&outcome)?)?;
    outcome.unreadable.iter().for_each(complain);
    if let Some(report) = &args.report {
        files::write(report, output::html::page(&outcome, &media::load).as_bytes())?;
    }
    Ok(outcome.status())
}
