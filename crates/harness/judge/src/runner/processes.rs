//! Choosing between a warm and a fresh process for each test, and how long it may take.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::ensure;
use gridlab_core::Engine;
use gridlab_exec::Program;
use gridlab_exec::process::{self, ScratchDir};
use gridlab_problem::suite::Test;

use super::budget::{Budget, Meter, TimeIsUp};
use super::folder::{DEV_STDIN, INPUT_TXT, RunFolder};
use super::host::{Host, NoResult};
use crate::runner::{AnswerPlace, RunResult, Runner, Stage, Stop};
use crate::verdict::Verdict;

/// After so many hosts are lost, starting more would only waste time.
const MAX_LOST_HOSTS: usize = 3;
/// A run on a small test that takes this long has probably hung.
const MAX_SMALL_TIME: Duration = Duration::from_secs(1);
/// A run that confirms a verdict may go on for half its limit more, but for no longer than this.
const MAX_OVERTIME: Duration = Duration::from_millis(1500);
/// What it takes us to start a process, which is not in the program's own time.
const START_TIME: Duration = Duration::from_millis(5);

/// What is the same for every program that is run for one submission.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub scratch: &'a ScratchDir,
    pub engine: &'a Engine,
    pub budget: &'a Budget,
    /// The edition's input and output files.
    pub edition_files: Option<[&'static str; 2]>,
    /// Whether these files hold the input too.
    pub has_input_txt: bool,
    pub has_dev_stdin: bool,
    pub may_run_warm: bool,
    /// With one, any extra text beside the answer is passed over.
    pub answer_place: Option<AnswerPlace>,
    /// Whether a result has all that was printed.
    pub keeps_printed: bool,
}

impl<'a> Setting<'a> {
    /// The same, with the files in place that a source of this `text` may read its input from.
    pub(crate) fn with_files_named_in(self, text: &str) -> Self {
        Self {
            has_input_txt: text.contains(INPUT_TXT),
            has_dev_stdin: text.contains(DEV_STDIN),
            ..self
        }
    }
}

pub(crate) struct ProcessRunner<'a> {
    pub program: Program,
    pub setting: Setting<'a>,
    /// The program in the form that a host runs, which is made when it is first needed.
    hosted: OnceLock<Option<Program>>,
    idle_hosts: Mutex<Vec<Host>>,
    lost_hosts: AtomicUsize,
    /// Tests that take this much effort or more get a fresh process.
    fresh_from_effort: AtomicUsize,
}

impl<'a> ProcessRunner<'a> {
    pub(crate) fn new(program: Program, setting: Setting<'a>) -> Self {
        Self {
            program,
            setting,
            hosted: OnceLock::new(),
            idle_hosts: Mutex::default(),
            lost_hosts: AtomicUsize::new(0),
            fresh_from_effort: AtomicUsize::new(if setting.may_run_warm { usize::MAX } else { 0 }),
        }
    }

    /// A runner for a changed form of the program, which always uses fresh processes.
    pub(crate) fn with_program(&self, program: Program) -> Self {
        Self::new(program, Setting { may_run_warm: false, ..self.setting })
    }

    /// Starts the hosts of a language that starts slowly, so that they are ready when they are needed.
    pub(crate) fn start_hosts(&self) {
        if self.setting.may_run_warm && self.program.starts_slowly() {
            let hosts = (0..process::workers(self.setting.engine)).flat_map(|_| self.new_host());
            self.hosts().extend(hosts);
        }
    }

    /// One run, unless it is cancelled or the time for it is spent.
    fn run(
        &self,
        stage: Stage,
        test: &Test,
        meter: &Meter<'_>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<RunResult>> {
        if stage.has_budget() && meter.left().is_zero() {
            return Ok(None);
        }
        if self.should_run_warm(stage, test) {
            let start = Instant::now();
            let left = if stage.decides_verdict() { Duration::MAX } else { meter.left() };
            let outcome = self.run_warm(test, &|| is_cancelled() || start.elapsed() > left)?;
            meter.add(start.elapsed());
            match outcome {
                Ok(result) => return Ok(Some(result)),
                Err(NoResult::Cancelled) => return Ok(None),
                // Calling it a failure stops the other tests, which would probably hang too.
                Err(NoResult::TooSlow) if test.is_small() => {
                    let hang = RunResult { is_fresh: false, ..RunResult::bare(Verdict::TimeLimit) };
                    return Ok(stage.decides_verdict().then_some(hang));
                }
                Err(_) => {}
            }
        }

        let time = self.time_for(stage, test, meter.left());
        let Some(result) = self.run_fresh(stage, test, time, is_cancelled)? else {
            return Ok(None);
        };
        // The user has asked for slow runs, and still expects the same name and the same input.
        let is_free = !self.setting.may_run_warm
            && matches!(stage, Stage::Naming | Stage::Shrinking)
            && test.is_small()
            && !result.is_costly();
        if !is_free {
            meter.add(result.time + START_TIME);
        }
        // A run that we have cut short says nothing, except by what it has printed so far.
        let is_cut_short = result.verdict == Verdict::TimeLimit && time < self.program.limits.time;
        Ok((!is_cut_short || stage == Stage::Diagnosing).then_some(result))
    }

