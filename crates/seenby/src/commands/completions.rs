use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, Status, output};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  seenby completions bash > ~/.local/share/bash-completion/completions/seenby")]
pub struct Args {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "seenby", &mut script);
    output::print(&String::from_utf8(script)?)?;
    Ok(Status::Passed)
}
