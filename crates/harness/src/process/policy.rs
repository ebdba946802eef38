//! What a run is charged, when it is stopped, and which verdict it gets. It is the same on every
//! system.
//!
//! The time charged is processor time plus time asleep. Waiting for a processor is free, so load
//! does not count against a program.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::job::{Ending, Job, STDERR, STDOUT, Usage};
use super::system::{self, Sample, Totals};
use crate::suite::Verdict;

/// How often a running program is looked at, at most.
pub(super) const TICK: Duration = Duration::from_millis(10);

/// Far more than any answer, and little enough to reach within the time limit a byte at a time.
pub(crate) const OUTPUT_LIMIT: u64 = 256 << 10;
/// Room for a program that logs every step.
pub(crate) const ERRORS_LIMIT: u64 = 64 << 20;

/// A look at a program costs time too, so one with a long limit gets fewer.
pub(super) fn tick(job: &Job) -> Duration {
    (job.limits.time / 200).clamp(TICK, 5 * TICK)
}

/// What a program has used so far.
#[derive(Default)]
pub(super) struct Charges {
    time: Duration,
    asleep: Duration,
    peak_bytes: u64,
}

impl Charges {
    /// Takes in one look at the program, `elapsed` after the look before.
    pub(super) fn add(&mut self, sample: &Sample, elapsed: Duration, tick: Duration) {
        if !sample.is_awake {
            // One look says little about a tick that load has stretched.
            self.asleep += elapsed.min(2 * tick);
        }
        self.time = self.time.max(sample.processor_time + self.asleep);
        self.peak_bytes = self.peak_bytes.max(sample.bytes);
    }

    /// For a system that shows nothing of a running program. Dividing leaves room for load.
    pub(super) fn go_by_clock(&mut self, elapsed: Duration) {
        self.time = elapsed / 3;
    }

    /// The limit that the program has broken, `elapsed` after its start.
    pub(super) fn broken_limit(&self, job: &Job, elapsed: Duration) -> Option<Ending> {
        // A program that is stuck in the kernel neither runs nor sleeps.
        let is_stuck = elapsed > (30 * job.limits.time).max(Duration::from_secs(10));
        if has_written_too_much(job) {
            Some(Ending::TooMuchOutput)
        } else if self.peak_bytes > job.limits.memory_mb << 20 {
            Some(Ending::OutOfMemory)
        } else if self.time > job.limits.time || is_stuck {
            Some(Ending::OutOfTime)
        } else {
            None
        }
    }

    /// The final bill. A program may have broken a limit since the last look.
    pub(super) fn settle(mut self, job: &Job, ending: Ending, totals: &Totals) -> Usage {
        self.time = self.time.max(totals.processor_time + self.asleep);
        self.peak_bytes = self.peak_bytes.max(totals.peak_bytes);
        let mut ending = self.broken_limit(job, Duration::ZERO).unwrap_or(ending);
        if job.has_too_long_an_answer() {
            ending = Ending::TooMuchOutput;
        }
        Usage { ending, time: self.time, peak_bytes: self.peak_bytes }
    }
}

impl Job {
    /// Once a run is over, it is known whether standard output holds its answer.
    pub(crate) fn has_too_long_an_answer(&self) -> bool {
        size(&self.answer_path()) > OUTPUT_LIMIT
    }
}

/// Where there is an answer file, standard output may turn out to be mere chatter.
fn has_written_too_much(job: &Job) -> bool {
    let stdout = job.stream(STDOUT);
    let answer = job.answer_file.as_ref().map_or(stdout.as_path(), Path::new);
    size(answer) > OUTPUT_LIMIT || size(&stdout).max(size(&job.stream(STDERR))) > ERRORS_LIMIT
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// The verdict on a run. A runtime may be refused memory, which it then never holds.
pub(crate) fn verdict(ending: Ending, is_right: bool, was_refused_memory: bool) -> Verdict {
    match ending {
        Ending::OutOfTime => Verdict::TimeLimit,
        Ending::OutOfMemory => Verdict::MemoryLimit,
        Ending::TooMuchOutput => Verdict::OutputLimit,
        Ending::Status(0) if is_right => Verdict::Accepted,
        _ if was_refused_memory => Verdict::MemoryLimit,
        Ending::Status(0) => Verdict::WrongAnswer,
        Ending::Status(_) | Ending::Signal(_) => Verdict::RuntimeError,
    }
}

/// The status or the signal of a crash.
pub(crate) fn crash(ending: Ending) -> Option<String> {
    match ending {
        Ending::Status(status) if status != 0 => Some(format!("exit status {status}")),
        Ending::Signal(number) => Some(system::describe_signal(number)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_is_charged_but_waiting_for_a_processor_is_not() {
        let sample = |is_awake| Sample { processor_time: TICK, bytes: 0, is_awake };
        let mut charges = Charges::default();
        for _ in 0..100 {
            charges.add(&sample(true), TICK, TICK);
        }
        assert_eq!(charges.time, TICK);
        for _ in 0..100 {
            charges.add(&sample(false), TICK, TICK);
        }
        assert_eq!(charges.time, 101 * TICK);
    }
}
