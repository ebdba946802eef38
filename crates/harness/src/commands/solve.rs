//! Solving, which needs no subcommand.

use std::path::PathBuf;

use super::context::{Context, Outcome};
use super::input::Input;
use super::progress::ProgressDisplay;
use super::terminal;
use crate::problem::Problem;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The input to solve [default: standard input]
    file: Option<PathBuf>,

    /// Print the answers as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn is_given(&self) -> bool {
        self.file.is_some() || self.json
    }
}

pub(super) fn run<P: Problem>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let input = Input::open(args.file.as_deref())?;
    let progress = ProgressDisplay::new(&context.engine);
    let scanned = input.scan(&progress.engine, |scanner| {
        let input = P::read(scanner, context.format())?;
        P::solve(&input, context.format(), &progress.engine)
    });
    drop(progress);

    let solution = scanned.report_notes(P::messages())?;
    let text = if args.json { format!("{}\n", solution.json) } else { solution.output };
    terminal::print(&text)?;
    Ok(Outcome::Success)
}