    fn should_run_warm(&self, stage: Stage, test: &Test) -> bool {
        let is_light = test.case.effort() < self.fresh_from_effort.load(Relaxed);
        // A compiled program starts fast enough for every larger test to be measured.
        let is_worth_it = self.program.starts_slowly() || test.is_small();
        stage.may_run_warm() && is_light && is_worth_it
    }

    /// How long a fresh process may run.
    fn time_for(&self, stage: Stage, test: &Test, left: Duration) -> Duration {
        let limit = self.program.limits.time;
        match stage {
            Stage::Confirming => limit + (limit / 2).min(MAX_OVERTIME),
            Stage::Judging | Stage::Measuring | Stage::Sweeping => limit,
            Stage::Shrinking | Stage::Naming | Stage::Probing if test.is_small() => {
                limit.min(left).min(MAX_SMALL_TIME)
            }
            Stage::Shrinking | Stage::Naming | Stage::Probing | Stage::Diagnosing => {
                limit.min(left)
            }
        }
    }

    /// One run in a fresh process, unless it is cancelled.
    fn run_fresh(
        &self,
        stage: Stage,
        test: &Test,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<RunResult>> {
        let folder = RunFolder::new(&self.program, &self.setting)?;
        folder.put_input(self.setting.scratch, &test.input)?;
        let mut job = folder.job(&self.program);
        job.limits.time = time;
        let Some(usage) = job.run(is_cancelled)? else { return Ok(None) };
        let result = folder.result(&self.program, &job, test, usage);
        // A disk that the program itself has filled is no trouble of ours.
        drop(folder);
        if result.is_failure() && stage.decides_verdict() {
            self.setting.scratch.check_room()?;
        }
        Ok(Some(result))
    }

    /// One run in a host, or why there is no result.
    fn run_warm(
        &self,
        test: &Test,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Result<RunResult, NoResult>> {
        let idle = self.hosts().pop();
        let Some(mut host) = idle.or_else(|| self.new_host()) else {
            self.fresh_from_effort.store(0, Relaxed);
            return Ok(Err(NoResult::NeverStarted));
        };
        // Warm code is faster, so a run that comes anywhere near the limit needs a fresh process.
        let mut max_time = self.program.limits.time / 4;
        if test.is_small() {
            max_time = max_time.min(MAX_SMALL_TIME);
        }
        let outcome =
            host.run(self.setting.scratch, &self.program, test, max_time, is_cancelled)?;
        match outcome {
            Ok(_) | Err(NoResult::Unsure) => self.hosts().push(host),
            Err(NoResult::Cancelled) => {}
            Err(NoResult::NeverStarted) => self.fresh_from_effort.store(0, Relaxed),
            Err(NoResult::TooSlow) if !test.is_small() => {
                self.fresh_from_effort.fetch_min(test.case.effort(), Relaxed);
            }
            Err(NoResult::TooSlow | NoResult::Ended) => {
                if self.lost_hosts.fetch_add(1, Relaxed) + 1 >= MAX_LOST_HOSTS {
                    self.fresh_from_effort.store(0, Relaxed);
                }
            }
        }
        Ok(outcome)
    }

    /// If it cannot be started, a fresh process will work or will show why.
    fn new_host(&self) -> Option<Host> {
        let scratch = self.setting.scratch;
        let hosted = self.hosted.get_or_init(|| self.program.hosted(scratch)).as_ref()?;
        Host::start(scratch, RunFolder::new(hosted, &self.setting).ok()?, hosted).ok()
    }

    fn hosts(&self) -> std::sync::MutexGuard<'_, Vec<Host>> {
        self.idle_hosts.lock().expect("no thread panics with the hosts in hand")
    }
}

impl Runner for ProcessRunner<'_> {
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>> {
        let meter = Meter::new(self.setting.budget);
        let run = |index: usize, is_cancelled: &dyn Fn() -> bool| {
            self.setting.engine.report(stage.name(), index, tests.len());
            let is_late = || self.setting.budget.is_past_end();
            let mut result =
                self.run(stage, tests[index], &meter, &|| is_cancelled() || is_late())?;
            ensure!(!is_late(), TimeIsUp);
            // Hundreds of runs may each have logged a lot, and nobody will read it.
            if let Some(result) = &mut result
                && stage != Stage::Diagnosing
                && (!result.is_failure() || stage == Stage::Probing)
            {
                result.errors = String::new();
            }
            Ok(result)
        };
        process::in_order(self.setting.engine, tests.len(), run, stop)
    }

    fn starts_slowly(&self) -> bool {
        self.program.starts_slowly()
    }

    fn stop_running_warm(&self) {
        self.fresh_from_effort.store(0, Relaxed);
    }
}
