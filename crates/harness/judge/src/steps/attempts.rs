//! The ways in which a submission may be run. If any of them passes every test, it is accepted.
//!
//! There are two choices: with or without `input.txt`, and for Python, PyPy or CPython. The usual
//! way comes first. Another is tried on the whole suite only if it does better on the failing test.

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use gridlab_exec::{Builder, Program, process};
use gridlab_problem::suite::Test;

use super::finding::{Summary, Tally};
use crate::runner::{INPUT_TXT, ProcessRunner, RunResult, Runner, Setting, Stage, Stop};
use crate::search::{Counterexample, Deadline, Plan, Results, run_to_first_failure, sweep};
use crate::verdict::Verdict;

/// A small test that runs for this long has probably hung.
const HANG_TIME: Duration = Duration::from_millis(500);
/// Hosts are worth starting early only for so many tests.
const MANY_TESTS: usize = 10;

/// The time for tiny tests.
const SWEEP_TIME: Duration = Duration::from_millis(1100);
/// The time for the suite, where there is a deadline. It keeps a whole round under 30 s.
const SUITE_TIME: Duration = Duration::from_secs(22);

/// What a submission is judged on.
#[derive(Clone, Copy)]
pub(super) struct Tests<'a> {
    /// These are run up to the first failure.
    pub(super) all: &'a [Test],
    /// The last counterexample, which goes first.
    pub(super) suspect: Option<&'a Test>,
    /// Whether some of them are left out if the program is very slow.
    pub(super) has_deadline: bool,
    /// Gives the tests of which as many are run as there is time for.
    pub(super) tiny: &'a dyn Fn() -> &'a [Test],
}

/// One way of running a submission, and how far it got.
pub(super) struct Attempt<'a> {
    pub(super) runner: ProcessRunner<'a>,
    pub(super) results: Results,
    tiny_passed: usize,
}

/// The attempt that counts. A command has no `builder`.
pub(super) fn best<'a>(
    program: Program,
    builder: Option<Builder<'_>>,
    setting: Setting<'a>,
    tests: &Tests<'_>,
) -> anyhow::Result<Attempt<'a>> {
    let setting = match builder {
        Some(builder) => setting.with_files_named_in(builder.source.files.text()),
        None => Setting { has_dev_stdin: true, ..setting },
    };
    let runner = ProcessRunner::new(program, setting);
    let watched = Watched { runner: &runner, builder, early_result: Mutex::default() };
    if tests.all.len() >= MANY_TESTS {
        runner.start_hosts();
    }
    let results = run_to_first_failure(&watched, &tests.plan(&runner))?;
    let early_result = watched.early_result.into_inner().ok().flatten();
    let mut best = Attempt::with_sweep(runner, results, tests)?;

    // Some programs use `input.txt` whenever it is there, and then write `output.txt` too. What a
    // command reads is not known. Neither is worth waiting for a limit twice.
    if (setting.has_input_txt || builder.is_none()) && !best.verdict().is_limit() {
        let setting = Setting { has_input_txt: !setting.has_input_txt, ..setting };
        let other = ProcessRunner::new(best.runner.program.clone(), setting);
        best = best.or_better(other, tests, None)?;
    }
    if let Some(builder) = builder.filter(|_| best.results.failure.is_some())
        && let Some(program) = builder.build_next(&best.runner.program)?
    {
        let other = ProcessRunner::new(program, best.runner.setting);
        best = best.or_better(other, tests, early_result)?;
    }
    Ok(best)
}

impl<'a> Tests<'a> {
    fn plan(&self, runner: &ProcessRunner<'_>) -> Plan<'a> {
        let deadline = self.has_deadline.then(|| Deadline {
            time: SUITE_TIME,
            workers: process::workers(runner.setting.engine) as u32,
            time_limit: runner.program.limits.time,
        });
        Plan { tests: self.all, suspect: self.suspect, deadline }
    }
}

impl<'a> Attempt<'a> {
    pub(super) fn new(runner: ProcessRunner<'a>, tests: &Tests<'_>) -> anyhow::Result<Self> {
        let results = run_to_first_failure(&runner, &tests.plan(&runner))?;
        Self::with_sweep(runner, results, tests)
    }

    /// The attempt after the tiny tests too, unless a small test has failed already.
    fn with_sweep(
        runner: ProcessRunner<'a>,
        mut results: Results,
        tests: &Tests<'_>,
    ) -> anyhow::Result<Self> {
        let mut tiny_passed = 0;
        if results.failure.as_ref().is_none_or(|failure| !failure.test.is_small()) {
            runner.setting.budget.set(SWEEP_TIME);
            let (count, tiny_failure) = sweep(&runner, (tests.tiny)())?;
            tiny_passed = count;
            results.failure = tiny_failure.or(results.failure);
        }
        Ok(Self { runner, results, tiny_passed })
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.results.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.result.verdict)
    }

    pub(super) fn has_passed(&self, test: &Test) -> bool {
        self.results.passed.iter().any(|run| run.test.input == test.input)
    }

    /// Fails if confinement has kept the runtime itself from starting, which is no fault of the source.
    pub(super) fn check_runtime(&self, builder: Builder<'_>) -> anyhow::Result<()> {
        let Some(Counterexample { test, result }) = &self.results.failure else { return Ok(()) };
        let has_started = !self.results.passed.is_empty()
            || !builder.source.own_frames(&result.errors).is_empty();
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
        let Results { passed, failure, .. } = &self.results;
        let all = || passed.iter().chain(failure).map(|run| &run.result);
        let fresh = || all().filter(|result| result.is_fresh);
        let tally = Tally {
            passed: passed.len() + self.tiny_passed,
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
        let Some(failure) = &self.results.failure else { return Ok(self) };
        let result = match known.filter(|known| known.test.input == failure.test.input) {
            Some(known) => known.result,
            None if tests.has_deadline => self.in_time_left(&other, &failure.test)?,
            None => other.confirm(&failure.test)?,
        };
        if result.is_failure() && !says_more(&result, &failure.result) {
            return Ok(self);
        }
        let other = Self::new(other, tests)?;
        let gets_as_far = other.results.passed.len() >= self.results.passed.len();
        Ok(if other.results.failure.is_none() || gets_as_far { other } else { self })
    }

    /// The result of the `other` way on `test`. It gets at least a quarter of its limit.
    fn in_time_left(&self, other: &ProcessRunner<'_>, test: &Test) -> anyhow::Result<RunResult> {
        let mut program = other.program.clone();
        let limit = program.limits.time;
        program.limits.time = SUITE_TIME.saturating_sub(self.results.spent).clamp(limit / 4, limit);
        let runner = other.with_program(program);
        Ok(runner.run_until(Stage::Measuring, &[test], &|_| true)?.remove(0))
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
