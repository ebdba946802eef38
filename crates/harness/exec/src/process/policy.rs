//! What a run is charged, and when it is stopped. It is the same on every system.
//!
//! The time charged is processor time plus time asleep. Waiting for a processor is free, so load
//! does not count against a program.

use std::fs;
use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

use super::figures::{Sample, Totals};
use super::job::{Ending, Job, STDERR, STDOUT, Usage};

/// How often a running program is looked at, at most.
pub(super) const TICK: Duration = Duration::from_millis(10);

/// Far more than any answer, and little enough to reach within the time limit a byte at a time.
pub const OUTPUT_LIMIT: u64 = 256 << 10;
/// Room for a program that logs every step.
pub const ERRORS_LIMIT: u64 = 64 << 20;

/// Where the system does not say whether a program sleeps, it is asleep once it has gone this long
/// without working. Even a busy machine gives it a turn sooner than that.
const LONG_PAUSE: Duration = Duration::from_millis(200);
/// Less processor time than this is no work: a runtime's own threads use that much.
const MIN_WORK: Duration = Duration::from_millis(5);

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
    nameless_bytes: u64,
    pause: Pause,
}

/// The time since a program last worked.
#[derive(Default)]
struct Pause {
    /// The program's processor time when the pause began.
    start: Duration,
    length: Duration,
}

impl Pause {
    /// Takes in one look at the program, and gives the time that now proves to be sleep.
    fn add(&mut self, processor_time: Duration, elapsed: Duration) -> Duration {
        if processor_time.abs_diff(self.start) >= MIN_WORK {
            *self = Self { start: processor_time, length: Duration::ZERO };
            return Duration::ZERO;
        }
        let was_long = self.length >= LONG_PAUSE;
        self.length += elapsed;
        if was_long {
            elapsed
        } else if self.length >= LONG_PAUSE {
            self.length
        } else {
            Duration::ZERO
        }
    }
}

impl Charges {
    /// Takes in one look at the program, `elapsed` after the look before.
    pub(super) fn add(&mut self, sample: &Sample, elapsed: Duration, tick: Duration) {
        // One look says little about a tick that load has stretched.
        let elapsed = elapsed.min(2 * tick);
        self.asleep += match sample.is_awake {
            Some(true) => Duration::ZERO,
            Some(false) => elapsed,
            None => self.pause.add(sample.processor_time, elapsed),
        };
        self.time = self.time.max(sample.processor_time + self.asleep);
        self.peak_bytes = self.peak_bytes.max(sample.bytes);
        self.nameless_bytes = sample.nameless_bytes;
    }

    /// The limit that the program has broken, `elapsed` after its start.
    pub(super) fn broken_limit(&self, job: &Job, elapsed: Duration) -> Option<Ending> {
        // A program that is stuck in the kernel neither runs nor sleeps.
        let is_stuck = elapsed > (30 * job.limits.time).max(Duration::from_secs(10));
        if has_written_too_much(job) {
            Some(Ending::TooMuchOutput)
        } else if has_filled_folder(job, self.nameless_bytes) {
            Some(Ending::FolderFull)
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
    pub fn has_too_long_an_answer(&self) -> bool {
        size(&self.answer_path()) > OUTPUT_LIMIT
    }
}

/// Where there is an answer file, standard output may turn out to be mere chatter.
fn has_written_too_much(job: &Job) -> bool {
    let stdout = job.stream(STDOUT);
    let answer = job.answer_file.as_ref().map_or(stdout.as_path(), Path::new);
    size(answer) > OUTPUT_LIMIT || size(&stdout).max(size(&job.stream(STDERR))) > ERRORS_LIMIT
}

/// Whether a confined job's files, beside its two streams, have outgrown their room.
fn has_filled_folder(job: &Job, nameless_bytes: u64) -> bool {
    /// Even an empty file takes room, and time to measure.
    const MIN_FILE_BYTES: u64 = 16 << 10;
    /// A far deeper folder could be neither measured nor removed.
    const MAX_DEPTH: usize = 32;
    let Some(confinement) = &job.confinement else { return false };
    let streams = [job.stream(STDOUT), job.stream(STDERR)];
    let mut bytes = nameless_bytes;
    WalkDir::new(&job.streams).into_iter().flatten().any(|entry| {
        if streams.iter().all(|stream| stream != entry.path()) {
            bytes += size(entry.path()).max(MIN_FILE_BYTES);
        }
        bytes > confinement.role.max_bytes() || entry.depth() > MAX_DEPTH
    })
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The charges after a look every tick, given the processor time at each look in milliseconds.
    fn charged(is_awake: Option<bool>, milliseconds: impl IntoIterator<Item = u64>) -> Duration {
        let mut charges = Charges::default();
        for processor_time in milliseconds.into_iter().map(Duration::from_millis) {
            charges.add(&Sample { processor_time, is_awake, ..Sample::default() }, TICK, TICK);
        }
        charges.time
    }

    #[test]
    fn sleep_is_charged_but_waiting_for_a_processor_is_not() {
        assert_eq!(charged(Some(true), [10; 100]), TICK);
        assert_eq!(charged(Some(false), [10; 100]), 101 * TICK);
    }

    #[test]
    fn where_the_system_does_not_say_a_long_pause_is_sleep() {
        assert_eq!(charged(None, [0; 100]), 100 * TICK);
        // A runtime's own threads do a little work even while the program sleeps.
        assert_eq!(charged(None, (0..100).map(|look| look / 25)), Duration::from_millis(1003));
        // Under load a program runs for one tick in ten.
        let under_load = (0..100).map(|look| look / 10 * 10);
        assert_eq!(charged(None, under_load), 9 * TICK);
    }
}
