//! The formats that findings are shown in.

pub mod evidence;
pub mod html;
mod json;
mod junit;
pub mod repair;
mod sarif;
pub mod text;

use std::io::{ErrorKind, Write};

use anyhow::Context;

use crate::outcome::Outcome;

const NO_CERTIFICATE: &str = "A pass is not a certification: only what was recorded was measured, and some people react to less.";

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Sarif,
    Junit,
}

/// The formats for a result that is no list of findings.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Brief {
    #[default]
    Text,
    Json,
}

impl Format {
    pub fn render(self, outcome: &Outcome) -> anyhow::Result<String> {
        match self {
            Self::Text => Ok(text::render(outcome)),
            Self::Json => pretty(&json::document(outcome)),
            Self::Sarif => pretty(&sarif::document(outcome)),
            Self::Junit => junit::document(outcome),
        }
    }
}

pub fn pretty(value: &impl serde::Serialize) -> anyhow::Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

/// Prints, without styles unless to a terminal. A reader that has gone away is no error.
pub fn print(text: &str) -> anyhow::Result<()> {
    // Looking for styles to strip is slow over a table of several megabytes.
    let mut stdout: Box<dyn Write> = match text.contains('\x1b') {
        true => Box::new(anstream::stdout().lock()),
        false => Box::new(std::io::stdout().lock()),
    };
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Users' text with its control characters spelled out, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let spelled = |c: char| {
        if c.is_control() && c != '\n' { c.escape_default().to_string() } else { c.to_string() }
    };
    // GitHub Actions obeys a line of a log that starts with two colons.
    let line = |line: &str| {
        let guard = if line.trim_start().starts_with("::") { "\\" } else { "" };
        guard.to_owned() + &line.chars().map(spelled).collect::<String>()
    };
    text.split_inclusive('\n').map(line).collect()
}

/// Text wrapped to the terminal, each line after `indent`. Logs and pipes get one line, for grep.
pub fn paragraph(text: &str, indent: &str) -> String {
    if !std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        return format!("{indent}{}", printable(text));
    }
    let options = textwrap::Options::new(textwrap::termwidth().min(100));
    textwrap::fill(&printable(text), options.initial_indent(indent).subsequent_indent(indent))
}
