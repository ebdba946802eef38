//! Solving, which needs no subcommand.

use std::path::PathBuf;

use super::{Context, Outcome};
use crate::Problem;
use crate::input::Input;
use crate::terminal::{self, Meter};

#[derive(clap::Args)]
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

pub(crate) fn run<P: Problem>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let format = &context.edition.format;
    let input = Input::open(args.file.as_deref())?;
    let meter = Meter::new();
    let engine = meter.watch(context.engine.clone());
    let solution =
        input.scan(&engine, |scanner| P::solve(&P::read(scanner, format)?, format, &engine));
    drop(meter);
    let solution = solution.report_notes()?;
    terminal::print(&if args.json { format!("{}\n", solution.json) } else { solution.output })?;
    Ok(Outcome::Success)
}
