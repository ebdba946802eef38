//! `completions SHELL`.

use super::Outcome;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub(crate) fn run(mut command: clap::Command, args: &Args) -> anyhow::Result<Outcome> {
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    terminal::print(&String::from_utf8(script)?)?;
    Ok(Outcome::Success)
}
