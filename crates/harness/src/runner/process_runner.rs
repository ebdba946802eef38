//! Choosing between a warm and a fresh process for each test.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use gridlab_core::Engine;

use super::folder::RunFolder;
use super::host::{Host, NoResult};
use crate::problem::Judged;
use crate::process::{self, ScratchDir};
use crate::suite::{RunResult, Runner, Stage, Stop, Test, Verdict};
use crate::toolchain::Program;

/// After so many hosts are lost, starting more would only waste time.
const MAX_LOST_HOSTS: usize = 3;
/// A warm run on a small test that takes this long has probably hung.
const MAX_SMALL_TIME: Duration = Duration::from_secs(1);

/// What is the same for every program that is run for one submission.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) scratch: &'a ScratchDir,
    pub(crate) engine: &'a Engine,
    /// The edition's input and output files.
    pub(crate) edition_files: Option<[&'static str; 2]>,
    /// Whether `input.txt` and the like hold the input too.
    pub(crate) has_local_files: bool,
    pub(crate) may_run_warm: bool,
}

pub(crate) struct ProcessRunner<'a> {
    pub(crate) program: Program,
    pub(crate) setting: Setting<'a>,
    idle_hosts: Mutex<Vec<Host>>,
    lost_hosts: AtomicUsize,
    /// Tests that take this much effort or more get a fresh process.
    fresh_from_effort: AtomicUsize,
}

impl<'a> ProcessRunner<'a> {
    pub(crate) fn new(program: Program, setting: Setting<'a>) -> Self {
        let is_warm = setting.may_run_warm && program.host.is_some();
        Self {
            program,
            setting,
            idle_hosts: Mutex::default(),
            lost_hosts: AtomicUsize::new(0),
            fresh_from_effort: AtomicUsize::new(if is_warm { usize::MAX } else { 0 }),
        }
    }

    /// A runner for a changed form of the program, which always uses fresh processes.
    pub(crate) fn with_program(&self, program: Program) -> Self {
        Self::new(program, Setting { may_run_warm: false, ..self.setting })
    }

    /// Starts the hosts early, so that they are ready when they are needed.
    pub(crate) fn start_hosts(&self) {
        if self.fresh_from_effort.load(Relaxed) > 0 {
            let hosts = (0..process::workers(self.setting.engine)).flat_map(|_| self.new_host());
            self.hosts().extend(hosts);
        }
    }

    /// One run in a fresh process, unless it is cancelled.
    fn run_fresh<P: Judged>(
        &self,
        stage: Stage,
        test: &Test<P>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<RunResult>> {
        let folder = self.new_folder()?;
        folder.put_input(self.setting.scratch, &test.input)?;
        let job = folder.job(&self.program, &self.program.command);
        let Some(usage) = job.run(is_cancelled)? else { return Ok(None) };
        let result = folder.result(&self.program, &job, test, usage);
        if result.is_failure() && stage.decides_verdict() {
            self.setting.scratch.check_room()?;
        }
        Ok(Some(result))
    }

    /// One run in a host, or `None` if it takes a fresh process to tell.
    fn run_warm<P: Judged>(
        &self,
        stage: Stage,
        test: &Test<P>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<RunResult>> {
        let idle = self.hosts().pop();
        let Some(mut host) = idle.or_else(|| self.new_host()) else {
            self.fresh_from_effort.store(0, Relaxed);
            return Ok(None);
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
                self.fresh_from_effort.fetch_min(P::effort(&test.case), Relaxed);
            }
            Err(NoResult::TooSlow | NoResult::Ended) => {
                if self.lost_hosts.fetch_add(1, Relaxed) + 1 >= MAX_LOST_HOSTS {
                    self.fresh_from_effort.store(0, Relaxed);
                }
            }
        }
        Ok(match outcome {
            // Calling it a failure stops the other tests, which would probably hang too.
            Err(NoResult::TooSlow) if test.is_small() && stage == Stage::Judging => {
                Some(RunResult { is_fresh: false, ..RunResult::bare(Verdict::TimeLimit) })
            }
            other => other.ok(),
        })
    }

    fn new_folder(&self) -> anyhow::Result<RunFolder> {
        let Setting { scratch, edition_files, has_local_files, .. } = self.setting;
        RunFolder::new(scratch, &self.program, edition_files, has_local_files)
    }

    /// If it cannot be started, a fresh process will work or will show why.
    fn new_host(&self) -> Option<Host> {
        let command = self.program.host.as_ref()?;
        Host::start(self.setting.scratch, self.new_folder().ok()?, &self.program, command).ok()
    }

    fn hosts(&self) -> std::sync::MutexGuard<'_, Vec<Host>> {
        self.idle_hosts.lock().expect("no thread panics with the hosts in hand")
    }
}

impl<P: Judged> Runner<P> for ProcessRunner<'_> {
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test<P>],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>> {
        let run = |index: usize, is_cancelled: &dyn Fn() -> bool| {
            self.setting.engine.report(stage.name(), index, tests.len());
            let test = tests[index];
            let is_light = P::effort(&test.case) < self.fresh_from_effort.load(Relaxed);
            let mut result = None;
            if stage.may_run_warm() && is_light {
                result = self.run_warm(stage, test, is_cancelled)?;
            }
            if result.is_none() && !is_cancelled() {
                result = self.run_fresh(stage, test, is_cancelled)?;
            }
            // Hundreds of runs may each have logged a lot, and nobody will read it.
            if let Some(result) = &mut result
                && stage != Stage::Diagnosing
                && !result.is_failure()
            {
                result.errors = String::new();
            }
            Ok(result)
        };
        process::in_order(self.setting.engine, tests.len(), run, stop)
    }

    fn starts_slowly(&self) -> bool {
        self.program.host.is_some()
    }

    fn stop_running_warm(&self) {
        self.fresh_from_effort.store(0, Relaxed);
    }
}
