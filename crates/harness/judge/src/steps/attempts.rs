//! The ways in which a submission may be run. If any of them passes every test, it is accepted.
//!
//! There are two choices: with or without `input.txt`, and for Python, PyPy or CPython. The usual
//! way comes first. Another is tried on the whole suite only if it does better on the failing test.

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use gridlab_exec::{Builder, Program};
use gridlab_problem::suite::Test;

use super::finding::{Summary, Tally};
use crate::runner::{DEV_STDIN, INPUT_TXT, ProcessRunner, RunResult, Runner, Setting, Stage, Stop};
use crate::search::{Counterexample, run_to_first_failure, sweep};
use crate::verdict::Verdict;

/// A small test that runs for this long has probably hung.
const HANG_TIME: Duration = Duration::from_millis(500);
/// Hosts are worth starting early only for so many tests.
const MANY_TESTS: usize = 10;

/// The time for tiny tests.
const SWEEP_TIME: Duration = Duration::from_millis(1100);

/// What a submission is judged on.
pub(super) struct Tests<'a> {
    /// Each of these is run, up to the first failure.
    pub(super) all: &'a [Test],
    /// Gives the tests of which as many are run as there is time for.
    pub(super) tiny: &'a dyn Fn() -> &'a [Test],
}

/// One way of running a submission, and how far it got.
pub(super) struct Attempt<'a> {
    pub(super) runner: ProcessRunner<'a>,
    pub(super) passed: Vec<RunResult>,
    tiny_passed: usize,
    pub(super) failure: Option<Counterexample>,
}

/// The attempt that counts. A command has no `builder`.
pub(super) fn best<'a>(
    program: Program,
    builder: Option<Builder<'_>>,
    mut setting: Setting<'a>,
    tests: &Tests<'_>,
) -> anyhow::Result<Attempt<'a>> {
    let names =
        |file: &str| builder.is_some_and(|builder| builder.source.files.text().contains(file));
    setting.has_input_txt = names(INPUT_TXT);
    setting.has_dev_stdin = names(DEV_STDIN) || builder.is_none();

    let runner = ProcessRunner::new(program, setting);
    let watched = Watched { runner: &runner, builder, early_result: Mutex::default() };
    if tests.all.len() >= MANY_TESTS {
        runner.start_hosts();
    }
    let (passed, failure) = run_to_first_failure(&watched, tests.all)?;
    let early_result = watched.early_result.into_inner().ok().flatten();
    let mut best = Attempt::with_sweep(runner, passed, failure, tests)?;

    // Some programs use `input.txt` whenever it is there, and then write `output.txt` too. What a
    // command reads is not known. Neither is worth waiting for a limit twice.
    if (names(INPUT_TXT) || builder.is_none()) && !best.verdict().is_limit() {
        let setting = Setting { has_input_txt: !setting.has_input_txt, ..setting };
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

impl<'a> Attempt<'a> {
    /// The attempt after the tiny tests too, unless a small test has failed already.
    fn with_sweep(
        runner: ProcessRunner<'a>,
        passed: Vec<RunResult>,
        mut failure: Option<Counterexample>,
        tests: &Tests<'_>,
    ) -> anyhow::Result<Self> {
        let mut tiny_passed = 0;
        if failure.as_ref().is_none_or(|failure| !failure.test.is_small()) {
            runner.setting.budget.set(SWEEP_TIME);
            let (count, tiny_failure) = sweep(&runner, (tests.tiny)())?;
            tiny_passed = count;
            failure = tiny_failure.or(failure);
        }
        Ok(Self { runner, passed, tiny_passed, failure })
    }

    fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.result.verdict)
    }

    /// Fails if confinement has kept the runtime itself from starting, which is no fault of the source.
    pub(super) fn check_runtime(&self, builder: Builder<'_>) -> anyhow::Result<()> {
        let Some(Counterexample { test, result }) = &self.failure else { return Ok(()) };
        let has_started =
            !self.passed.is_empty() || !builder.source.own_frames(&result.errors).is_empty();
        if result.verdict != Verdict::RuntimeError || has_started {
            return Ok(());
        }
        let Some(empty) = builder.build_empty(&self.runner.program)? else { return Ok(()) };
        let runtime = PathBuf::from(&empty.command[0]);
        let result = self.runner.with_program(empty).confirm(test)?;
        match result.crash {
            Some(crash) => Err(builder.broken(&runtime, &format!("{}\n{crash}", result.errors))),
            None => Ok(()),
        }
    }

    pub(super) fn summary(&self) -> Summary {
        let failed = self.failure.as_ref().map(|failure| &failure.result);
        let fresh = || self.passed.iter().chain(failed).filter(|result| result.is_fresh);
        let tally = Tally {
            passed: self.passed.len() + self.tiny_passed,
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
        tests: &Tests<'_>,
        known: Option<Counterexample>,
    ) -> anyhow::Result<Self> {
        let Some(failure) = &self.failure else { return Ok(self) };
        let result = match known.filter(|known| known.test.input == failure.test.input) {
            Some(known) => known.result,
            None => other.confirm(&failure.test)?,
        };
        if result.is_failure() && !says_more(&result, &failure.result) {
            return Ok(self);
        }
        let (passed, failure) = run_to_first_failure(&other, tests.all)?;
        let other = Self::with_sweep(other, passed, failure, tests)?;
        let is_better = other.failure.is_none() || other.passed.len() >= self.passed.len();
        Ok(if is_better { other } else { self })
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
struct Watched<'a> {
    runner: &'a ProcessRunner<'a>,
    builder: Option<Builder<'a>>,
    early_result: Mutex<Option<Counterexample>>,
}

impl Watched<'_> {
    fn run_next_dialect(&self, test: &Test) -> Option<Counterexample> {
        let program = self.builder?.build_next(&self.runner.program).ok()??;
        let result = self.runner.with_program(program).confirm(test).ok()?;
        Some(Counterexample { test: test.clone(), result })
    }
}

impl Runner for Watched<'_> {
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test],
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
        self.runner.starts_slowly()
    }

    fn stop_running_warm(&self) {
        self.runner.stop_running_warm();
    }
}
