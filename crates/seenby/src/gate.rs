//! From findings to a verdict: levels, waivers, the baseline, and every output.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use seenby_audit::{Finding, Level, words};
use seenby_frame::Standard;

use crate::{
    Status,
    baseline::{self, Baseline},
    complain,
    config::Config,
    files, media,
    outcome::{Excused, Outcome},
    output,
};

const BASELINE: &str = "seenby-baseline.json";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How to print the findings
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: output::Format,
    /// Write that format to a file, and print text
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write a page that shows each finding
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Also write an OpenGDD package's results, as the `evidence` of a build record
    #[arg(long, value_name = "FILE.json")]
    evidence: Option<PathBuf>,
    /// Only these fail a clip: wcag, broadcast or trace24 [default: the last two, and wcag warns]
    #[arg(long, value_name = "STANDARD", value_delimiter = ',')]
    flash_standard: Vec<Standard>,
    /// The settings [default: the nearest seenby.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Read no seenby.toml, and no baseline unless one is named
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
    /// Findings in this file do not fail [default: seenby-baseline.json, if there is one]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Replace the baseline with this run's errors and warnings
    #[arg(long, alias = "write-baseline")]
    update_baseline: bool,
}

impl Args {
    pub fn config(&self) -> anyhow::Result<Config> {
        let path = self.config.clone().or_else(|| Config::find().filter(|_| !self.no_config));
        path.map_or(Ok(Config::default()), |path| Config::load(&path))
    }

    pub fn standards<'a>(&'a self, config: &'a Config) -> &'a [Standard] {
        if self.flash_standard.is_empty() { &config.flash_standards } else { &self.flash_standard }
    }

    pub fn has_report(&self) -> bool {
        self.report.is_some()
    }

    /// Refuses outputs that are inputs, or each other.
    pub fn keep_inputs<'a>(
        &'a self,
        config: &'a Config,
        inputs: impl Iterator<Item = &'a Path>,
    ) -> anyhow::Result<()> {
        let baseline = self.baseline_path(config);
        let mut kept: Vec<&Path> = inputs.chain(config.file.as_deref()).collect();
        kept.extend(baseline.as_deref());
        let payload = self.evidence.as_deref().map(output::evidence::payload_path);
        let outputs: Vec<&PathBuf> =
            [&self.output, &self.report, &self.evidence, &payload].into_iter().flatten().collect();
        for (index, output) in outputs.iter().enumerate() {
            files::keep_inputs(output, kept.iter().copied())?;
            ensure!(
                !outputs[..index].contains(output),
                "{} is named for two outputs",
                output.display()
            );
        }
        Ok(())
    }

    pub fn conclude(&self, mut outcome: Outcome, config: &Config) -> anyhow::Result<Status> {
        for mut finding in std::mem::take(&mut outcome.findings) {
            let Some(level) = config.level_of(&finding) else { continue };
            finding.level = level;
            match config.waiver_for(&finding) {
                Some(reason) => {
                    outcome.excused.push(Excused { finding, waiver: Some(reason.into()) });
                }
                None => outcome.findings.push(finding),
            }
        }
        outcome.findings.sort_by(Finding::worst_first);
        if let Some(path) = self.baseline_path(config) {
            self.apply_baseline(&path, &mut outcome)?;
        }
        let rendered = self.format.render(&outcome)?;
        match &self.output {
            Some(path) => {
                files::write(path, anstream::adapter::strip_str(&rendered).to_string().as_bytes())?;
                output::print(&output::text::render(&outcome))?;
            }
            None => output::print(&rendered)?,
        }
        outcome.unreadable.iter().for_each(complain);
        if let Some(report) = &self.report {
            files::write(report, output::html::page(&outcome, &media::load).as_bytes())?;
        }
        if let Some(path) = &self.evidence {
            output::evidence::write(path, &outcome)?;
        }
        Ok(outcome.status())
    }

    fn baseline_path(&self, config: &Config) -> Option<PathBuf> {
        let usual =
            config.file.as_ref().map_or(BASELINE.into(), |file| file.with_file_name(BASELINE));
        let is_used = self.update_baseline || !self.no_config && files::is_there(&usual);
        self.baseline.clone().or(config.baseline.clone()).or(is_used.then_some(usual))
    }

    fn apply_baseline(&self, path: &Path, outcome: &mut Outcome) -> anyhow::Result<()> {
        if self.update_baseline && outcome.unreadable.is_empty() {
            Baseline::of(&outcome.findings, path).save(path)?;
            outcome.remarks.push(format!("Wrote {}.", path.display()));
        } else if self.update_baseline {
            outcome.remarks.push(format!(
                "{} was not written, since not every input could be read.",
                path.display()
            ));
            return Ok(());
        }
        let accepted = Baseline::load(path)?.accepted;
        let mut by_subject: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, one) in accepted.iter().enumerate() {
            by_subject.entry((one.rule.clone(), one.subject.clone())).or_default().push(index);
        }
        let mut is_met = vec![false; accepted.len()];
        let is_accepted = |finding: &mut Finding| {
            let found = baseline::describe(finding, path);
            let alike =
                by_subject.get(&(found.rule.clone(), found.subject.clone())).into_iter().flatten();
            let covering = alike
                .filter(|index| finding.level > Level::Note && accepted[**index].covers(&found));
            covering.map(|index| is_met[*index] = true).count() > 0
        };
        let known = outcome.findings.extract_if(.., is_accepted);
        outcome.excused.extend(known.map(|finding| Excused { finding, waiver: None }));
        let unmet = is_met.iter().filter(|met| !**met).count();
        if unmet > 0 {
            outcome.remarks.push(format!(
                "{} in {} did not come up.",
                words::count(unmet, "finding"),
                path.display()
            ));
        }
        Ok(())
    }
}
