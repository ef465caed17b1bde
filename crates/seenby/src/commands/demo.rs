use std::path::{Path, PathBuf};

use seenby_audit::Screenshot;
use seenby_color::Sight;

use crate::{Status, files, media, outcome::Outcome, output};

/// Drawn in `assets/demo.svg`.
const SAMPLE: &[u8] = include_bytes!("../../assets/demo.png");

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the report
    #[arg(long, value_name = "FILE.html", default_value = "seenby-report.html")]
    report: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (name, sights) = (Path::new("demo.png"), Sight::every_kind());
    let frame = media::decode(SAMPLE, name)?;
    let findings = Screenshot::findings([Screenshot::judge(name, &frame, &sights, &[])], &sights);
    let outcome = Outcome { findings, frames: vec![name.into()], sights, ..Outcome::default() };
    files::write(&args.report, output::html::page(&outcome, &|_| Ok(frame.clone())).as_bytes())?;
    output::print(&format!(
        "{}\nOpen {} to see them. Then try your own game:\n  seenby check SCREENSHOTS --report report.html\n",
        output::text::render(&outcome),
        args.report.display(),
    ))?;
    Ok(Status::Passed)
}
