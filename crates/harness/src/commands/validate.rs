//! `validate [FILE]...`: solving's own parser, on a strict scanner.

use std::path::{Path, PathBuf};

use super::{Context, Outcome};
use crate::input::{BadInput, Input};
use crate::{Problem, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The inputs to check [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run<P: Problem>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let standard_input = [PathBuf::from("-")];
    let files = if args.files.is_empty() { &standard_input[..] } else { &args.files };
    let (mut valid, mut unread) = (0, 0);
    for file in files {
        match validate(context, file).map_err(anyhow::Error::downcast::<BadInput>) {
            Ok(()) => valid += 1,
            Err(Ok(bad_input)) => terminal::warn(&bad_input.render()),
            Err(Err(error)) => {
                terminal::warn(&format!("error: {error:#}"));
                unread += 1;
            }
        }
    }
    // The status is the result, even if nobody is left to read this line.
    let _ = terminal::print(&format!("{valid} of {} valid\n", files.len()));
    anyhow::ensure!(unread == 0, "{unread} of {} could not be read", files.len());
    Ok(if valid == files.len() { Outcome::Success } else { Outcome::Negative })
}

fn validate<P: Problem>(context: &Context<P>, file: &Path) -> anyhow::Result<()> {
    let Input { name, reader } = Input::open(Some(file))?;
    context.validate(reader).map(drop).map_err(|error| BadInput::or_unreadable(name, error))
}
