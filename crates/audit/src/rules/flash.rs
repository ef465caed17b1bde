//! Flashing that can bring on a seizure.

use std::path::Path;

use seenby_frame::{FlashKind, Flashing, Pace, Standard};

use super::Rule;
use crate::{Finding, InClip, Level, stretches::Sightings, words};

/// `flash`.
pub const RULE: Rule = Rule {
    id: "flash",
    summary: "A large area flashes more than three times a second",
    checks: "Follows each pixel's luminance from valley to peak, over any number of frames. A change of a \
        tenth of white is a transition, if its darker end is under eight tenths; under Trace24 a \
        brighter one is too, at a contrast of 1/17. Pixels with seven alternating transitions within a \
        second fail if they change together and cover a quarter of the frame (broadcast), of 416 by 416 \
        pixels (Trace24) or of 341 by 256 (WCAG), at 1080 lines.",
    why: "Flashing can bring on a seizure in people with photosensitive epilepsy, many of whom do not know that they have it.",
    fix: "Flash at most three times a second, or make the flash smaller or fainter.",
};

/// `red-flash`.
pub const RED: Rule = Rule {
    id: "red-flash",
    summary: "A large area flashes to and from a saturated red more than three times a second",
    checks: "As `flash`, but a transition is a change of over 0.2 in CIE 1976 u′v′, to or from a color \
        with at least 80% of its linear light in red.",
    why: "A red flash can bring on a seizure even where the luminance does not change.",
    fix: "Flash at most three times a second, or make the flash smaller or its red less saturated.",
};

/// Motion is noted once it has lasted this long, in seconds.
const SHORTEST_MOTION: f64 = 0.5;

pub(crate) struct Flashes {
    is_wcag_an_error: bool,
    /// For each kind: errors and warnings, each with the standards that failed.
    hazards: [[(Sightings, Vec<Standard>); 2]; 2],
    motion: Sightings,
}

impl Flashes {
    pub fn new(is_wcag_an_error: bool) -> Self {
        let hazards = [(); 2].map(|()| [(); 2].map(|()| (Sightings::lasting(0.0), Vec::new())));
        Self { is_wcag_an_error, hazards, motion: Sightings::lasting(SHORTEST_MOTION) }
    }

    pub fn add(&mut self, Flashing { kind, pace, standard, seconds, map }: &Flashing) {
        if *pace == Pace::Motion {
            self.motion.add(*seconds, map);
        } else if *pace == Pace::Hazard {
            let is_warning = *standard == Standard::Wcag && !self.is_wcag_an_error;
            let (sightings, standards) = &mut self.hazards[*kind as usize][usize::from(is_warning)];
            sightings.add(*seconds, map);
            standards.extend((!standards.contains(standard)).then_some(standard));
        }
    }

    pub fn findings(mut self, file: &Path) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (kind, [mut errors, mut warnings]) in
            [FlashKind::General, FlashKind::Red].into_iter().zip(self.hazards)
        {
            _ = [errors.0.close(), warnings.0.close(), self.motion.close()];
            // Where a stricter level is reached, WCAG's failure is a part of that finding.
            let within =
                warnings.0.stretches.0.extract_if(.., |ends| errors.0.stretches.touch(*ends));
            for ends in within.collect::<Vec<_>>() {
                errors.0.stretches.add(ends);
                errors.1.push(Standard::Wcag);
            }
            self.motion.stretches.0.retain(|ends| !errors.0.stretches.touch(*ends));
            for (level, (sightings, standards)) in
                [(Level::Error, errors), (Level::Warning, warnings)]
            {
                findings.extend(hazard(file, kind, level, sightings, &standards));
            }
        }
        findings.extend(self.motion.close().then(|| motion(file, self.motion)));
        findings
    }
}

fn hazard(
    file: &Path,
    kind: FlashKind,
    level: Level,
    mut seen: Sightings,
    failed: &[Standard],
) -> Option<Finding> {
    let (rule, how) = match kind {
        FlashKind::General => (&RULE, "flashes"),
        FlashKind::Red => (&RED, "flashes red"),
    };
    let standards: Vec<Standard> =
        Standard::ALL.into_iter().filter(|one| failed.contains(one)).collect();
    let message = format!(
        "Up to {} of the frame {how} more than three times a second, which is over the {} limit{}.",
        words::percent(seen.map.share),
        words::list(&standards),
        if standards.len() > 1 { "s" } else { "" },
    );
    let clip = seen.close().then(|| InClip { standards, ..InClip::of(seen) })?;
    Some(Finding { clip: Some(clip), ..Finding::new(rule, level, file, message, rule.fix.into()) })
}

fn motion(file: &Path, seen: Sightings) -> Finding {
    let message = format!(
        "Up to {} of the frame changes as often as a flash, but not together. That was taken for motion, and not counted.",
        words::percent(seen.map.share),
    );
    let help = "If lights sweep or chase here, slow them down or lower their contrast.".into();
    Finding {
        clip: Some(InClip::of(seen)),
        ..Finding::new(&RULE, Level::Note, file, message, help)
    }
}
