//! Known mistakes, and pictures of why an answer is what it is.

use crate::Problem;
use crate::commands::{Context, Outcome};

/// A mistake that learners make, and the ways in which they make it.
#[derive(Debug)]
pub struct Mistake<V: 'static> {
    /// What the commands call it.
    pub name: &'static str,
    /// What the program does wrong, as a clause that can follow the name and a colon.
    pub cause: &'static str,
    /// What to do instead, as a sentence.
    pub fix: &'static str,
    /// A smallest valid input that shows it, in the default edition.
    pub example: &'static str,
    /// The programs that make it, the most usual first.
    pub variants: &'static [V],
}

/// What `explain` and `mistakes` need of a problem.
pub trait Explained: Problem {
    /// One mistaken program, as the settings of a plain simulation.
    type Variant: Sync + 'static;

    /// The known mistakes.
    const MISTAKES: &'static [Mistake<Self::Variant>];

    /// What such a program prints, or `None` if it crashes or its output is not defined here.
    fn mistaken_output(
        case: &Self::Case,
        variant: &Self::Variant,
        format: &Self::Format,
    ) -> Option<String>;
}

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

pub(crate) fn run<P: Explained>(_: &Context<P>, command: Command) -> anyhow::Result<Outcome> {
    match command {}
}
