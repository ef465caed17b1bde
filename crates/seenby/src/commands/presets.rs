use std::path::PathBuf;

use anyhow::Context;
use seenby_audit::{rules::palette_floor, words};
use seenby_color::{Gamut, Metric};
use seenby_palette::{Goal, Palette, Tables};

use crate::{Status, eyes::VisionArgs, files, output, palettes::Source};

const MOST_UNMET: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  seenby presets colors.toml -o presets.json
  seenby export presets.json --to gdscript -o presets.gd")]
pub struct Args {
    /// A palette file, or colors such as foe=#d9822b
    #[arg(value_name = "PALETTE", required = true)]
    palette: Vec<PathBuf>,
    /// The presets file to write, as JSON
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    eyes: VisionArgs,
    /// Spread each group's colors as far as the limits allow, and not just enough
    #[arg(long)]
    widest: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let Source { file, palette } = Source::from_arguments(&args.palette)?;
    files::keep_inputs(&args.output, [&*file])?;
    let goal = if args.widest { Goal::Widest } else { Goal::Least };
    let tables =
        palette.tables(&args.eyes.eyes(), goal).with_context(|| file.display().to_string())?;
    files::write(&args.output, output::pretty(&palette.presets(&tables))?.as_bytes())?;
    let lines: String = tables.iter().skip(1).map(|tables| describe(&palette, tables)).collect();
    output::print(&format!(
        "{lines}Wrote {}.\n",
        output::printable(&args.output.to_string_lossy())
    ))?;
    let is_met = tables.iter().all(|tables| tables.unmet().next().is_none());
    Ok(if is_met { Status::Passed } else { Status::Failed })
}

fn describe(palette: &Palette, tables: &Tables) -> String {
    let colors = &tables.srgb.colors;
    let changed = palette.colors().iter().zip(colors).filter(|(old, new)| old != new).count();
    let [lab, oklab] =
        [Metric::Ciede2000, Metric::Oklab].map(|metric| palette.mean_drift(colors, metric));
    let unmet = tables.unmet().count();
    let verdict = match unmet {
        0 => "met in sRGB and Display P3".into(),
        _ => format!("{} not met", words::count(unmet, "floor")),
    };
    let mut text = format!(
        "{}: changed {changed} of {}, by {lab:.2} CIEDE2000 ({oklab:.2} OKLab) on average; {verdict}.\n",
        tables.vision,
        words::count(colors.len(), "color"),
    );
    for (gamut, breach) in tables.unmet().take(MOST_UNMET) {
        let (name, table) = if gamut == Gamut::Srgb {
            ("sRGB", &tables.srgb)
        } else {
            ("Display P3", &tables.display_p3)
        };
        let message = palette_floor::message(&palette.with_colors(&table.colors), breach);
        text += &(output::paragraph(&format!("{name}: {message}"), "  ") + "\n");
    }
    text
}
