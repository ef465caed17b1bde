//! `seenby.toml`: what a project checks, and how strictly.

use std::{
    cell::LazyCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use globset::{GlobBuilder, GlobMatcher};
use schemars::JsonSchema;
use seenby_audit::{Finding, Level, Rule};
use seenby_color::{Srgb8, Vision};
use seenby_frame::{Rect, Standard};
use seenby_kit::scene::{Bounds, Screen};
use serde::Deserialize;

use crate::files;

const NAME: &str = "seenby.toml";
const LONGEST_PATTERN: usize = 1000;

/// A project's settings. Paths and patterns start at this file's folder.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// What `seenby check` checks when it is given nothing.
    pub paths: Vec<PathBuf>,
    /// The same as `--sees`.
    pub sees: Vec<Vision>,
    /// The screen of scenes that name none.
    pub screen: Option<Screen>,
    /// The same as `--flash-standard`.
    #[schemars(with = "Vec<String>")]
    pub flash_standards: Vec<Standard>,
    /// The file of accepted findings.
    pub baseline: Option<PathBuf>,
    /// A level for each rule's errors and warnings.
    #[schemars(with = "BTreeMap<String, Setting>")]
    rules: BTreeMap<RuleName, Setting>,
    /// Parts of frames, or whole files, that are not judged.
    ignore: Vec<Ignored>,
    /// Findings that are accepted, each for a reason.
    waive: Vec<Waiver>,
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Setting {
    Off,
    Note,
    #[serde(alias = "warn")]
    Warning,
    Error,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Ignored {
    /// Which files, such as `shots/menu-*.png`. The default is all.
    files: Option<Pattern>,
    /// Nothing centered in this box is judged. Without it, the files are left out.
    #[serde(rename = "box")]
    bounds: Option<Bounds>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Waiver {
    rule: RuleName,
    /// Why this is no problem for players.
    reason: Reason,
    /// Only in these files.
    files: Option<Pattern>,
    /// Only for this id, role, palette name or package entry.
    subject: Option<Pattern>,
    /// Only for findings that have each of these colors, or one near it.
    #[serde(default)]
    colors: Vec<Srgb8>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
struct RuleName(#[schemars(with = "String")] usize);

#[derive(Deserialize, JsonSchema)]
#[serde(try_from = "String")]
struct Pattern(#[schemars(with = "String")] GlobMatcher);

#[derive(Deserialize, JsonSchema)]
#[serde(try_from = "String")]
struct Reason(String);

impl TryFrom<String> for RuleName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let index = Rule::named(&name)
            .and_then(|rule| seenby_audit::rules::ALL.iter().position(|known| *known == rule));
        index
            .map(Self)
            .ok_or_else(|| format!("there is no rule {name:?}; `seenby explain` lists them"))
    }
}

impl RuleName {
    fn id(&self) -> &'static str {
        seenby_audit::rules::ALL[self.0].id
    }
}

impl TryFrom<String> for Pattern {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        ensure!(
            text.len() <= LONGEST_PATTERN,
            "a pattern is over the limit of {LONGEST_PATTERN} bytes"
        );
        let text = text.replace('\\', "/");
        let text = text.trim_start_matches("./").trim_end_matches('/');
        Ok(Self(GlobBuilder::new(text).literal_separator(true).build()?.compile_matcher()))
    }
}

impl TryFrom<String> for Reason {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        if text.trim().is_empty() { Err("a waiver needs a reason") } else { Ok(Self(text)) }
    }
}

impl Config {
    /// The nearest `seenby.toml`, from here up to the repository's root.
    pub fn find() -> Option<PathBuf> {
        let mut way = PathBuf::new();
        for folder in std::env::current_dir().ok()?.ancestors() {
            if files::is_there(&folder.join(NAME)) {
                return Some(way.join(NAME));
            } else if folder.join(".git").exists() {
                break;
            }
            way.push("..");
        }
        None
    }

    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let mut config: Self = files::read_toml(path)?;
        if config.ignore.iter().any(|ignored| ignored.files.is_none() && ignored.bounds.is_none()) {
            bail!("{}: an [[ignore]] needs `files`, `box` or both", path.display());
        }
        let folder = path.parent().context("it names no file")?;
        config
            .paths
            .iter_mut()
            .chain(&mut config.baseline)
            .for_each(|named| *named = folder.join(&named));
        Ok(Self { file: Some(path.into()), ..config })
    }

    pub fn leaves_out(&self, file: &Path) -> bool {
        let covers = self.coverage_of(file);
        self.ignore.iter().any(|ignored| ignored.bounds.is_none() && covers(&ignored.files))
    }

    pub fn ignored_in(&self, file: &Path) -> Vec<Rect> {
        let covers = self.coverage_of(file);
        let ours = self.ignore.iter().filter(|ignored| covers(&ignored.files));
        ours.filter_map(|ignored| Some(ignored.bounds?.pixels().into())).collect()
    }

    /// A finding's level under `[rules]`. A note stays one, since it may be nothing.
    pub fn level_of(&self, finding: &Finding) -> Option<Level> {
        match self.rules.iter().find(|(rule, _)| rule.id() == finding.rule.id).map(|found| found.1)
        {
            Some(Setting::Off) => None,
            _ if finding.level == Level::Note => Some(Level::Note),
            Some(Setting::Note) => Some(Level::Note),
            Some(Setting::Warning) => Some(Level::Warning),
            Some(Setting::Error) => Some(Level::Error),
            None => Some(finding.level),
        }
    }

    /// The reason for which a finding is waived. One that also shows in other files is not.
    pub fn waiver_for(&self, finding: &Finding) -> Option<&str> {
        let has = |wanted: &Srgb8| {
            finding.colors.iter().any(|color| color.oklab().distance(wanted.oklab()) < 4.0)
        };
        let is_about = |pattern: &Pattern| {
            finding
                .subject
                .iter()
                .chain(&finding.role)
                .chain(&finding.names)
                .any(|name| pattern.0.is_match(name))
        };
        let fitting: Vec<&Waiver> = (self.waive.iter())
            .filter(|waiver| {
                waiver.rule.id() == finding.rule.id
                    && waiver.colors.iter().all(has)
                    && waiver.subject.as_ref().is_none_or(is_about)
            })
            .collect();
        let waiver_in = |file: &Path| {
            let covers = self.coverage_of(file);
            fitting.iter().find(|waiver| covers(&waiver.files))
        };
        let first = waiver_in(&finding.file)?;
        finding
            .places
            .iter()
            .all(|place| waiver_in(&place.file).is_some())
            .then_some(&first.reason.0)
    }

    /// Says of a pattern whether it names this file, or a folder that holds it.
    fn coverage_of(&self, file: &Path) -> impl Fn(&Option<Pattern>) -> bool {
        // Naming it asks the file system, so that is done once, and only if need be.
        let name =
            LazyCell::new(|| self.file.as_ref().map(|config| files::name_beside(config, file)));
        move |pattern| {
            let Some(pattern) = pattern else { return true };
            name.as_ref()
                .is_none_or(|name| Path::new(name).ancestors().any(|part| pattern.0.is_match(part)))
        }
    }
}
