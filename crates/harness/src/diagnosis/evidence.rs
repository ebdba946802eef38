//! What is known of a program once it has its verdict.

use std::cell::OnceCell;

use super::checked::Checked;
use crate::problem::{Edition, Judged};
use crate::process::Limits;
use crate::runner::ProcessRunner;
use crate::suite::{Counterexample, Observation, RunResult, Test};
use crate::toolchain::{Builder, Checks, Place, Program, Source};

/// A test, and the program's result on it.
pub(super) type Seen<'a, P> = (&'a Test<P>, &'a RunResult);

pub(crate) struct Evidence<'a, P: Judged> {
    pub(crate) edition: &'static Edition<P::Format>,
    /// The problem's limits, before the language's extra time and memory.
    pub(crate) limits: Limits,
    /// A command has none.
    pub(crate) source: Option<&'a Source>,
    pub(crate) runner: &'a ProcessRunner<'a>,
    pub(crate) builder: Option<Builder<'a>>,
    /// Makes a checked build, if there can be one.
    pub(crate) build_checked: &'a dyn Fn(Checks) -> anyhow::Result<Option<Program>>,
    /// The checked build, once it has been asked for.
    pub(crate) checked: OnceCell<Checked>,
    pub(crate) tests: &'a [Test<P>],
    /// The results on the first of `tests`, which it passed.
    pub(crate) passed: &'a [RunResult],
}

/// What more is known of a rejected program.
pub(crate) struct Rejection<'a, P: Judged> {
    pub(crate) counterexample: &'a Counterexample<P>,
    /// The failure that gave the verdict.
    pub(crate) first_failure: &'a Counterexample<P>,
    /// The small tests on which it was run to name its mistake.
    pub(crate) probes: &'a [Observation<P>],
    /// Whether the counterexample shows a known mistake.
    pub(crate) is_named: bool,
}

impl<P: Judged> Evidence<'_, P> {
    /// The one line of the source that matches `expression`, if there is just one.
    pub(super) fn line_with(&self, expression: &str) -> Option<Place> {
        let mut places = self.source?.files.find(expression);
        places.pop().filter(|_| places.is_empty())
    }
}
