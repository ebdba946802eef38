//! The command line that gridlab's solvers share. The crate's README is the manual for the commands;
//! this page is for people who change the harness or add a problem.
//!
//! # The folders
//!
//! Each folder uses only those below it.
//!
//! | Folder | Its job | Add here |
//! |---|---|---|
//! | `commands` | One thin file for each command: arguments in, text or JSON out | a command |
//! | `class` | Many submissions: the roster, the table, the spreadsheet and the pages | |
//! | `report` | What the judge found, as a full report or JSON | |
//! | `judge` | The steps of judging one submission | |
//! | `diagnosis` | Why a program failed, and at which line | a kind of diagnostic |
//! | `runner` | Running a program on tests, in fresh or warm processes | |
//! | `toolchain` | The table of languages, and building a source file | a language |
//! | `process` | One program, confined and within limits: one policy, and a file for each system | a system |
//! | `pack` | Reading, writing and auditing test packs | a pack format |
//! | `listing` | A problem's source files, written out for one edition and one reader | |
//! | `picture` | A problem's pictures as text, SVG and HTML | |
//! | `suite` | Tests, verdicts, shrinking, and naming mistakes | a verdict |
//! | `problem` | The traits and tables that describe a problem | |
//! | `whole_file` | Writing a file whole or not at all | |
//! | `messages` | What people read, in their language; the words are in `locales` | a human language |
//! | `shell` | Wildcards and quoting, for `sh` and for PowerShell and cmd | |
//! | `text` | Small helpers for numbers, words and safe printing | |
//!
//! # Adding a problem
//!
//! It takes one crate and one fixtures folder, and no edit here.
//!
//! 1. Make `crates/NAME`, with the `Cargo.toml` and `main.rs` of `lights` as the pattern.
//! 2. Implement [`Problem`]: reading, solving, writing, and a plain reference solver.
//! 3. Implement [`judging::Judged`]: the time and memory limits, the samples, a table of
//!    [`judging::Shape`]s, the [`judging::Limit`]s that a pack must reach, and tiny, simpler and varied
//!    cases. Names for the answers, and tables of [`judging::Property`]s and
//!    [`judging::TrivialAnswer`]s, make its reports better.
//! 4. Implement [`explaining::Explained`]: a table of [`explaining::Mistake`]s, which may be empty,
//!    and a [`explaining::Story`] of pictures.
//! 5. Put `NAME.in` and `NAME.out` pairs in `fixtures/NAME`, one of them `sample`, and run
//!    `cargo xtask test-all --accept`. The black-box tests find the problem by that folder.
//!
//! The rest is optional. `solution` needs [`judging::ModelSolutions`], and `export --format kattis`
//! needs those, a [`judging::Statement`] and [`judging::PackagePrograms`].
//!
//! `statement` and `hint` read [`judging::Judged::full_statement`] and [`judging::Judged::hints`]. To
//! speak more than English, give [`Problem::messages`] a [`Catalog`] of Fluent files.
//!
//! The black-box tests expect the statement to end in a `$ printf '...' |` example, and `--json` to give
//! the answers in the same order as the pictures do.
//!
//! `src/problem/toy.rs` is a whole problem in one short file. The `testing` feature has checks for a
//! problem's own tests; it serves this workspace, and may change.

mod allocator;
mod class;
mod commands;
mod diagnosis;
mod judge;
mod listing;
mod messages;
mod pack;
mod picture;
mod problem;
mod process;
mod report;
mod runner;
mod shell;
mod suite;
#[cfg(feature = "testing")]
mod testing;
mod text;
mod toolchain;
mod whole_file;

pub use allocator::Allocator;
pub use commands::main;
pub use messages::{Catalog, Message, Value};
pub use problem::{Edition, Problem, Solution};
#[cfg(feature = "testing")]
pub use testing::{
    assert_mistakes_get_their_names, assert_solvers_agree, assert_suite_matches_reference,
    assert_trivial_programs_get_no_name,
};
pub use text::write_line;

/// What a problem provides for `judge`, `gen`, `export` and `audit`.
///
/// A problem gives tables: its shapes, its limits and its mistakes. The shapes make one suite of
/// tests, and every command reads that suite.
///
/// ```text
/// shapes --> gen
///    '-----> suite --> judge     run a program, shrink its failure, name its mistake
///              |-----> export    the tests that catch the most
///              '-----> audit     what another pack misses, and the test that would catch it
/// ```
pub mod judging {
    pub use crate::problem::{
        Batch, Checker, Draw, Judged, Knob, Limit, ModelSolutions, PackagePrograms, Property,
        Shape, Statement, TrivialAnswer, WrongSolution,
    };
    pub use crate::suite::cuts;
    pub use crate::text::counted;
}

/// What a problem provides for `explain` and `mistakes`.
///
/// A picture says what each cell means. The harness picks the colours, characters and layout.
pub mod explaining {
    pub use crate::problem::{
        Cell, Explained, Fill, Key, Mark, Mistake, Panel, Picture, Story, changed,
    };
}
