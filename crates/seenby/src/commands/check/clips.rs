//! Checks clips: one thread reads, one runs the flash rules on every frame, and one the color rules on some.

use std::{
    sync::{Arc, mpsc},
    thread,
};

use seenby_audit::{Finding, Reel, Screenshot, Stills, rules::stripes};
use seenby_color::{Layout, Sight};
use seenby_frame::{Frame, Picker, Rect, Standard};

use crate::{
    clip::Clip,
    outcome::{CheckedClip, Outcome},
    progress,
    still::Still,
};

/// Frames that may wait for each rule. Color rules take many frames' time on one.
const WAITING: usize = 2;

type Timed = (f64, Arc<Frame>);

/// What to judge a clip by.
pub struct Rules<'a> {
    pub standards: &'a [Standard],
    /// With none, only the flash rules run.
    pub sights: &'a [Sight],
    pub ignored: Vec<Rect>,
    /// Whether a report will show frames.
    pub keeps_frames: bool,
}

/// Returns its findings, and adds all else to `outcome`.
pub fn check(clip: &Clip, rules: &Rules, outcome: &mut Outcome) -> Vec<Finding> {
    let (bar, (to_flashes, frames), (to_colors, picks)) = (
        progress::Seconds::new("Checking"),
        mpsc::sync_channel(WAITING),
        mpsc::sync_channel(WAITING),
    );
    let (played, result, reel, stills) = thread::scope(|scope| {
        let reel = scope.spawn(|| find_hazards(frames, rules));
        let stills = scope.spawn(|| judge_colors(picks, clip, rules));
        let (mut picker, mut last) = (Picker::default(), None::<Timed>);
        // A loop can flash where its ends meet, and goes on past five seconds.
        let repeat = |length: f64| (length + 1.0).max(7.0);
        let (played, result) = clip.play(repeat, &|length| bar.expect(length), &mut |showing| {
            let timed = (showing.seconds, Arc::new(showing.frame));
            bar.reach(timed.0);
            if !showing.is_repeat && !rules.sights.is_empty() {
                last = Some(timed.clone());
                last.take_if(|last| picker.picks(last.0, &last.1)).map(|pick| to_colors.send(pick));
            }
            Ok(to_flashes.send(timed)?)
        });
        last.filter(|last| picker.picks_last(&last.1)).map(|pick| to_colors.send(pick));
        drop((to_flashes, to_colors));
        (played, result, joined(reel), joined(stills))
    });
    let file = clip.file();
    outcome.unreadable.extend(result.err());
    outcome.remarks.extend(played.remark.map(|remark| format!("{}: {remark}", file.display())));
    if played.frames == 0 {
        return Vec::new();
    }
    let (mut findings, chart) = reel.finish(file, played.length, played.until);
    let mut checked = CheckedClip {
        file: file.into(),
        frames: played.frames,
        seconds: played.length,
        chart,
        stills: Vec::new(),
    };
    // Even a still of stripes is a hazard, so the report gets none.
    let striped = findings.iter().find(|finding| finding.rule == &stripes::RULE);
    let striped =
        striped.and_then(|finding| Some(finding.clip.as_ref()?.ranges.clone())).unwrap_or_default();
    for (finding, still) in stills.findings(file, played.length, rules.sights) {
        let at = finding
            .clip
            .as_ref()
            .map(|clip| clip.at)
            .filter(|at| !striped.touch([at - 0.5, at + 0.5]));
        checked.stills.extend(at.zip(still));
        findings.push(finding);
    }
    outcome.clips.push(checked);
    findings
}

fn joined<T>(thread: thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn find_hazards(frames: mpsc::Receiver<Timed>, rules: &Rules) -> Reel {
    let mut reel = Reel::new(rules.standards);
    for (seconds, mut frame) in frames {
        // What is behind an animation is unknown, and black is the likeliest to make it flash.
        if frame.layout() == Layout::Rgba
            && frame.pixels().chunks_exact(4).any(|pixel| pixel[3] < 255)
        {
            for [color @ .., alpha] in Arc::make_mut(&mut frame).pixels_mut().as_chunks_mut::<4>().0
            {
                *color = color.map(|code| (u16::from(code) * u16::from(*alpha) / 255) as u8);
            }
        }
        reel.push(seconds, &frame);
    }
    reel
}

fn judge_colors(
    picks: mpsc::Receiver<Timed>,
    clip: &Clip,
    rules: &Rules,
) -> Stills<Option<Arc<Still>>> {
    let mut stills = Stills::default();
    for (seconds, frame) in picks {
        let (shot, mut kept) =
            (Screenshot::judge(clip.file(), &frame, rules.sights, &rules.ignored), None);
        // Without room on the disk, the report shows swatches in place of the frame.
        let keep = || rules.keeps_frames.then(|| Still::keep(&frame).ok().map(Arc::new)).flatten();
        stills.add(seconds, shot, || kept.get_or_insert_with(keep).clone());
    }
    stills
}
