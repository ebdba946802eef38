//! What is known of a program once it has its verdict.

use std::cell::OnceCell;

use gridlab_exec::process::Limits;
use gridlab_exec::{Checks, Place, Program, Source};
use gridlab_problem::Task;
use gridlab_problem::suite::Test;

use super::native::checked::Checked;
use crate::runner::{Budget, Observation, RunResult, Runner};
use crate::search::Counterexample;

/// A test, and the program's result on it.
pub(super) type Seen<'a> = (&'a Test, &'a RunResult);

pub(crate) struct Evidence<'a> {
    pub task: &'static dyn Task,
    /// The problem's limits, before the language's extra time and memory.
    pub limits: Limits,
    /// A command has none.
    pub source: Option<&'a Source>,
    pub program: &'a Program,
    pub runner: &'a dyn Runner,
    pub variations: &'a dyn Variations,
    /// The time that is left for more runs.
    pub budget: &'a Budget,
    /// The checked build, once it has been asked for.
    pub checked: OnceCell<Checked>,
    pub tests: &'a [Test],
    /// The runs that it has passed on the way to its verdict.
    pub passed: &'a [Observation],
}

/// Other ways to build and run the program.
pub(crate) trait Variations {
    /// A checked build, if there can be one.
    fn build_checked(&self, checks: Checks) -> anyhow::Result<Option<Program>>;

    /// The program in the next dialect, if that one's verdict counts too.
    fn build_next(&self) -> anyhow::Result<Option<Program>>;

    /// Runs a changed form of the program, always in fresh processes.
    fn runner_for(&self, program: Program) -> Box<dyn Runner + '_>;

    /// The same with no `input.txt`, if the program has had one.
    fn runner_without_input_txt(&self, program: Program) -> Option<Box<dyn Runner + '_>>;
}

/// What more is known of a rejected program.
pub(crate) struct Rejection<'a> {
    pub counterexample: &'a Counterexample,
    /// The failure that gave the verdict.
    pub first_failure: &'a Counterexample,
    /// The small tests on which it was run to name its mistake.
    pub probes: &'a [Observation],
    /// Whether the counterexample shows a known mistake.
    pub is_named: bool,
}

impl Evidence<'_> {
    /// Whether it is in C or C++, whose checked build is made for every program.
    pub(super) fn is_always_checked(&self) -> bool {
        self.source.is_some_and(|source| source.has_checked_build(|checks| checks.is_always_used))
    }

    /// The one line of the source that matches `expression`, if there is just one.
    pub(super) fn line_with(&self, expression: &str) -> Option<Place> {
        let mut places = self.source?.files.find(expression);
        places.pop().filter(|_| places.is_empty())
    }
}
