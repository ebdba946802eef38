//! Known mistakes, and pictures of why an answer is what it is.

use crate::Problem;
use crate::commands::{Context, Outcome};

/// What this module needs of a problem.
pub trait Explained: Problem {}

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

pub(crate) fn run<P: Explained>(_: &Context<P>, command: Command) -> anyhow::Result<Outcome> {
    match command {}
}
