//! What judging needs of a problem.

use std::io::{self, Write};
use std::time::Duration;

use super::draw::Draw;
use super::programs::{ModelSolutions, PackagePrograms};
use super::shape::{Knob, Shape};
use super::solved::Problem;
use super::statement::Statement;
use crate::messages::{Message, verbatim};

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

    /// Cases that are simpler than `case`, the largest change first. Invalid ones are passed over.
    fn simpler(case: &Self::Case) -> impl Iterator<Item = Self::Case>;

    /// How many cells its grid has. No sound recursion is many times deeper than that.
    fn cells(case: &Self::Case) -> usize;

    /// A random tiny case. Over thousands of draws they should vary in every way that a case can.
    fn tiny_case(draw: &mut Draw) -> Self::Case;

    /// `case` with one random change, which may make it larger. Invalid ones are passed over.
    fn varied(case: &Self::Case, draw: &mut Draw) -> Self::Case;

    /// Every case of the sizes that have only a few hundred in all. Invalid ones are passed over.
    fn tiniest_cases() -> Vec<Self::Case> {
        Vec::new()
    }

    /// [`Self::describe`] in any language.
    fn description(case: &Self::Case) -> Message {
        verbatim(Self::describe(case))
    }

    /// The whole problem. Without it, `statement` prints [`Problem::statement`].
    fn full_statement(_format: &Self::Format) -> Option<Statement> {
        None
    }

    /// A few hints without code, from a nudge to the whole idea and its trap.
    fn hints(_format: &Self::Format) -> Vec<Message> {
        Vec::new()
    }

    /// What `solution` prints.
    fn model_solutions() -> Option<ModelSolutions> {
        None
    }

    /// What `export --format kattis` needs, beside the model solutions and the full statement.
    fn package_programs(_format: &Self::Format) -> Option<PackagePrograms> {
        None
    }

    /// For an edition with several right answers, what tells them from wrong ones.
    fn checker(_format: &Self::Format) -> Option<Checker<Self::Case>> {
        None
    }

    /// The memory limit of an edition, for one whose judge gives more than the others.
    fn memory_limit_mb(_format: &Self::Format) -> u64 {
        Self::MEMORY_LIMIT_MB
    }

    /// A short name for each line of the output, such as "largest room".
    fn answer_names(_format: &Self::Format) -> Vec<&'static str> {
        Vec::new()
    }

    /// What may set the inputs that a program fails apart from the others, the simplest first.
    fn properties() -> Vec<Property<Self::Case>> {
        Vec::new()
    }

    /// What a program prints if a whole part of its work never happens.
    fn trivial_answers() -> Vec<TrivialAnswer<Self::Case>> {
        Vec::new()
    }
}

/// Says whether an output's tokens are a right answer to a case.
pub type Checker<Case> = fn(&Case, &[&str]) -> bool;

/// An extreme of what the judge allows.
#[derive(Debug)]
pub struct Limit<Case> {
    pub(crate) what: String,
    pub(crate) is_reached: fn(&Case) -> bool,
}

impl<Case> Limit<Case> {
    /// `what` ends the sentence "no case has ...".
    pub fn new(what: impl Into<String>, is_reached: fn(&Case) -> bool) -> Self {
        Self { what: what.into(), is_reached }
    }
}

/// Something that is true of some inputs.
#[derive(Debug)]
pub struct Property<Case> {
    pub(crate) clause: &'static str,
    pub(crate) holds: fn(&Case) -> bool,
}

impl<Case> Property<Case> {
    /// `clause` ends the sentence "it fails only when ...".
    pub const fn new(clause: &'static str, holds: fn(&Case) -> bool) -> Self {
        Self { clause, holds }
    }
}

/// A value for one answer that takes no real work. Many different slips end in it, so a program that
/// always prints it is told just that, and gets no mistake's name.
#[derive(Debug)]
pub struct TrivialAnswer<Case> {
    pub(crate) answer: &'static str,
    pub(crate) what: &'static str,
    pub(crate) value: fn(&Case) -> usize,
}

impl<Case> TrivialAnswer<Case> {
    /// `answer` is one of [`Judged::answer_names`], and `what` ends the sentence "it prints ...".
    pub const fn new(answer: &'static str, what: &'static str, value: fn(&Case) -> usize) -> Self {
        Self { answer, what, value }
    }
}
