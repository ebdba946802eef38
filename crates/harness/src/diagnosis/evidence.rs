//! What is known of a program once it has its verdict.

use crate::problem::{Edition, Judged};
use crate::process::Limits;
use crate::runner::ProcessRunner;
use crate::suite::{Counterexample, Observation, RunResult, Test};
use crate::toolchain::{Place, Program, Source};

/// A test, and the program's result on it.
pub(super) type Seen<'a, P> = (&'a Test<P>, &'a RunResult);

pub(crate) struct Evidence<'a, P: Judged> {
    pub(crate) edition: &'static Edition<P::Format>,
    /// The problem's limits, before the language's extra time and memory.
    pub(crate) limits: Limits,
    /// A command has none.
    pub(crate) source: Option<&'a Source>,
    pub(crate) runner: &'a ProcessRunner<'a>,
    /// Gives the checked build, if there can be one. The first call may have to make it.
    pub(crate) checked_build: &'a dyn Fn() -> anyhow::Result<Option<Program>>,
    pub(crate) tests: &'a [Test<P>],
    /// The results on the first of `tests`, which it passed.
    pub(crate) passed: &'a [RunResult],
}

/// What more is known of a rejected program.
pub(crate) struct Rejection<'a, P: Judged> {
    pub(crate) counterexample: &'a Counterexample<P>,
    /// The failure from which the counterexample was shrunk.
    pub(crate) first_failure: &'a Counterexample<P>,
    /// The small tests on which it was run to name its mistake.
    pub(crate) probes: &'a [Observation<P>],
    pub(crate) is_named: bool,
}

impl<P: Judged> Evidence<'_, P> {
    /// The one line of the source that matches `expression`, if there is just one.
    pub(super) fn line_with(&self, expression: &str) -> Option<Place> {
        let mut places = self.source?.files.find(expression);
        places.pop().filter(|_| places.is_empty())
    }
}
