//! The one trait that a problem implements.

use std::io::{self, Write};
use std::time::Duration;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_words::{Catalog, Message};

use crate::story::Story;
use crate::tables::{Cases, Knob, Mistake, Programs, Shape, Statement};

/// All that the commands need to know of a problem.
pub trait Problem: Sized + 'static {
    /// How editions differ in their input and output.
    type Format: Sync;
    /// An input in the fast solver's own layout.
    type Input;
    /// An input in a plain form, to generate, shrink and draw.
    type Case: Send + Sync;
    /// What a shape makes: a [`Self::Case`], unless one at capacity is too large to hold.
    type Draft;
    /// One mistaken program, as the settings of a plain simulation.
    type Variant: Clone + Send + Sync;

    // The statement.

    /// The binary's name.
    const NAME: &'static str;
    /// The problem in one line.
    const ABOUT: &'static str;
    /// The editions, the default first.
    const EDITIONS: &'static [Edition<Self>];
    /// The time that a program may take on one input.
    const TIME_LIMIT: Duration;
    /// The problem's own messages. Its tables name them by their ids.
    const MESSAGES: &'static Catalog;

    /// The rules and the hints.
    fn statement(format: &Self::Format) -> Statement;

    /// The id of a short name for each line of the output.
    fn answer_names(format: &Self::Format) -> Vec<&'static str>;

    /// What `solution` prints and a Kattis package holds, if the problem has those.
    fn programs(format: &Self::Format) -> Option<Programs>;

    // Solving.

    /// Reads a whole input. A strict scanner must hold it to every limit and guarantee of the judge.
    fn read(scanner: &mut Scanner<'_>, format: &Self::Format) -> Result<Self::Input, InputError>;

    /// Solves with the fast solver. It fails only if the edition cannot express the answer.
    fn solve(
        input: &Self::Input,
        format: &Self::Format,
        engine: &Engine,
    ) -> Result<Solution, InputError>;

    /// Both at once. A solver that can work while it reads does that here.
    fn read_and_solve(
        scanner: &mut Scanner<'_>,
        format: &Self::Format,
    ) -> Result<Solution, InputError> {
        let input = Self::read(scanner, format)?;
        Self::solve(&input, format, scanner.engine())
    }

    /// The output of the plain solver, which shares no code with the fast one.
    fn reference(case: &Self::Case, format: &Self::Format) -> Result<String, InputError>;

    /// For an edition with several right answers, what tells them from wrong ones.
    fn checker(_format: &Self::Format) -> Option<Checker<Self::Case>> {
        None
    }

    // Cases.

    /// The generators, and through their batches the suite.
    const SHAPES: &'static [Shape<Self::Draft>];
    /// What `gen --size` sets.
    const SIZE: Knob;
    /// What `gen --count` sets, if anything.
    const COUNT: Option<Knob>;
    /// How to make, measure and change a case.
    const CASES: Cases<Self::Case>;

    /// The plain form of an input.
    fn case(input: &Self::Input) -> Self::Case;

    /// Writes a case in the statement's exact layout.
    fn write(case: &Self::Case, format: &Self::Format, out: &mut dyn Write) -> io::Result<()>;

    /// The same for a draft.
    fn write_draft(
        draft: Self::Draft,
        format: &Self::Format,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    // Mistakes and pictures.

    /// The known mistakes.
    const MISTAKES: &'static [Mistake<Self::Variant>];

    /// What such a program prints, or `None` if it crashes or its output is not defined here.
    fn mistaken_output(
        case: &Self::Case,
        variant: &Self::Variant,
        format: &Self::Format,
    ) -> Option<String>;

    /// One program with the mistakes of both, unless they rule each other out.
    fn combine(first: &Self::Variant, second: &Self::Variant) -> Option<Self::Variant>;

    /// The drawing limit, such as "50 by 50 cells", if `input` is past it.
    fn past_drawing_limit(input: &Self::Input) -> Option<Message>;

    /// The run of a mistaken program, or with `None` the right run.
    fn story(case: &Self::Case, variant: Option<&Self::Variant>) -> Box<dyn Story>;
}

/// One judge's way of asking a problem.
pub struct Edition<P: Problem> {
    /// The value of `--edition`.
    pub name: &'static str,
    /// What sets it apart, for `--help`.
    pub about: &'static str,
    /// The input and output files that its programs may use in place of the standard streams.
    pub files: Option<[&'static str; 2]>,
    /// The memory that a program may hold, in units of 2^20 bytes.
    pub memory_limit_mb: u64,
    /// Whether its judge gives slow languages only the extra time that BOJ does.
    pub has_boj_time: bool,
    /// What the problem needs to know to read and write this edition.
    pub format: P::Format,
}

/// An answer, written out.
pub struct Solution {
    /// Exactly what the judge expects.
    pub output: String,
    /// The object that `--json` prints.
    pub json: serde_json::Value,
}

/// Says whether an output's tokens are a right answer to a case.
pub type Checker<Case> = fn(&Case, &[&str]) -> bool;
