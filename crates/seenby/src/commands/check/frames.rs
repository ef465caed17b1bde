//! Checks pictures, one a core, keeping no pixels, and measures packages' promises on them.

use std::path::PathBuf;

use rayon::prelude::*;
use seenby_audit::{Audience, Finding, Observations, Runner, Screenshot, Shot};
use seenby_color::Sight;

use crate::{
    commands::playtest::plan::Person,
    config::Config,
    media,
    outcome::{CheckedPackage, Outcome},
    progress,
    scenes::SceneFile,
};

/// One frame to judge, and for whom.
pub struct Job<'a> {
    pub image: PathBuf,
    pub scene: Option<&'a SceneFile>,
    pub audience: Audience,
    /// Who they are, in a playtest.
    pub person: Option<&'a Person>,
    /// Whether packages' promises are measured on it.
    pub keeps_promises: bool,
}

#[derive(Default)]
struct Judged {
    bare: Option<Screenshot>,
    findings: Vec<Finding>,
    /// One for each package, if the frame has a scene.
    observations: Vec<Observations>,
    remark: Option<&'static str>,
}

pub fn check(jobs: Vec<Job>, packages: Vec<Runner>, config: &Config, outcome: &mut Outcome) {
    let bar = progress::bar("Checking", jobs.len());
    let judged: Vec<_> = (jobs.par_iter().with_max_len(1))
        .map(|job| judge(job, &outcome.sights, &packages, config))
        .inspect(|_| bar.inc(1))
        .collect();
    drop(bar);
    let (mut shots, mut findings) = (Vec::new(), Vec::new());
    let mut observed: Vec<Vec<Observations>> = packages.iter().map(|_| Vec::new()).collect();
    for (job, result) in jobs.into_iter().zip(judged) {
        match result {
            Ok(judged) => {
                shots.extend(judged.bare);
                findings.extend(judged.findings);
                observed.iter_mut().zip(judged.observations).for_each(|(all, one)| all.push(one));
                outcome
                    .remarks
                    .extend(judged.remark.map(|text| format!("{}: {text}", job.image.display())));
                outcome.scenes.extend(job.scene.map(|file| [job.image.clone(), file.path.clone()]));
                outcome.frames.push(job.image);
            }
            Err(error) => outcome.unreadable.push(error),
        }
    }
    // People who share a run share its frames.
    let mut known = std::collections::HashSet::new();
    outcome.frames.retain(|frame| known.insert(frame.clone()));
    outcome.findings.extend(Screenshot::findings(shots, &outcome.sights));
    outcome.findings.extend(Shot::merged(findings));
    for (runner, observed) in packages.into_iter().zip(observed) {
        let (findings, tests) = runner.finish(observed, &outcome.sights);
        outcome.findings.extend(findings);
        outcome.remarks.push(format!(
            "{}: of OpenGDD, only the art direction and the build plan's own tests were checked. `opengdd validate` checks the rest.",
            runner.folder.join(".").components().as_path().display(),
        ));
        outcome.packages.push(CheckedPackage {
            folder: runner.folder,
            identity: runner.package.identity,
            tests,
        });
    }
}

fn judge(
    job: &Job,
    sights: &[Sight],
    packages: &[Runner],
    config: &Config,
) -> anyhow::Result<Judged> {
    let (frame, ignored) = (media::load(&job.image)?, config.ignored_in(&job.image));
    let remark = frame
        .is_transparent()
        .then_some("every pixel is transparent, so nothing in it was judged.");
    let mut judged = Judged { remark, ..Judged::default() };
    if let Some(file) = job.scene {
        let shot = Shot {
            file: &job.image,
            frame: &frame,
            scene: &file.scene,
            stencils: &file.stencils(&frame)?,
            ignored: &ignored,
        };
        judged.findings = shot.judge(&job.audience);
        if let Some((person, screen)) = job.person.zip(job.audience.screen) {
            let (name, traits) = (&person.name, person.traits());
            let traits = if traits.is_empty() { traits } else { format!(" ({traits})") };
            for finding in &mut judged.findings {
                finding.message = format!("{name}, on a {screen}{traits}. {}", finding.message);
                (finding.person, finding.screen) = (Some(name.clone()), Some(screen));
            }
        }
        judged.observations = packages
            .iter()
            .filter(|_| job.keeps_promises)
            .map(|package| package.observe(&shot))
            .collect();
    }
    if job.scene.is_none_or(|file| file.scene.subjects.is_none()) {
        judged.bare = Some(Screenshot::judge(&job.image, &frame, sights, &ignored));
    }
    Ok(judged)
}
