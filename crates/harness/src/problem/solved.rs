//! What solving needs of a problem.

use std::io::{self, Write};

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};

use crate::messages::{Catalog, chosen_language};

/// One judge's way of asking a problem.
#[derive(Debug)]
pub struct Edition<Format> {
    /// The value of `--edition`.
    pub name: &'static str,
    /// What sets it apart, for `--help`.
    pub about: &'static str,
    /// The input and output files that its programs may use in place of the standard streams.
    pub files: Option<[&'static str; 2]>,
    /// What the problem needs to know to read and write this edition.
    pub format: Format,
}

/// A problem, as the commands see it.
pub trait Problem: Sized + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The problem in one line.
    const ABOUT: &'static str;
    /// The editions, the default first.
    const EDITIONS: &'static [Edition<Self::Format>];

    /// How editions differ in their input and output.
    type Format: Sync;
    /// An input in the fast solver's own layout.
    type Input;
    /// An input in a plain form, to generate, shrink and draw.
    type Case: Clone + PartialEq + Send + Sync;

    /// The rules, the input format, the limits and an example, for `--help`.
    fn statement() -> String;

    /// The problem's own messages, in each of its languages.
    ///
    /// Where a trait or a table takes a `&'static str` for a learner to read, such as a mistake's
    /// cause or a line of a legend, it may be the id of one of these, or else plain English.
    fn messages() -> &'static Catalog {
        static EMPTY: Catalog = Catalog::new(&[]);
        &EMPTY
    }

    /// Reads a whole input. A strict scanner must hold it to every limit and guarantee of the judge.
    fn read(scanner: &mut Scanner<'_>, format: &Self::Format) -> Result<Self::Input, InputError>;

    /// Solves with the fast solver. It fails only if the edition cannot express the answer.
    fn solve(
        input: &Self::Input,
        format: &Self::Format,
        engine: &Engine,
    ) -> Result<Solution, InputError>;

    /// The plain form of an input.
    fn case(input: &Self::Input) -> Self::Case;

    /// Writes a case in the statement's exact layout.
    fn write(case: &Self::Case, format: &Self::Format, out: &mut dyn Write) -> io::Result<()>;

    /// The output of the plain solver, which shares no code with the fast one.
    fn reference(case: &Self::Case, format: &Self::Format) -> Result<String, InputError>;
}

/// The start of one of a problem's command lines, in an edition.
pub(crate) fn command_line<P: Problem>(edition: &Edition<P::Format>, command: &str) -> String {
    if edition.name == P::EDITIONS[0].name {
        format!("{} {command}", P::NAME)
    } else {
        format!("{} {command} --edition {}", P::NAME, edition.name)
    }
}

/// The same for a learner to paste, so that it goes on in the language that they chose.
pub(crate) fn suggested_command<P: Problem>(edition: &Edition<P::Format>, command: &str) -> String {
    let line = command_line::<P>(edition, command);
    match chosen_language() {
        Some(tag) => format!("{line} --lang {tag}"),
        None => line,
    }
}

/// An answer, written out.
#[derive(Debug)]
pub struct Solution {
    /// Exactly what the judge expects.
    pub output: String,
    /// The object that `--json` prints.
    pub json: serde_json::Value,
}
