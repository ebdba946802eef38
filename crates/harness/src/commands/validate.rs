//! `validate [FILE]...`: solving's own parser, on a strict scanner.

use std::path::{Path, PathBuf};

use super::context::{Context, Outcome};
use super::input::{BadInput, Input};
use super::terminal;
use crate::problem::Problem;
use crate::suite::read_strictly;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The inputs to check [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(super) fn run<P: Problem>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let standard_input = [PathBuf::from("-")];
    let files = if args.files.is_empty() { &standard_input[..] } else { &args.files };
    let mut valid = 0;
    let mut unread = 0;
    for file in files {
        let Err(error) = validate(context, file) else {
            valid += 1;
            continue;
        };
        if let Some(bad_input) = error.downcast_ref::<BadInput>() {
            terminal::warn(&bad_input.render(P::messages()));
        } else {
            terminal::warn_of(&error);
            unread += 1;
        }
    }
    // The status is the result, even if nobody is left to read this line.
    let _ = terminal::print(&format!("{valid} of {} valid\n", files.len()));
    anyhow::ensure!(unread == 0, "{unread} of {} could not be read", files.len());
    Ok(Outcome::success_if(valid == files.len()))
}

fn validate<P: Problem>(context: &Context<P>, file: &Path) -> anyhow::Result<()> {
    let Input { name, reader } = Input::open(Some(file))?;
    match read_strictly::<P>(reader, context.format()) {
        Ok(_) => Ok(()),
        Err(error) => Err(BadInput::or_unreadable(name, error)),
    }
}
