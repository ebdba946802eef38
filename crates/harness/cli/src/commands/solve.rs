//! Solving, which needs no subcommand.

use std::path::PathBuf;

use crate::context::{Context, Outcome};
use crate::files::input::Input;
use crate::terminal;
use crate::terminal::progress::ProgressDisplay;

#[derive(clap::Args, Default)]
pub(crate) struct Args {
    /// The input to solve [default: standard input]
    file: Option<PathBuf>,

    /// Print the answers as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn is_given(&self) -> bool {
        self.file.is_some() || self.json
    }
}

pub(crate) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let input = Input::open(args.file.as_deref())?;
    let progress = ProgressDisplay::new(&context.engine);
    let scanned = input.scan(&progress.engine, |scanner| context.task.read_and_solve(scanner));
    drop(progress);

    let solution = scanned.report_notes(context.task)?;
    let text = if args.json { format!("{}\n", solution.json) } else { solution.output };
    terminal::print(&text)?;
    Ok(Outcome::Success)
}
