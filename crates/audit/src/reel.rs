//! Runs the flash and stripe rules on every frame of a clip.

use std::{path::Path, sync::Arc};

use seenby_frame::{FlashMeter, Frame, Standard, StripeMeter};

use crate::{
    Finding,
    rules::{extended_flash::Steady, flash::Flashes, stripes::Patterns},
};

/// A chart has at most this many points, however long the clip is.
const MOST_POINTS: usize = 600;

/// One clip's hazards.
///
/// ```
/// use seenby_audit::{Level, Reel};
/// use seenby_color::Layout;
/// use seenby_frame::Frame;
///
/// // Black and white in turn, five times a second.
/// let mut reel = Reel::new(&[]);
/// for tenth in 0..20 {
///     let frame = Frame::new(64, 36, Layout::Rgb, vec![tenth % 2 * 255; 64 * 36 * 3]).unwrap();
///     reel.push(f64::from(tenth) / 10.0, &frame.into());
/// }
/// let findings = reel.finish("strobe.mp4".as_ref(), 2.0, 2.0).0;
/// assert_eq!((findings[0].rule.id, findings[0].level), ("flash", Level::Error));
/// ```
pub struct Reel {
    standards: Vec<Standard>,
    meter: Option<FlashMeter>,
    stripes: StripeMeter,
    flashes: Flashes,
    steady: Steady,
    patterns: Patterns,
    chart: Chart,
}

/// The share of the frame that changes seven or more times a second, over a clip.
#[derive(Clone, Debug)]
pub struct Chart {
    /// The seconds that each point stands for.
    pub step: f64,
    /// The most in each step, 0 to 1.
    pub shares: Vec<f64>,
}

impl Reel {
    /// A failure of any of these `standards` is an error. With none named, a broadcast or Trace24
    /// failure is an error, and one of WCAG alone a warning.
    pub fn new(standards: &[Standard]) -> Self {
        let is_named = !standards.is_empty();
        Self {
            standards: if is_named { standards } else { &Standard::ALL }.into(),
            meter: None,
            stripes: StripeMeter::default(),
            flashes: Flashes::new(is_named),
            steady: Steady::default(),
            patterns: Patterns::default(),
            chart: Chart { step: 1.0 / 32.0, shares: Vec::new() },
        }
    }

    /// Takes the next frame, which is shown from `seconds` on.
    ///
    /// # Panics
    /// If it has another size than the first.
    pub fn push(&mut self, seconds: f64, frame: &Arc<Frame>) {
        let meter = (self.meter)
            .get_or_insert_with(|| FlashMeter::new(frame.width(), frame.height(), &self.standards));
        for flashing in meter.push(seconds, frame) {
            self.flashes.add(&flashing);
            self.steady.add(&flashing);
        }
        self.chart.add(seconds, meter.busy_share());
        self.patterns.add(seconds, self.stripes.push(seconds, frame));
    }

    /// The last frame was shown until `played`. That is past the clip's `length` if it loops.
    pub fn finish(mut self, file: &Path, length: f64, played: f64) -> (Vec<Finding>, Chart) {
        self.patterns.add(played, None);
        let mut findings = self.flashes.findings(file);
        findings.extend(self.steady.finding(file).into_iter().chain(self.patterns.finding(file)));
        for clip in findings.iter_mut().filter_map(|finding| finding.clip.as_mut()) {
            if played > length {
                (clip.ranges, clip.at) = (clip.ranges.folded(length), clip.at % length);
                clip.seconds = clip.ranges.around(clip.at).unwrap_or_default();
            }
        }
        if played > length {
            self.chart.fold(length);
        }
        (findings, self.chart)
    }
}

impl Chart {
    fn add(&mut self, seconds: f64, share: f64) {
        while seconds / self.step >= MOST_POINTS as f64 {
            self.shares = self.shares.chunks(2).map(|two| two[0].max(two[two.len() - 1])).collect();
            self.step *= 2.0;
        }
        let (at, last) = (
            (seconds / self.step) as usize,
            self.shares.last().map_or(0.0, |last| last.min(share)),
        );
        self.shares.resize(self.shares.len().max(at + 1), last);
        self.shares[at] = self.shares[at].max(share);
    }

    fn fold(&mut self, length: f64) {
        let count = ((length / self.step).ceil() as usize).clamp(1, self.shares.len());
        for (at, share) in self.shares.split_off(count).into_iter().enumerate() {
            self.shares[at % count] = self.shares[at % count].max(share);
        }
    }
}
