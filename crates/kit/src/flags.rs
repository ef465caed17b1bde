//! The command line that every game with the kit takes.

use std::path::PathBuf;

use seenby_color::Vision;

use crate::{menu::PageId, scene::Screen};

/// What a maker asked for when starting the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flags {
    /// `--options FILE`: use this file, and never write it.
    pub options: Option<PathBuf>,
    /// `--sees KIND`: draw through these eyes, after any filter.
    pub sees: Option<Vision>,
    /// `--screen monitor|tv|tablet|phone`.
    pub screen: Option<Screen>,
    /// `--shot FILE.png`: play at fixed steps, save one frame, and quit.
    pub shot: Option<PathBuf>,
    /// `--at SECONDS`: the game time of that frame.
    pub at: Option<f64>,
    /// `--menu PAGE`: the page that is open in that frame.
    pub menu: Option<PageId>,
    /// `--tour FILE`: play this at fixed steps, and quit.
    pub tour: Option<PathBuf>,
    /// `--out DIR`: where its shots, scenes and `run.json` go.
    pub out: Option<PathBuf>,
    /// `--ticks N`: the most that it may take.
    pub ticks: Option<u64>,
    /// `--seed N`, for the game to start its random numbers from.
    pub seed: Option<u64>,
    /// `--record FILE`: write a tour of what is played.
    pub record: Option<PathBuf>,
}

impl Flags {
    /// The flags whose values are paths.
    pub const PATHS: [&str; 5] = ["--options", "--shot", "--tour", "--out", "--record"];

    /// Reads the kit's flags, and leaves the game's own alone.
    pub fn parse(arguments: impl IntoIterator<Item = String>) -> Result<Self, String> {
        let (mut flags, mut arguments) = (Self::default(), arguments.into_iter());
        while let Some(argument) = arguments.next() {
            let (name, joined) = argument
                .split_once('=')
                .map_or((&*argument, None), |(name, value)| (name, Some(value.to_owned())));
            let value =
                || joined.or_else(|| arguments.next()).ok_or(format!("{name} needs a value"));
            let wrong = |cause: &dyn std::fmt::Display| format!("{name}: {cause}");
            match name {
                "--options" => flags.options = Some(value()?.into()),
                "--shot" => flags.shot = Some(value()?.into()),
                "--tour" => flags.tour = Some(value()?.into()),
                "--out" => flags.out = Some(value()?.into()),
                "--record" => flags.record = Some(value()?.into()),
                "--ticks" => flags.ticks = Some(value()?.parse().map_err(|error| wrong(&error))?),
                "--seed" => flags.seed = Some(value()?.parse().map_err(|error| wrong(&error))?),
                "--sees" => flags.sees = Some(value()?.parse().map_err(|error| wrong(&error))?),
                "--screen" => flags.screen = Some(value()?.parse().map_err(|error| wrong(&error))?),
                "--menu" => flags.menu = Some(value()?.parse().map_err(|error| wrong(&error))?),
                "--at" => {
                    let seconds =
                        value()?.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
                    flags.at = Some(seconds.ok_or_else(|| wrong(&"give 0 to 3600 seconds"))?);
                }
                _ => {}
            }
        }
        match &flags {
            Self { tour, out, .. } if tour.is_some() != out.is_some() => {
                Err("--tour and --out go together".into())
            }
            Self { tour: Some(_), shot: Some(_), .. } => {
                Err("a tour takes its own shots, so leave out --shot".into())
            }
            Self { shot: Some(file), .. }
                if !file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) =>
            {
                Err(format!("--shot: {} has to end in .png", file.display()))
            }
            Self { record: Some(file), .. } if file.exists() => {
                Err(format!("--record: {} is already there", file.display()))
            }
            _ => Ok(flags),
        }
    }

    /// Whether a script plays, and not a person.
    pub fn is_scripted(&self) -> bool {
        self.shot.is_some() || self.tour.is_some()
    }
}
