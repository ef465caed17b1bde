mod conduct;
pub mod plan;
mod process;
mod runs;
mod sheets;
mod unseen;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use rayon::prelude::*;
use seenby_audit::{Audience, Finding, Runner};
use seenby_color::Sight;
use seenby_frame::Standard;

use super::check::{
    clips,
    frames::{self, Job},
};
use crate::{Status, files, gate, outcome::Outcome, packages, progress};
use plan::{Person, Plan};
use runs::{Played, Setup};

/// Marks a folder as one that a playtest made, and may empty.
const MARK: &str = "# seenby playtest replaces this folder on every run.\n*\n";

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  seenby playtest playtests/full.toml --report report.html")]
pub struct Args {
    /// The game's command, its tours, the people and the screens
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Where the shots and scenes go
    #[arg(long, value_name = "DIR", default_value = "seenby-playtest")]
    out: PathBuf,
    /// How many games run at once [default: one a core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<std::num::NonZero<usize>>,
    #[command(flatten)]
    gate: gate::Args,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (config, plan) = (args.gate.config()?, Plan::load(&args.file)?);
    args.gate
        .keep_inputs(&config, plan.tours.iter().map(|tour| &*tour.file).chain([&*args.file]))?;
    let load =
        |folder: &PathBuf| packages::load(folder).map(|(package, _)| Runner::new(folder, package));
    let package = plan.package.as_ref().map(load).transpose()?;
    let folder = fresh_folder(&args.out, &args.file)?;
    if let Some(build) = &plan.build {
        let log = folder.join("build.log");
        process::run(build, &[], &plan.folder, &log, None)?
            .map_err(|why| anyhow::anyhow!("{}: the build {why}", args.file.display()))?;
    }
    let setups = Setup::all(&plan, &folder);
    let (bar, pool) = (
        progress::steps("Playing", setups.len()),
        rayon::ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, Into::into)).build()?,
    );
    let play = || {
        setups
            .par_iter()
            .with_max_len(1)
            .map(|setup| setup.play(&plan))
            .inspect(|_| bar.inc(1))
            .collect::<anyhow::Result<Vec<_>>>()
    };
    let played = pool.install(play)?;
    drop(bar);

    let mut outcome = Outcome { sights: Sight::every_kind(), ..Outcome::default() };
    let mut jobs = Vec::new();
    for (setup, played) in setups.iter().zip(&played) {
        let Ok(Played { shots, .. }) = played else { continue };
        for (person, (image, scene)) in
            setup.people.iter().flat_map(|person| shots.iter().map(move |shot| (person, shot)))
        {
            let audience = match person.sees {
                Some(vision) if !vision.is_typical() => Audience::judging(&[vision.into()]),
                _ => Audience::watching(&Sight::every_kind()),
            };
            let audience = Audience { screen: Some(setup.screen), ..audience };
            jobs.push(Job {
                image: image.clone(),
                scene: Some(scene),
                audience,
                person: Some(person),
                keeps_promises: person.has_games_colors(),
            });
        }
    }
    frames::check(jobs, package.into_iter().collect(), &config, &mut outcome);
    blame_filters(&mut outcome.findings, &plan.people);
    check_films(&setups, &played, args.gate.standards(&config), &mut outcome);
    outcome.findings.extend(conduct::findings(&setups, &played, &args.file));
    outcome.remarks.extend(unseen::remarks(&setups, &played));
    outcome.sheets = sheets::all(&plan, &setups);
    outcome.remarks.push(format!(
        "Played {}, into {}.",
        seenby_audit::words::count(setups.len(), "run"),
        folder.display()
    ));
    args.gate.conclude(outcome, &config)
}

/// The shot has the filter in it, so its colors are not the ones that the game's artists chose.
fn blame_filters(findings: &mut [Finding], people: &[Person]) {
    let filtered: Vec<_> = people
        .iter()
        .filter(|person| person.options.color_filter > 0)
        .map(|person| &person.name)
        .collect();
    for finding in findings.iter_mut().filter(|finding| !finding.colors.is_empty()) {
        if finding.person.as_ref().is_some_and(|name| filtered.contains(&name)) {
            finding.help += " These colors are after this person's filter. If others do not meet this, fit the filter to the game with `seenby fit`.";
        }
    }
}

fn check_films(
    setups: &[Setup],
    played: &[Result<Played, String>],
    standards: &[Standard],
    outcome: &mut Outcome,
) {
    let rules = clips::Rules { standards, sights: &[], ignored: Vec::new(), keeps_frames: false };
    for (setup, played) in setups.iter().zip(played) {
        for (name, clip) in played.iter().flat_map(|played| &played.films) {
            let found = clips::check(clip, &rules, outcome).into_iter().map(|finding| Finding {
                message: format!("{}. {}", setup.who(), finding.message),
                subject: Some(name.clone()),
                person: Some(setup.people[0].name.clone()),
                screen: Some(setup.screen),
                ..finding
            });
            outcome.findings.extend(found);
        }
    }
}

fn fresh_folder(out: &Path, plan: &Path) -> anyhow::Result<PathBuf> {
    let folder = out.join(plan.file_stem().unwrap_or_default());
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        let is_ours = fs::read_to_string(folder.join(".gitignore")).is_ok_and(|text| text == MARK);
        ensure!(is_ours, "{} holds other files; name another folder in --out", folder.display());
        fs::remove_dir_all(&folder).with_context(|| folder.display().to_string())?;
    }
    files::write(&folder.join(".gitignore"), MARK.as_bytes())?;
    Ok(folder)
}
