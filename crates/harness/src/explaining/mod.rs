//! Known mistakes, and pictures of why an answer is what it is.
//!
//! ```text
//! a problem's Story -> Picture -> Sheet -+-> text
//!                      (one run)  (one   +-> layers -+-> SVG
//!                                 or two)            +-> HTML
//! ```

mod explain;
mod html;
mod layers;
mod mistakes;
mod palette;
mod picture;
mod runs;
mod save;
mod sheet;
mod svg;
mod text;

pub use self::picture::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use self::runs::Runs;
use crate::Problem;
use crate::commands::{Context, Outcome};
use crate::judging::Judged;

/// The longest side of a grid that a report has room for.
const SKETCH_SIDE: usize = 16;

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

    /// The drawing limit in words, such as "50 by 50 cells", if `input` is past it.
    fn past_drawing_limit(input: &Self::Input) -> Option<String>;

    /// The run of a mistaken program, or with `None` the right run.
    fn story(case: &Self::Case, variant: Option<&Self::Variant>) -> Box<dyn Story>;
}

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Draw why the answer is what it is, or where a mistake goes wrong
    Explain(explain::Args),
    /// List the known mistakes, or show one with its smallest example
    Mistakes(mistakes::Args),
}

pub(crate) fn run<P: Explained + Judged>(
    context: &Context<P>,
    command: Command,
) -> anyhow::Result<Outcome> {
    match command {
        Command::Explain(args) => explain::run(context, &args),
        Command::Mistakes(args) => mistakes::run(context, &args),
    }
}

/// The final picture of a case within the judge's limits, for the terminal, if it is small.
pub(crate) fn sketch<P: Explained>(case: &P::Case) -> Option<String> {
    let sheet = Runs::right::<P>(case).sheet(None);
    let is_small = sheet.panels.iter().all(|panel| panel.longest_side() <= SKETCH_SIDE);
    // A fixed width keeps a report the same wherever it is made.
    is_small.then(|| text::draw(&sheet, text::USUAL_WIDTH))
}
