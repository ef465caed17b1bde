use std::path::PathBuf;

use clap::CommandFactory;
use clap_mangen::Man;

use crate::{Cli, Status, files};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  seenby man ~/.local/share/man/man1")]
pub struct Args {
    /// It gets seenby.1, and a page for each command
    folder: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let mut whole = Cli::command().disable_help_subcommand(true);
    whole.build();
    for command in whole.get_subcommands().chain([&whole]) {
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        page.render(&mut text)?;
        files::write(&args.folder.join(page.get_filename()), &text)?;
    }
    Ok(Status::Passed)
}
