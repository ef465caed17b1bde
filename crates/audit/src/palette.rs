//! Judges a palette: every pair by the thresholds, and the file's own floors.

use std::path::Path;

use rayon::prelude::*;
use seenby_color::{Sight, Srgb8};
use seenby_palette::{Eyes, Palette};

use crate::{
    Finding, Level, Suggestion,
    rules::{hue_only, palette_floor},
    verdict::{self, Seen, Verdict},
    words,
};

/// Past this many findings of one rule in one palette, the rest are counted in one more.
const MOST_FINDINGS: usize = 5000;
/// Pairs that get a suggestion, and the most colors that one keeps clear of.
const MOST_SUGGESTIONS: usize = 30;
const MOST_PEERS: usize = 32;
/// Notes for a palette that was only come across.
const MOST_NOTES: usize = 3;

/// How a palette came to be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Someone asked for it.
    Named,
    /// It lay in a folder, and may be art in which no color means anything. It gets notes at most.
    Found,
}

struct Flagged {
    entries: [usize; 2],
    level: Level,
    verdict: Verdict,
}

/// The findings for one palette, the worst first.
pub fn judge_palette(
    file: &Path,
    palette: &Palette,
    eyes: &Eyes,
    standing: Standing,
) -> Vec<Finding> {
    let most = if standing == Standing::Named { MOST_FINDINGS } else { MOST_NOTES };
    let (breaches, breach_count) = palette.breaches(eyes, most);
    let mut findings: Vec<Finding> =
        breaches.iter().map(|breach| palette_floor::finding(file, palette, breach)).collect();
    let mut unlisted = vec![(&palette_floor::RULE, Level::Error, breach_count - breaches.len())];
    if !palette.brief.floors_alone {
        let sights = eyes.under(&palette.brief).sights();
        let (flagged, count) = flagged_pairs(palette, &sights, most + 1);
        unlisted.extend(flagged.get(most).map(|next| (&hue_only::RULE, next.level, count - most)));
        findings.par_extend(flagged.par_iter().take(most).enumerate().map(|(rank, pair)| {
            pair.finding(
                file,
                palette,
                &sights,
                standing == Standing::Named && rank < MOST_SUGGESTIONS,
            )
        }));
    }
    findings.sort_by(Finding::worst_first);
    if standing == Standing::Found {
        findings.truncate(MOST_NOTES);
        findings.iter_mut().for_each(|finding| finding.level = Level::Note);
        return findings;
    }
    findings.extend(unlisted.into_iter().filter(|rest| rest.2 > 0).map(|(rule, level, count)| {
        let message = format!("{count} more pairs are flagged, past the {MOST_FINDINGS} worst.");
        Finding::new(
            rule,
            level,
            file,
            message,
            "Check only the colors that carry meaning in play.".into(),
        )
    }));
    findings
}

/// The `most` worst pairs, and how many there are in all.
fn flagged_pairs(palette: &Palette, sights: &[Sight], most: usize) -> (Vec<Flagged>, usize) {
    let distinct = palette.distinct();
    let seen: Vec<Seen> =
        distinct.iter().map(|entry| Seen::new(palette.shown(*entry), sights)).collect();
    let trimmed = |mut kept: Vec<Flagged>| {
        kept.sort_by(|a, b| {
            b.level.cmp(&a.level).then(a.verdict.measured.total_cmp(&b.verdict.measured))
        });
        kept.truncate(most);
        kept
    };
    let add_row = |(mut kept, mut count): (Vec<Flagged>, usize), a: usize| {
        for b in a + 1..distinct.len() {
            let entries = [distinct[a], distinct[b]];
            if let Some(verdict) =
                seen[a].verdict(&seen[b], sights, palette.usage(entries[0], entries[1]))
            {
                let level = if palette.brief.is_cued(entries[0], entries[1]) {
                    Level::Note
                } else {
                    verdict.level
                };
                kept.push(Flagged { entries, level, verdict });
                count += 1;
            }
        }
        (if kept.len() > 4 * most { trimmed(kept) } else { kept }, count)
    };
    let rows = (0..distinct.len()).into_par_iter().with_min_len(32).fold(Default::default, add_row);
    let (kept, count) = rows.reduce(Default::default, |(mut kept, count), (more, added)| {
        kept.extend(more);
        (trimmed(kept), count + added)
    });
    (trimmed(kept), count)
}

impl Flagged {
    fn finding(&self, file: &Path, palette: &Palette, sights: &[Sight], suggests: bool) -> Finding {
        let (entries, colors) =
            (self.entries.map(|at| &palette.entries[at]), self.entries.map(|at| palette.shown(at)));
        let [a, b] = self.entries.map(|entry| words::entry(palette, entry));
        let mut message = format!("{a} and {b} look alike with {}.", self.verdict.figures());
        let can_move =
            |side: &usize| !entries[*side].is_locked && entries[*side].value.color == colors[*side];
        let suggestion = (suggests && self.level > Level::Note).then(|| {
            let is_peer =
                |color: &Srgb8| palette.entries.len() <= MOST_PEERS && !colors.contains(color);
            let peers: Vec<Srgb8> =
                (0..palette.entries.len()).map(|at| palette.shown(at)).filter(is_peer).collect();
            let movable: Vec<usize> = (0..2).filter(can_move).collect();
            verdict::suggest(colors, &movable, &peers, sights, self.verdict.usage)
        });
        let help = match suggestion.flatten() {
            _ if self.level == Level::Note => {
                message += " The file says that a cue tells them apart.";
                "Keep the cue wherever these colors are used.".into()
            }
            Some(Suggestion { replace, with }) => {
                let name = &entries[usize::from(replace != colors[0])].name;
                format!("Change {name} to {with}, or run `seenby fix` to mend the whole palette.")
            }
            None => "Run `seenby fix` on this palette, or give each a shape of its own.".into(),
        };
        let words = Finding::new(&hue_only::RULE, self.level, file, message, help);
        Finding {
            line: entries[0].line,
            names: entries.map(|entry| entry.name.clone()).into(),
            suggestion: suggestion.flatten(),
            ..self.verdict.fill(colors, words)
        }
    }
}
