//! `validate [FILE]...`: solving's own parser, on a strict scanner.

use std::path::{Path, PathBuf};

use gridlab_problem::suite::read_strictly;

use crate::context::{Context, Outcome};
use crate::files::input::{BadInput, Input};
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The inputs to check [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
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
            terminal::warn(&bad_input.render(context.task.messages()));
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

fn validate(context: &Context, file: &Path) -> anyhow::Result<()> {
    let Input { name, reader } = Input::open(Some(file))?;
    match read_strictly(context.task, reader) {
        Ok(_) => Ok(()),
        Err(error) => Err(BadInput::or_unreadable(name, error)),
    }
}
