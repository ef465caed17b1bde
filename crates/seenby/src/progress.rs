//! A progress bar on standard error, where that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Jobs with fewer steps than this are over before a bar could be read.
const WORTH_SHOWING: usize = 8;

pub fn bar(doing: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}, {eta} left");
    match style {
        Ok(style) if steps >= WORTH_SHOWING => ProgressBar::new(steps as u64)
            .with_style(style.progress_chars("=> "))
            .with_message(doing)
            .with_finish(ProgressFinish::AndClear),
        _ => ProgressBar::hidden(),
    }
}
