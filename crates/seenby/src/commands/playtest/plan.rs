//! A playtest's file.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use indexmap::IndexMap;
use schemars::JsonSchema;
use seenby_color::Vision;
use seenby_kit::{
    options::{Options, OptionsFile},
    scene::Screen,
    tour::{Tour, TourError, is_plain_name},
};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::files;

const MAX_RUNS: usize = 10_000;

/// Who plays a game, and how. Paths start at this file's folder.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Playtest {
    /// The game's program and arguments. The kit's flags are added.
    command: Vec<String>,
    /// A command that runs once before, with no time limit.
    build: Option<Vec<String>>,
    /// Where both run.
    #[serde(default)]
    folder: PathBuf,
    /// The tour files.
    tours: Vec<PathBuf>,
    /// Passed on as `--seed`.
    seed: Option<u64>,
    /// The most ticks that a tour may take.
    ticks: Option<u64>,
    /// The seconds after which a run counts as hung. The default is 120.
    timeout: Option<u32>,
    /// The default is a monitor.
    screens: Option<Vec<Screen>>,
    /// An OpenGDD package whose promises are measured.
    package: Option<PathBuf>,
    /// By name.
    people: IndexMap<String, PersonTable>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PersonTable {
    /// Their vision, by which their frames are judged.
    sees: Option<Vision>,
    /// Their options, as in an options file.
    #[serde(default)]
    #[schemars(with = "Map<String, Value>")]
    options: Chosen,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
struct Chosen(Options);

pub struct Plan {
    pub command: Vec<String>,
    pub build: Option<Vec<String>>,
    pub folder: PathBuf,
    pub tours: Vec<TourFile>,
    pub seed: Option<u64>,
    pub ticks: Option<u64>,
    pub timeout: u32,
    pub screens: Vec<Screen>,
    pub package: Option<PathBuf>,
    pub people: Vec<Person>,
}

pub struct TourFile {
    pub file: PathBuf,
    pub name: String,
    pub shots: Vec<String>,
    pub films: usize,
}

pub struct Person {
    pub name: String,
    pub sees: Option<Vision>,
    pub options: Options,
}

impl TryFrom<Map<String, Value>> for Chosen {
    type Error = String;

    /// A filter may be given by its kind, which is easier to read than its number.
    fn try_from(mut table: Map<String, Value>) -> Result<Self, String> {
        for (_, filter) in table
            .iter_mut()
            .filter(|(key, _)| ["colourFilter", "colorFilter"].contains(&key.as_str()))
        {
            let kind =
                filter.as_str().and_then(|name| name.parse::<Vision>().ok()).map(Vision::kind);
            *filter = kind.map_or(filter.take(), |kind| (kind as u8).into());
        }
        Ok(Self(OptionsFile::parse(&Value::Object(table).to_string())?.strict()?.options))
    }
}

impl Person {
    /// `seen with deuteranopia, text 200%, captions on`, or nothing.
    pub fn traits(&self) -> String {
        let Options { text_size, captions, preset, color_filter, high_contrast, .. } =
            &self.options;
        let traits = [
            self.sees
                .filter(|vision| !vision.is_typical())
                .map(|vision| format!("seen with {vision}")),
            (*text_size != 100).then(|| format!("text {text_size}%")),
            (*captions > 0).then(|| "captions on".into()),
            preset.as_ref().map(|_| "preset on".into()),
            (*color_filter > 0).then(|| "filter on".into()),
            high_contrast.then(|| "high contrast".into()),
        ];
        traits.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// A package promises the game's own colors, which these options would replace.
    pub fn has_games_colors(&self) -> bool {
        let Options { preset, colors, color_filter, high_contrast, .. } = &self.options;
        preset.is_none() && colors.is_empty() && *color_filter == 0 && !high_contrast
    }
}

impl Plan {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let (file, home): (Playtest, _) =
            (files::read_toml(path)?, path.parent().context("it names no file")?);
        file.check().with_context(|| path.display().to_string())?;
        let tours = file.tours.iter().map(|tour| TourFile::load(home.join(tour)));
        let tours = tours.collect::<anyhow::Result<Vec<_>>>()?;
        let screens = file.screens().to_vec();
        Ok(Self {
            command: file.command,
            build: file.build,
            folder: Path::new(".").join(home).join(file.folder),
            tours,
            seed: file.seed,
            ticks: file.ticks,
            timeout: file.timeout.unwrap_or(120),
            screens,
            package: file.package.map(|folder| home.join(folder)),
            people: file
                .people
                .into_iter()
                .map(|(name, table)| Person { name, sees: table.sees, options: table.options.0 })
                .collect(),
        })
    }
}

impl Playtest {
    fn screens(&self) -> &[Screen] {
        self.screens.as_deref().unwrap_or(&[Screen::Monitor])
    }

    fn check(&self) -> anyhow::Result<()> {
        ensure!(
            !self.command.is_empty() && self.build.as_ref().is_none_or(|build| !build.is_empty()),
            "a command needs a program"
        );
        let lists: [(&str, Vec<String>); 3] = [
            (
                "tours",
                self.tours.iter().map(|tour| TourFile::name_of(tour).to_lowercase()).collect(),
            ),
            ("people", self.people.keys().map(|name| name.to_lowercase()).collect()),
            ("screens", self.screens().iter().map(ToString::to_string).collect()),
        ];
        ensure!(
            lists.iter().map(|list| list.1.len()).product::<usize>() <= MAX_RUNS,
            "it asks for more than the limit of {MAX_RUNS} runs"
        );
        for (key, names) in lists {
            ensure!(!names.is_empty(), "`{key}` is empty");
            ensure!(
                names.iter().collect::<std::collections::HashSet<_>>().len() == names.len(),
                "two of `{key}` have one name"
            );
        }
        let odd = self.people.keys().find(|name| !is_plain_name(name));
        odd.map_or(Ok(()), |name| {
            Err(anyhow!("{name:?}: a person's name has only letters, digits, - and _"))
        })
    }
}

impl TourFile {
    fn name_of(file: &Path) -> String {
        file.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    fn load(file: PathBuf) -> anyhow::Result<Self> {
        let text = files::read_text(&file, 16 << 20).with_context(|| file.display().to_string())?;
        let tour: Tour = text
            .parse()
            .map_err(|TourError { line, cause }| anyhow!("{}:{line}: {cause}", file.display()))?;
        let shots: Vec<String> = tour.shots().map(String::from).collect();
        ensure!(
            !shots.is_empty() || tour.films().next().is_some(),
            "{}: this tour takes no shot, so nothing would show what its people see",
            file.display()
        );
        Ok(Self { name: Self::name_of(&file), file, shots, films: tour.films().count() })
    }
}
