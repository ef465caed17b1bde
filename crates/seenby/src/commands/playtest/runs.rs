//! One run of the game: a tour, at one set of options, on one screen.

use std::{
    ffi::OsString,
    path::{Path, PathBuf, absolute},
    time::Duration,
};

use anyhow::Context;
use seenby_kit::{
    options::OptionsFile,
    scene::Screen,
    tour::{Film, Run},
};

use super::{
    plan::{Person, Plan, TourFile},
    process,
};
use crate::{
    clip::{Clip, Numbered},
    files,
    scenes::{self, SceneFile},
};

pub struct Setup<'a> {
    pub tour: &'a TourFile,
    /// All have the same options, so one run serves them.
    pub people: Vec<&'a Person>,
    pub screen: Screen,
    folder: PathBuf,
}

pub struct Played {
    pub run: Run,
    pub shots: Vec<(PathBuf, SceneFile)>,
    /// Each with its name.
    pub films: Vec<(String, Clip)>,
}

impl<'a> Setup<'a> {
    pub fn all(plan: &'a Plan, out: &Path) -> Vec<Self> {
        let mut groups: Vec<Vec<&Person>> = Vec::new();
        for person in &plan.people {
            match groups.iter_mut().find(|group| group[0].options == person.options) {
                Some(group) => group.push(person),
                None => groups.push(vec![person]),
            }
        }
        let mut setups = Vec::new();
        for (tour, people) in
            plan.tours.iter().flat_map(|tour| groups.iter().map(move |people| (tour, people)))
        {
            for &screen in &plan.screens {
                let folder = out
                    .join(&tour.name)
                    .join(&people[0].name)
                    .join(screen.to_string().to_lowercase());
                setups.push(Self { tour, people: people.clone(), screen, folder });
            }
        }
        setups
    }

    /// `low-vision, on a phone`.
    pub fn who(&self) -> String {
        format!(
            "{}, on a {}",
            seenby_audit::words::list(self.people.iter().map(|person| &person.name)),
            self.screen
        )
    }

    pub fn picture(&self, shot: &str) -> PathBuf {
        self.folder.join(format!("{shot}.png"))
    }

    /// The inner error says what the game did wrong.
    pub fn play(&self, plan: &Plan) -> anyhow::Result<Result<Played, String>> {
        let (options, log) = (self.folder.join("options.json"), self.folder.join("output.log"));
        files::write(&options, OptionsFile::default().update(&self.people[0].options).as_bytes())?;
        let mut flags: Vec<OsString> =
            vec!["--screen".into(), self.screen.to_string().to_lowercase().into()];
        for (flag, path) in
            [("--tour", &self.tour.file), ("--out", &self.folder), ("--options", &options)]
        {
            flags.extend([flag.into(), absolute(path)?.into()]);
        }
        for (flag, number) in [("--seed", plan.seed), ("--ticks", plan.ticks)] {
            flags.extend(
                number.into_iter().flat_map(|number| [flag.into(), number.to_string().into()]),
            );
        }
        let ended = process::run(
            &plan.command,
            &flags,
            &plan.folder,
            &log,
            Some(Duration::from_secs(plan.timeout.into())),
        )?;
        Ok(ended.and_then(|()| {
            self.read().map_err(|error| {
                format!("did not write what it should: {error:#}.{}", process::last_output(&log))
            })
        }))
    }

    fn read(&self) -> anyhow::Result<Played> {
        let file = self.folder.join("run.json");
        let run: Run = files::parse_json(
            &file,
            &files::read_text(&file, 64 << 20).with_context(|| file.display().to_string())?,
        )?;
        let shot = |name: &String| {
            let picture = self.picture(name);
            anyhow::ensure!(picture.is_file(), "{} is missing", picture.display());
            SceneFile::load(&scenes::beside(&picture)).map(|scene| (picture, scene))
        };
        let film = |film: &Film| {
            let rate = run
                .ticks_a_second
                .unwrap_or_default()
                .to_string()
                .parse()
                .map_err(anyhow::Error::msg);
            let frames: Vec<PathBuf> = (1..=film.frames)
                .map(|number| self.picture(&film.frame(number)))
                .take_while(|frame| frame.is_file())
                .collect();
            anyhow::ensure!(
                film.frames > 0,
                "the film {} has no frames: wait before its cut",
                film.name
            );
            anyhow::ensure!(
                frames.len() as u64 == film.frames,
                "the film {} lacks frames",
                film.name
            );
            Ok((
                film.name.clone(),
                Clip::Numbered(Numbered::new(frames, rate.context("its ticks a second")?)),
            ))
        };
        let films = run.films.iter().map(film).collect::<anyhow::Result<Vec<_>>>()?;
        anyhow::ensure!(
            films.len() == self.tour.films,
            "it did not film all that the tour asks for"
        );
        Ok(Played {
            run,
            films,
            shots: self.tour.shots.iter().map(shot).collect::<anyhow::Result<_>>()?,
        })
    }
}
