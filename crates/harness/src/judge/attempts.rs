//! The ways in which a submission may be run. If any of them passes every test, it is accepted.
//!
//! There are two choices: with or without `input.txt`, and for Python, PyPy or CPython. The usual
//! way comes first. Another is tried on the whole suite only if it does better on the failing test.

use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use super::finding::{Summary, Tally};
use crate::problem::Judged;
use crate::runner::{INPUT_TXT, LOCAL_FILES, ProcessRunner, Setting};
use crate::suite::{self, Counterexample, RunResult, Runner, Stage, Stop, Test, Verdict};
use crate::toolchain::{Builder, Program};

/// A small test that runs for this long has probably hung.
const HANG_TIME: Duration = Duration::from_millis(500);
/// Hosts are worth starting early only for so many tests.
const MANY_TESTS: usize = 10;

/// One way of running a submission, and how far it got.
pub(super) struct Attempt<'a, P: Judged> {
    pub(super) runner: ProcessRunner<'a>,
    pub(super) passed: Vec<RunResult>,
    pub(super) failure: Option<Counterexample<P>>,
}

/// The attempt that counts. A command has no `builder`.
pub(super) fn best<'a, P: Judged>(
    program: Program,
    builder: Option<Builder<'_>>,
    mut setting: Setting<'a>,
    tests: &[Test<P>],
) -> anyhow::Result<Attempt<'a, P>> {
    let names =
        |file: &str| builder.is_some_and(|builder| builder.source.files.text().contains(file));
    setting.has_local_files = LOCAL_FILES.into_iter().any(names);

    let runner = ProcessRunner::new(program, setting);
    let watched = Watched { runner: &runner, builder, early_result: Mutex::default() };
    if tests.len() >= MANY_TESTS {
        runner.start_hosts();
    }
    let (passed, failure) = suite::run_to_first_failure(&watched, tests)?;
    let early_result = watched.early_result.into_inner().ok().flatten();
    let mut best = Attempt { runner, passed, failure };

    // Some programs use `input.txt` whenever it is there, and then write `output.txt` too. What a
    // command reads is not known. Neither is worth waiting for a limit twice.
    if (names(INPUT_TXT) || builder.is_none()) && !best.verdict().is_limit() {
        let setting = Setting { has_local_files: !setting.has_local_files, ..setting };
        let other = ProcessRunner::new(best.runner.program.clone(), setting);
        best = best.or_better(other, tests, None)?;
    }
    if let Some(builder) = builder.filter(|_| best.failure.is_some())
        && let Some(program) = builder.build_next(&best.runner.program)?
    {
        let other = ProcessRunner::new(program, best.runner.setting);
        best = best.or_better(other, tests, early_result)?;
    }
    Ok(best)
}

impl<'a, P: Judged> Attempt<'a, P> {
    fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.result.verdict)
    }

    pub(super) fn summary(&self) -> Summary {
        let failed = self.failure.as_ref().map(|failure| &failure.result);
        let fresh = || self.passed.iter().chain(failed).filter(|result| result.is_fresh);
        let tally = Tally {
            passed: self.passed.len(),
            worst_time: fresh().map(|result| result.time).max().unwrap_or_default(),
            worst_bytes: fresh().map(|result| result.peak_bytes).max().unwrap_or(0),
            limits: self.runner.program.limits,
        };
        Summary {
            verdict: self.verdict(),
            dialect: self.runner.program.dialect(),
            tally: Some(tally),
        }
    }

    /// This attempt, or that of `other` if it gets further. Its result on one test may be `known`.
    fn or_better(
        self,
        other: ProcessRunner<'a>,
        tests: &[Test<P>],
        known: Option<Counterexample<P>>,
    ) -> anyhow::Result<Self> {
        let Some(failure) = &self.failure else { return Ok(self) };
        let result = match known.filter(|known| known.test.input == failure.test.input) {
            Some(known) => known.result,
            None => other.confirm(&failure.test)?,
        };
        if result.is_failure() && !says_more(&result, &failure.result) {
            return Ok(self);
        }
        let (passed, failure) = suite::run_to_first_failure(&other, tests)?;
        let is_better = failure.is_none() || passed.len() >= self.passed.len();
        Ok(if is_better { Self { runner: other, passed, failure } } else { self })
    }
}

/// Whether the `first` way could not run the program, and the `second` at least shows its own fault.
fn says_more(second: &RunResult, first: &RunResult) -> bool {
    let last_error = |result: &RunResult| {
        let line = result.errors.trim_end().lines().last().unwrap_or_default();
        line.split(':').next().map(String::from)
    };
    match (first.verdict, second.verdict) {
        (Verdict::WrongAnswer, Verdict::WrongAnswer) => first.is_silent() && !second.is_silent(),
        (Verdict::RuntimeError | Verdict::MemoryLimit, Verdict::WrongAnswer) => !second.is_silent(),
        (Verdict::RuntimeError | Verdict::MemoryLimit, Verdict::RuntimeError) => {
            let is_missing_file = second.errors.contains(INPUT_TXT);
            last_error(first) != last_error(second) && !is_missing_file
        }
        _ => false,
    }
}

/// A runner that starts the next dialect on a small test as soon as the first seems to hang on it,
/// so that the two waits overlap.
struct Watched<'a, P: Judged> {
    runner: &'a ProcessRunner<'a>,
    builder: Option<Builder<'a>>,
    early_result: Mutex<Option<Counterexample<P>>>,
}

impl<P: Judged> Watched<'_, P> {
    fn run_next_dialect(&self, test: &Test<P>) -> Option<Counterexample<P>> {
        let program = self.builder?.build_next(&self.runner.program).ok()??;
        let result = self.runner.with_program(program).confirm(test).ok()?;
        Some(Counterexample { test: test.clone(), result })
    }
}

impl<P: Judged> Runner<P> for Watched<'_, P> {
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test<P>],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>> {
        if stage != Stage::Confirming || !tests[0].is_small() {
            return self.runner.run_until(stage, tests, stop);
        }
        thread::scope(|scope| {
            let (_running, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                if ended.recv_timeout(HANG_TIME) == Err(mpsc::RecvTimeoutError::Timeout)
                    && let Ok(mut early_result) = self.early_result.lock()
                {
                    *early_result = self.run_next_dialect(tests[0]);
                }
            });
            self.runner.run_until(stage, tests, stop)
        })
    }

    fn starts_slowly(&self) -> bool {
        Runner::<P>::starts_slowly(self.runner)
    }

    fn stop_running_warm(&self) {
        Runner::<P>::stop_running_warm(self.runner);
    }
}
