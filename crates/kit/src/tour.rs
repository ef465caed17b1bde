//! Tours: short scripts that play a game by its actions, and take shots.
//!
//! ```
//! let tour: seenby_kit::tour::Tour = "hold move left\nwait 30\nshot gate".parse()?;
//! assert_eq!(tour.shots().collect::<Vec<_>>(), ["gate"]);
//! # Ok::<(), seenby_kit::tour::TourError>(())
//! ```

mod record;
mod run;
mod script;

use std::str::FromStr;

pub use record::Recorder;
pub(crate) use run::Touring;
pub use run::{Film, Next, Run};

use crate::menu::PageId;

/// Steps, each with its line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tour(pub(crate) Vec<(usize, Step)>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Press(String),
    /// A stick has a direction, and a button none.
    Hold(String, Option<[f32; 2]>),
    Release(String),
    Wait(u64),
    WaitFor(String),
    Menu(Option<PageId>),
    Shot(String),
    /// From here on every tick is saved under this name, or none is.
    Film(Option<String>),
}

/// Why a tour cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TourError {
    /// From 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

impl Tour {
    /// The names of its shots.
    pub fn shots(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|(_, step)| {
            if let Step::Shot(name) = step { Some(name.as_str()) } else { None }
        })
    }

    /// The names of its films.
    pub fn films(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(
            |(_, step)| if let Step::Film(name) = step { name.as_deref() } else { None },
        )
    }

    /// A tour that waits, opens any page, and takes one shot.
    fn of_one_shot(ticks: u64, page: Option<PageId>) -> Self {
        Self(
            [Step::Wait(ticks), Step::Menu(page), Step::Shot("shot".into())]
                .map(|step| (1, step))
                .into(),
        )
    }
}

impl FromStr for Tour {
    type Err = TourError;

    fn from_str(text: &str) -> Result<Self, TourError> {
        let (mut tour, mut shots) = (Self::default(), std::collections::HashSet::new());
        for (line, content) in
            (1..).zip(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").split(['\n', '\r']))
        {
            let words: Vec<&str> =
                content.split('#').next().unwrap_or_default().split_whitespace().collect();
            let Some((verb, rest)) = words.split_first() else { continue };
            let step =
                step(&verb.to_lowercase(), rest).map_err(|cause| TourError { line, cause })?;
            // Some file systems do not tell letter case apart.
            if matches!(&step, Step::Shot(name) | Step::Film(Some(name)) if !shots.insert(name.to_lowercase()))
            {
                return Err(TourError {
                    line,
                    cause: "an earlier shot or film has this name".into(),
                });
            }
            tour.0.push((line, step));
        }
        Ok(tour)
    }
}

/// Whether a name is safe as a file's on every system.
pub fn is_plain_name(name: &str) -> bool {
    (1..=64).contains(&name.len())
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}

fn step(verb: &str, rest: &[&str]) -> Result<Step, String> {
    let is = |word: &str, keyword: &str| word.eq_ignore_ascii_case(keyword);
    Ok(match (verb, rest) {
        ("press", [action]) => Step::Press(action.to_string()),
        ("hold", [action]) => Step::Hold(action.to_string(), None),
        ("hold", [action, way @ ..]) => Step::Hold(action.to_string(), Some(direction(way)?)),
        ("release", [action]) => Step::Release(action.to_string()),
        ("wait", [word, event]) if is(word, "for") => Step::WaitFor(event.to_string()),
        ("wait", [ticks] | [ticks, "tick" | "ticks"]) => Step::Wait(ticks.parse().map_err(|_| format!("{ticks:?} is not a whole number of ticks"))?),
        ("menu", [page]) if is(page, "close") => Step::Menu(None),
        ("menu", [page]) => Step::Menu(Some(page.parse()?)),
        ("shot", [name]) if is_plain_name(name) => Step::Shot(name.to_string()),
        ("film", [name]) if is_plain_name(name) => Step::Film(Some(name.to_string())),
        ("cut", []) => Step::Film(None),
        ("shot" | "film", _) => return Err("a name is one word of letters, digits, - and _".into()),
        _ => return Err("a step is press ACTION, hold ACTION, release ACTION, wait TICKS, wait for EVENT, menu PAGE, shot NAME, film NAME or cut".into()),
    })
}

fn direction(words: &[&str]) -> Result<[f32; 2], String> {
    let number = |word: &str| word.parse::<f32>().ok().filter(|value| value.abs() <= 2.0);
    if let [x, y] = words
        && let Some((x, y)) = number(x).zip(number(y))
    {
        return Ok([x, y]);
    }
    let mut sum = [0.0f32; 2];
    for word in words {
        let way =
            ["left", "right", "down", "up"].iter().position(|name| word.eq_ignore_ascii_case(name));
        let way = way.ok_or_else(|| {
            format!("{word:?} is no direction: use up, left, down, right, or two numbers")
        })?;
        sum[way / 2] += [-1.0, 1.0][way % 2];
    }
    Ok(sum.map(|part| part / sum[0].hypot(sum[1]).max(1.0)))
}
