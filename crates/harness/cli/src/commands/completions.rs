//! `completions SHELL`.

use crate::context::Outcome;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub(super) fn run(mut command: clap::Command, args: &Args) -> anyhow::Result<Outcome> {
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    terminal::print(&String::from_utf8(script)?)?;
    Ok(Outcome::Success)
}
