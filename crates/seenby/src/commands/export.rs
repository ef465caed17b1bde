mod colors;

use std::path::PathBuf;

use seenby_palette::export::{Format, Language};

use crate::{Status, files, output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  seenby export palette.aseprite --to hex
  seenby export presets.json --to gdscript -o presets.gd")]
pub struct Args {
    /// A palette or a presets file
    #[arg(value_name = "FILE")]
    input: Vec<PathBuf>,
    /// What to write
    #[arg(long, value_name = "FORMAT", value_enum, ignore_case = true)]
    to: Target,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// A palette, one #rrggbb a line
    Hex,
    /// A palette as a flat JSON object
    Json,
    /// A GIMP palette
    #[value(alias = "gimp")]
    Gpl,
    /// CSS custom properties
    Css,
    /// Rust constants
    #[value(alias = "rs")]
    Rust,
    /// GDScript constants
    #[value(alias = "gd")]
    Gdscript,
    /// A C# class
    #[value(aliases = ["cs", "c#"])]
    Csharp,
    /// A C header
    #[value(aliases = ["h", "c-header"])]
    C,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    if let Some(output) = &args.output {
        files::keep_inputs(output, args.input.iter().map(PathBuf::as_path))?;
    }
    let colors = |format| colors::export(&args.input, format);
    let text = match args.to {
        Target::Hex => colors(Format::Hex),
        Target::Json => colors(Format::Json),
        Target::Gpl => colors(Format::Gimp),
        Target::Css => colors(Format::Css),
        Target::Rust => colors(Format::Source(Language::Rust)),
        Target::Gdscript => colors(Format::Source(Language::GdScript)),
        Target::Csharp => colors(Format::Source(Language::CSharp)),
        Target::C => colors(Format::Source(Language::C)),
    }?;
    match &args.output {
        Some(path) => files::write(path, text.as_bytes())?,
        None => output::print(&text)?,
    }
    Ok(Status::Passed)
}
