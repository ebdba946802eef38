//! Judging solutions, and making and auditing test packs.

use crate::Problem;
use crate::commands::{Context, Outcome};

/// What this module needs of a problem.
pub trait Judged: Problem {}

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

pub(crate) fn run<P: Judged>(_: &Context<P>, command: Command) -> anyhow::Result<Outcome> {
    match command {}
}
