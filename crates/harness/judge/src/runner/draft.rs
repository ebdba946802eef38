//! A quick build on which edits are tried. Its runs only ever rule an edit out.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gridlab_exec::Program;
use gridlab_problem::suite::Test;

use super::folder::RunFolder;
use super::host::{Host, NoResult};
use super::processes::Setting;
use super::result::RunResult;
use crate::verdict::Verdict;

/// A draft stops itself where it can. One that has not is given this much more, and a new host the second.
const SPARE_TIME: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];

pub struct Draft<'a> {
    program: Program,
    hosted: Option<Program>,
    setting: Setting<'a>,
    idle_hosts: Mutex<Vec<Host>>,
    /// Whether a host has failed to start.
    has_no_host: AtomicBool,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(program: Program, setting: Setting<'a>) -> Self {
        let hosted = program.hosted(setting.scratch);
        Self {
            program,
            hosted,
            setting,
            idle_hosts: Mutex::default(),
            has_no_host: AtomicBool::new(false),
        }
    }

    /// The time that the judge would give one run.
    pub fn time_limit(&self) -> Duration {
        self.program.limits.time
    }

    /// The output on `test` and the time taken, if the run ends well and is not cancelled.
    ///
    /// The file of this `name` gets this `text` first. It is the script, or else one that the program reads.
    pub fn run(
        &self,
        (name, text): (String, String),
        test: &Test,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<(String, Duration)>> {
        let result = match self.hosted.as_ref().filter(|_| !self.has_no_host.load(Relaxed)) {
            Some(hosted) => self.run_warm(hosted, (name, text), test, time, is_cancelled)?,
            None => self.run_fresh(&name, &text, test, time, is_cancelled)?,
        };
        let has_ended_well = |result: &RunResult| {
            [Verdict::Accepted, Verdict::WrongAnswer].contains(&result.verdict)
        };
        Ok(result.filter(has_ended_well).map(|result| (result.output, result.time)))
    }

    fn run_warm(
        &self,
        hosted: &Program,
        file: (String, String),
        test: &Test,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<RunResult>> {
        let scratch = self.setting.scratch;
        let hosts = || self.idle_hosts.lock().expect("no thread panics with the hosts in hand");
        let idle = hosts().pop();
        let max_time = 2 * time + SPARE_TIME[usize::from(idle.is_none())];
        let mut host = match idle {
            Some(host) => host,
            None => Host::start(scratch, RunFolder::new(hosted, &self.setting)?, hosted)?,
        };
        host.changed_file = Some(file);
        let outcome = host.run(scratch, &self.program, test, max_time, is_cancelled)?;
        match outcome {
            Ok(_) | Err(NoResult::Unsure) => hosts().push(host),
            Err(NoResult::NeverStarted) => self.has_no_host.store(true, Relaxed),
            Err(NoResult::Ended | NoResult::TooSlow | NoResult::Cancelled) => {}
        }
        Ok(outcome.ok())
    }

    fn run_fresh(
        &self,
        name: &str,
        text: &str,
        test: &Test,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<RunResult>> {
        let folder = RunFolder::new(&self.program, &self.setting)?;
        folder.put_input(self.setting.scratch, &test.input)?;
        folder.put_file(self.setting.scratch, name, text)?;
        let mut job = folder.job(&self.program);
        job.limits.time = time + SPARE_TIME[usize::from(self.program.starts_slowly())];
        Ok(job.run(is_cancelled)?.map(|usage| folder.result(&self.program, &job, test, usage)))
    }
}
