mod pictures;

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, bail, ensure};
use rayon::prelude::*;
use seenby_audit::{FrameColors, Standing, words};
use seenby_color::{Filter, GeneralFilter, Lut, Sight, Vision};
use seenby_palette::{Effect, Survey};
use serde_json::json;

use crate::{Status, complain, eyes::VisionArgs, files, inputs::Inputs, output, progress};
use pictures::Picture;

/// A filter can bring two things together that no rule had paired, so frames are judged again.
const MOST_REFITS: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  seenby fit screenshots --sees deuteranopia -o deuteranopia.cube
  seenby fit teams.gpl --sees protanopia -o protanopia.cube

Then: seenby check screenshots --sees deuteranopia --filter deuteranopia.cube")]
#[command(mut_arg("sees", |sees| sees.required(true).value_name("KIND").help("The kind of vision that the filter is for")))]
pub struct Args {
    /// Screenshots, videos, palettes, folders of them, or colors such as foe=#d9822b
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    vision: VisionArgs,
    /// The table to write
    #[arg(short, long, value_name = "FILE.cube")]
    output: PathBuf,
    /// How to print the figures
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: output::Brief,
}

struct Fit {
    lut: Arc<Lut>,
    /// Frames in which the rules still find an error.
    failing: Vec<String>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let vision = match args.vision.visions_or(&[])[..] {
        [vision] if !vision.is_typical() => vision,
        [_] => bail!("typical vision needs no filter: name another kind in --sees"),
        _ => bail!("a filter is for one kind of vision; run fit once for each"),
    };
    let inputs = Inputs::gather(&args.paths, None);
    files::keep_inputs(&args.output, inputs.files())?;
    let is_cube = files::extension(&args.output) == "cube";
    ensure!(
        is_cube,
        "{}: end the name in .cube; `seenby export` makes other formats from it",
        args.output.display()
    );
    if !inputs.unreadable.is_empty() {
        inputs.unreadable.iter().for_each(complain);
        return Ok(Status::Unusable);
    }
    let mut survey = Survey::default();
    // Beside anything else, a palette that was only found in a folder is likely to be art.
    let has_more = !inputs.images.is_empty()
        || !inputs.clips.is_empty()
        || inputs.palettes.iter().any(|found| found.1 == Standing::Named);
    let palettes: Vec<_> =
        inputs.palettes.iter().filter(|found| !has_more || found.1 == Standing::Named).collect();
    for (source, _) in &palettes {
        survey
            .add_palette(&source.palette, vision)
            .with_context(|| source.file.display().to_string())?;
    }
    let mut pictures: Vec<Picture> = inputs.images.iter().cloned().map(Picture::File).collect();
    for clip in &inputs.clips {
        pictures.extend(Picture::from_clip(clip)?);
    }
    let Fit { lut, failing } = fit(&mut survey, &pictures, vision)?;
    files::write(&args.output, lut.to_cube(&format!("seenby filter for {vision}")).as_bytes())?;

    let fitted = survey.effect(vision, &Filter::Lut(lut));
    let general = GeneralFilter::new(vision, 1.0)
        .map(|filter| survey.effect(vision, &Filter::General(filter)));
    let is_met = failing.is_empty()
        && fitted.separated == fitted.confused
        && (fitted.newly_confused == 0 || palettes.is_empty());
    output::print(&match args.format {
        output::Brief::Json => output::pretty(&json!({
            "sees": vision, "met": is_met, "fitted": fitted, "general": general, "failing_frames": failing,
        }))?,
        output::Brief::Text => {
            let read = [(pictures.len(), "frame"), (palettes.len(), "palette")];
            let read = words::list(
                read.iter().filter(|read| read.0 > 0).map(|read| words::count(read.0, read.1)),
            );
            let mut text =
                format!("Fitted to {read}, for {vision}.\n\n{}\n", table(fitted, general));
            if survey.flagged().next().is_none() {
                text += "No pair is flagged, so this table changes nothing.\n";
            } else if !is_met {
                text += "No smooth filter was found that separates every pair. Use presets or shapes as well.\n";
            }
            text.extend(failing.iter().map(|file| format!("{file} still has an error.\n")));
            output::printable(&format!("{text}Wrote {}.\n", args.output.display()))
        }
    })?;
    Ok(if is_met { Status::Passed } else { Status::Failed })
}

fn fit(survey: &mut Survey, images: &[Picture], vision: Vision) -> anyhow::Result<Fit> {
    let look = |sight: Sight| {
        let bar = progress::bar("Judging", images.len());
        (images.par_iter().with_max_len(1).inspect(|_| bar.inc(1)))
            .map(|picture| Ok(FrameColors::of(&picture.load()?, &sight)))
            .collect::<anyhow::Result<Vec<_>>>()
    };
    let mut frames = look(vision.into())?;
    FrameColors::add_colors(&frames, survey);
    FrameColors::add_flagged(&frames, survey);
    let mut refits = 0..MOST_REFITS;
    loop {
        let lut = Arc::new(survey.fit(vision));
        frames = look(Sight::new(vision, Some(Filter::Lut(lut.clone()))))?;
        if refits.next().is_none() || !FrameColors::add_flagged(&frames, survey) {
            let failing = images.iter().zip(&frames).filter(|(_, frame)| frame.has_error());
            return Ok(Fit { lut, failing: failing.map(|(picture, _)| picture.name()).collect() });
        }
    }
}

fn table(fitted: Effect, general: Option<Effect>) -> String {
    let row = |label: &str, cell: fn(Effect) -> String| {
        let line =
            format!("{label:<16}{:>13}{:>14}", cell(fitted), general.map(cell).unwrap_or_default());
        line.trim_end().to_owned() + "\n"
    };
    let heading =
        format!("{:>29}{}\n", "fitted", if general.is_some() { "       general" } else { "" });
    [
        heading,
        row("Pairs separated", |effect| format!("{} of {}", effect.separated, effect.confused)),
        row("Newly confused", |effect| effect.newly_confused.to_string()),
        row("Mean change", |effect| format!("{:.1}", effect.mean_change)),
    ]
    .concat()
}
