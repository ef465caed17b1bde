//! A progress bar on standard error, where that is a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Jobs with fewer steps than this are over before a bar could be read.
const WORTH_SHOWING: usize = 8;

pub fn bar(doing: &'static str, count: usize) -> ProgressBar {
    if count >= WORTH_SHOWING { steps(doing, count) } else { ProgressBar::hidden() }
}

/// For steps that are each slow.
pub fn steps(doing: &'static str, count: usize) -> ProgressBar {
    let bar = ProgressBar::new(count as u64)
        .with_style(style("{msg} [{bar:30}] {pos}/{len}, {eta} left"))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}

/// For a clip, whose length may be known only once it is opened, or never.
pub struct Seconds(ProgressBar, &'static str);

impl Seconds {
    /// A clip that is shorter than this is done before a bar could be read.
    const WORTH_SHOWING: f64 = 3.0;

    pub fn new(doing: &'static str) -> Self {
        Self(ProgressBar::hidden().with_finish(ProgressFinish::AndClear), doing)
    }

    pub fn expect(&self, length: f64) {
        if length > Self::WORTH_SHOWING {
            self.0.set_style(style("{msg} [{bar:30}] {pos} of {len} s, {eta} left"));
            self.0.set_message(self.1);
            self.0.set_length(length.ceil() as u64);
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    pub fn reach(&self, seconds: f64) {
        self.0.set_position(seconds as u64);
    }
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template);
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ")
}
