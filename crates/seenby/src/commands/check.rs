pub mod clips;
pub mod frames;
mod palettes;

use std::path::PathBuf;

use anyhow::ensure;
use seenby_audit::Audience;
use seenby_color::Vision;
use seenby_kit::scene::Screen;

use crate::{Status, clip::Rate, eyes::SightArgs, gate, inputs::Inputs, outcome::Outcome};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  seenby check screenshots --report report.html
  seenby check play.mp4 --flash-standard broadcast
  seenby check frames --fps 60
  seenby check teams.gpl
  seenby check design shots --screen tv
  seenby check --update-baseline
  seenby check --format sarif -o seenby.sarif")]
pub struct Args {
    /// Images, videos, palettes, OpenGDD packages, folders of them, or colors such as foe=#d9822b
    /// [default: the paths in seenby.toml]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    eyes: SightArgs,
    /// What scenes are shown on: monitor, tv, tablet or phone [default: each scene's own]
    #[arg(long)]
    screen: Option<Screen>,
    /// Take numbered pictures for the frames of a clip, at this rate
    #[arg(long, value_name = "RATE")]
    fps: Option<Rate>,
    #[command(flatten)]
    gate: gate::Args,
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    let config = args.gate.config()?;
    if !args.eyes.names_visions() {
        args.eyes.vision.sees.clone_from(&config.sees);
    }
    let sights = args.eyes.sights_or(&Vision::EVERY_KIND)?;
    let paths = if args.paths.is_empty() { &config.paths } else { &args.paths };
    ensure!(!paths.is_empty(), "name something to check, or list `paths` in a seenby.toml");
    let mut inputs = Inputs::gather(paths, args.fps);
    args.gate.keep_inputs(&config, inputs.files())?;
    inputs.leave_out(|file| config.leaves_out(file));
    for image in inputs.images.iter().filter(|image| inputs.first_frames.contains(*image)) {
        inputs.remarks.push(format!(
            "{}: this is an animation, and only its first frame was judged. Name it to check it as a clip.",
            image.display()
        ));
    }
    let Inputs {
        images, clips, scenes, palettes, packages, passed_over, unreadable, remarks, ..
    } = inputs;

    let audience = if args.eyes.names_visions() {
        Audience::judging(&sights)
    } else {
        Audience::watching(&sights)
    };
    let eyes = args.eyes.eyes(&sights);
    let mut outcome = Outcome { sights, passed_over, unreadable, remarks, ..Outcome::default() };
    let jobs = images.into_iter().map(|image| {
        let scene = scenes.get(&image);
        let screen = args.screen.or(scene.and_then(|file| file.scene.screen)).or(config.screen);
        frames::Job {
            image,
            scene,
            audience: Audience { screen, ..audience.clone() },
            person: None,
            keeps_promises: true,
        }
    });
    frames::check(jobs.collect(), packages, &config, &mut outcome);
    let sights = outcome.sights.clone();
    for clip in &clips {
        let rules = clips::Rules {
            standards: args.gate.standards(&config),
            sights: &sights,
            ignored: config.ignored_in(clip.file()),
            keeps_frames: args.gate.has_report(),
        };
        let findings = clips::check(clip, &rules, &mut outcome);
        outcome.findings.extend(findings);
    }
    palettes::check(palettes, &eyes, &mut outcome);
    let has_floors =
        outcome.palettes.iter().any(|checked| !checked.source.palette.brief.floors.is_empty());
    let judges_typical =
        has_floors || !clips.is_empty() || !scenes.is_empty() || !outcome.packages.is_empty();
    if !judges_typical && outcome.sights.iter().all(|sight| sight.vision().is_typical()) {
        outcome.remarks.push("Typical vision loses no color: name another kind in --sees.".into());
    }
    args.gate.conclude(outcome, &config)
}
