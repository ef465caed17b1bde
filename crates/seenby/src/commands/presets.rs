use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use seenby_audit::{rules::palette_floor, words};
use seenby_color::{Gamut, Metric};
use seenby_kit::colors::parse_presets;
use seenby_palette::{Eyes, Goal, Palette, Tables};

use crate::{Status, eyes::VisionArgs, files, output, palettes::Source};

const MOST_UNMET: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  seenby presets colors.toml -o presets.json
  seenby presets colors.toml --check presets.json
  seenby export presets.json --to gdscript -o presets.gd")]
pub struct Args {
    /// A palette file, or colors such as foe=#d9822b
    #[arg(value_name = "PALETTE", required = true)]
    palette: Vec<PathBuf>,
    /// The presets file to write, as JSON
    #[arg(short, long, value_name = "FILE", required_unless_present = "check")]
    output: Option<PathBuf>,
    /// Write nothing, and measure this presets file, as after tuning it by eye
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "widest", "sees"])]
    check: Option<PathBuf>,
    #[command(flatten)]
    eyes: VisionArgs,
    /// Spread each group's colors as far as the limits allow, and not just enough
    #[arg(long)]
    widest: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let Source { file, palette } = Source::from_arguments(&args.palette)?;
    let (tables, ending) = match (&args.check, &args.output) {
        (Some(presets), _) => {
            let tables = verify(&palette, presets, &args.eyes.eyes());
            (tables.with_context(|| presets.display().to_string())?, String::new())
        }
        (None, output) => {
            let output = output.as_ref().context("name the file to write in -o")?;
            files::keep_inputs(output, [&*file])?;
            let goal = if args.widest { Goal::Widest } else { Goal::Least };
            let tables = palette.tables(&args.eyes.eyes(), goal);
            let tables = tables.with_context(|| file.display().to_string())?;
            files::write(output, output::pretty(&palette.presets(&tables))?.as_bytes())?;
            (tables, format!("Wrote {}.\n", output::printable(&output.to_string_lossy())))
        }
    };
    let for_others = tables.iter().filter(|tables| !tables.vision.is_typical());
    let lines: String = for_others.map(|tables| describe(&palette, tables)).collect();
    output::print(&(lines + &ending))?;
    let is_met = tables.iter().all(|tables| tables.unmet().next().is_none());
    Ok(if is_met { Status::Passed } else { Status::Failed })
}

fn verify(palette: &Palette, file: &Path, eyes: &Eyes) -> anyhow::Result<Vec<Tables>> {
    let text = files::read_text(file, Palette::MAX_TEXT_BYTES as u64)?;
    let presets = parse_presets(&text).map_err(anyhow::Error::msg)?;
    let tables = palette.verify(&presets, eyes)?;
    ensure!(tables.iter().any(|tables| !tables.vision.is_typical()), "it has no preset to measure");
    Ok(tables)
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
