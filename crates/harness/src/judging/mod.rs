//! Judging solutions, and making and auditing test packs.
//!
//! A problem gives tables: its [`Shape`]s, its [`Limit`]s and its mistakes. The shapes make one
//! suite of tests, and every command reads that suite.
//!
//! ```text
//! shapes --> gen
//!    '-----> suite --> judge     run a program, shrink its failure, name its mistake
//!              |-----> export    the tests that catch the most
//!              '-----> audit     what another pack misses, and the test that would catch it
//! ```

mod audit;
mod check;
mod coverage;
mod draw;
mod export;
mod files;
mod generate;
mod interrupt;
#[cfg(unix)]
mod judge;
mod shape;
mod shrink;
mod suite;
mod test;
mod words;

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

pub use self::draw::Draw;
pub use self::shape::{Batch, Knob, Shape};
pub use self::shrink::cuts;
pub use self::words::counted;
use crate::commands::{Context, Outcome};
use crate::explaining::Explained;
use crate::{Problem, terminal};

/// What judging needs of a problem.
pub trait Judged: Problem {
    /// The time that a program may take on one input.
    const TIME_LIMIT: Duration;
    /// The memory that a program may hold, in units of 2^20 bytes.
    const MEMORY_LIMIT_MB: u64;
    /// The generators, and through their batches the suite.
    const SHAPES: &'static [Shape<Self::Draft>];
    /// What `gen --size` sets.
    const SIZE: Knob;
    /// What `gen --count` sets, if anything.
    const COUNT: Option<Knob>;

    /// What a shape makes: a [`Problem::Case`], unless one at capacity is too large to hold.
    type Draft: 'static;

    /// Writes a draft in the statement's exact layout.
    fn write_draft(
        draft: Self::Draft,
        format: &Self::Format,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    /// The statement's samples.
    fn samples() -> Vec<Self::Case>;

    /// The extremes that a pack must reach. The suite must reach them all, whatever its seed.
    fn limits() -> Vec<Limit<Self::Case>>;

    /// A case in a few words, such as "a 4 by 4 grid with one cast".
    fn describe(case: &Self::Case) -> String;

    /// About how long a plain program takes on `case`, as a percentage of its worst.
    fn effort(case: &Self::Case) -> usize;

    /// Cases that are simpler than `case`, the boldest first. Invalid ones are passed over.
    fn simpler(case: &Self::Case) -> impl Iterator<Item = Self::Case>;

    /// For an edition with several right answers, what tells them from wrong ones.
    fn checker(_format: &Self::Format) -> Option<Checker<Self::Case>> {
        None
    }
}

/// Says whether an output's tokens are a right answer to a case.
pub type Checker<Case> = fn(&Case, &[&str]) -> bool;

/// An extreme of what the judge allows.
#[derive(Debug)]
pub struct Limit<Case> {
    what: String,
    is_reached: fn(&Case) -> bool,
}

impl<Case> Limit<Case> {
    /// `what` ends the sentence "no case has ...".
    pub fn new(what: impl Into<String>, is_reached: fn(&Case) -> bool) -> Self {
        Self { what: what.into(), is_reached }
    }
}

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Judge a solution: get a small input that it fails, and the name of its mistake
    ///
    /// This is no sandbox: the program runs with all your rights.
    #[cfg(unix)]
    Judge(judge::Args),
    /// Say whether an output is right for an input
    Check(check::Args),
    /// Write an input of some shape, or list the shapes
    Gen(generate::Args),
    /// Write a pack of tests into a new folder
    Export(export::Args),
    /// Report what is wrong with a pack of tests, and what it misses
    Audit(audit::Args),
    #[cfg(unix)]
    #[command(hide = true)]
    Supervise(judge::supervisor::Job),
}

pub(crate) fn run<P: Judged + Explained>(
    context: &Context<P>,
    command: Command,
) -> anyhow::Result<Outcome> {
    let outcome = match command {
        #[cfg(unix)]
        Command::Judge(args) => judge::run(context, &args),
        Command::Check(args) => check::run(context, &args),
        Command::Gen(args) => generate::run(context, &args),
        Command::Export(args) => export::run(context, &args),
        Command::Audit(args) => audit::run(context, &args),
        #[cfg(unix)]
        Command::Supervise(job) => judge::supervisor::run(&job),
    };
    interrupt::exit_if_asked();
    outcome
}

/// Prints a result whose exit status must stand even if nobody is left to read it.
fn announce(text: &str) -> io::Result<()> {
    terminal::print(text)
        .or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn outcome(is_success: bool) -> Outcome {
    if is_success { Outcome::Success } else { Outcome::Negative }
}
