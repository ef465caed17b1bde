//! Builds and runs a sample game, with or without a display.

pub mod engines;

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use anyhow::Context;
use seenby_kit::Flags;

#[derive(clap::Args)]
pub struct Args {
    engine: Engine,
    /// Only build it, and print where it is
    #[arg(long)]
    path: bool,
    /// The game's own arguments, such as --shot f.png
    #[arg(last = true)]
    arguments: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engine {
    Bevy,
    Godot,
    Sfml,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let arguments = with_whole_paths(&args.arguments)?;
    let (game, mut command) = match args.engine {
        Engine::Bevy => engines::bevy()?,
        Engine::Godot => {
            engines::godot(Flags::parse(arguments.clone()).is_ok_and(|flags| flags.is_scripted()))?
        }
        Engine::Sfml => engines::sfml()?,
    };
    if args.path {
        println!("{}", game.display());
        return Ok(());
    }
    let has_display = !cfg!(target_os = "linux")
        || env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    let server = (!has_display).then(|| start_display(&mut command)).transpose()?;
    let status = command.args(arguments).status();
    if let Some(mut server) = server {
        server.kill()?;
        server.wait()?;
    }
    std::process::exit(
        status.with_context(|| format!("cannot run {}", game.display()))?.code().unwrap_or(1),
    )
}

/// Godot moves to the project's folder, where a relative path would mean something else.
fn with_whole_paths(arguments: &[String]) -> anyhow::Result<Vec<String>> {
    let is_for_path = |flag: &str| Flags::PATHS.contains(&flag);
    let mut words: Vec<String> = Vec::new();
    for argument in arguments {
        let joined = argument.split_once('=').filter(|(flag, _)| is_for_path(flag));
        words.extend(joined.map(|(flag, _)| flag.into()));
        let word = joined.map_or(argument.as_str(), |(_, value)| value);
        words.push(match words.last().is_some_and(|flag| is_for_path(flag)) {
            true => std::path::absolute(word)?.display().to_string(),
            false => word.into(),
        });
    }
    Ok(words)
}

/// Xvfb picks a free display itself, which `xvfb-run` gets wrong when two start at once.
fn start_display(game: &mut Command) -> anyhow::Result<Child> {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-noreset", "-screen", "0", "1920x1200x24"])
        .stdout(Stdio::piped());
    let mut server = server.spawn().context("there is no display, and Xvfb cannot be run")?;
    let mut number = String::new();
    BufReader::new(server.stdout.as_mut().context("Xvfb has no output")?).read_line(&mut number)?;
    game.env("DISPLAY", format!(":{}", number.trim()));
    Ok(server)
}
