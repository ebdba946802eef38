//! Running a program on tests: each in a scratch folder, several at once, with results that do not
//! depend on which finishes first.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{self, Path};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Context as _;
use tempfile::TempDir;

use super::supervisor::{Ending, Job, OUTPUT_LIMIT, STDERR, STDIN, STDOUT, Usage};
use super::verdict::Verdict;
use crate::commands::Context;
use crate::judging::Judged;
use crate::judging::test::{Test, decode};
use crate::terminal::Meter;

/// How much is kept of standard error, and of a flood.
const EXCERPT: u64 = 4 << 10;
/// Each run may take the whole memory limit.
const MOST_AT_ONCE: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    pub(super) megabytes: u64,
}

pub(super) struct Program {
    pub(super) command: Vec<OsString>,
    pub(super) limits: Limits,
    /// Whether it starts a virtual machine for each run, and so gets fewer.
    pub(super) is_slow: bool,
}

impl Program {
    fn job(&self, streams: &Path, output: &Path) -> Job {
        Job {
            streams: streams.into(),
            output: output.into(),
            most_millis: self.limits.time.as_millis() as u64,
            most_bytes: self.limits.megabytes << 20,
            command: self.command.clone(),
        }
    }
}

/// One run of a program.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) verdict: Verdict,
    pub(super) usage: Usage,
    pub(super) output: String,
    /// The end of its standard error.
    pub(super) errors: String,
}

/// The temporary folder that holds all that judging writes.
pub(super) struct Workshop(TempDir);

impl Workshop {
    pub(super) fn new() -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix_in("gridlab-", path::absolute(std::env::temp_dir())?);
        Ok(Self(folder.context("cannot make a temporary folder")?))
    }

    pub(super) fn folder(&self) -> anyhow::Result<TempDir> {
        Ok(TempDir::new_in(&self.0)?)
    }

    /// Runs a compiler in the user's folder, and gives its output or else its complaint.
    pub(super) fn compile(&self, command: Vec<OsString>) -> anyhow::Result<Result<String, String>> {
        let limits = Limits { time: Duration::from_secs(60), megabytes: 4096 };
        let folder = self.folder()?;
        let stream = |name: &str| folder.path().join(name);
        File::create(stream(STDIN))?;
        let job = Program { command, limits, is_slow: false }.job(folder.path(), &stream(STDOUT));
        let environment = [("TMPDIR", folder.path().into()), unicode_locale()];
        let usage = job.submit(".".as_ref(), &environment, &|| false)?.context("called off")?;
        let output = head(&stream(STDOUT), EXCERPT);
        Ok(match usage.ending {
            Ending::Status(0) => Ok(output),
            Ending::Status(_) => Err(head(&stream(STDERR), EXCERPT) + &output),
            _ => Err("the compiler crashed, or ran out of time or memory".into()),
        })
    }
}

/// Java cannot open a file with a Korean name in the plain C locale.
fn unicode_locale() -> (&'static str, OsString) {
    ("LC_ALL", if cfg!(target_os = "linux") { "C.UTF-8" } else { "en_US.UTF-8" }.into())
}

pub(super) struct Runner<'a, P: Judged> {
    pub(super) context: &'a Context<P>,
    pub(super) workshop: &'a Workshop,
    pub(super) name: &'a str,
    pub(super) program: &'a Program,
    pub(super) environment: &'a [(&'static str, OsString)],
    pub(super) meter: &'a Meter,
}

impl<P: Judged> Runner<'_, P> {
    /// The runs on `tests`, in order, up to and including the first that `is_last`.
    pub(super) fn run_until(
        &self,
        stage: &str,
        tests: &[&Test<P>],
        is_last: impl Fn(&Run) -> bool + Sync,
    ) -> anyhow::Result<Vec<Run>> {
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |_| {
            let mut runs = Vec::new();
            while let index = next.fetch_add(1, Relaxed)
                && index < tests.len()
                && index < last.load(Relaxed)
            {
                self.meter.show(&format!("{}: {stage}", self.name), index, tests.len());
                let run = self.run(tests[index], &|| index > last.load(Relaxed)).transpose();
                if run.as_ref().is_some_and(|run| run.as_ref().map_or(true, &is_last)) {
                    last.fetch_min(index, Relaxed);
                }
                runs.extend(run.map(|run| (index, run)));
            }
            runs
        };
        let engine = &self.context.engine;
        let workers = engine.bands(tests.len().min(MOST_AT_ONCE), 1);
        let mut runs = Vec::from_iter(engine.map(workers, work).into_iter().flatten());
        runs.retain(|&(index, _)| index <= last.load(Relaxed));
        runs.sort_by_key(|&(index, _)| index);
        runs.into_iter().map(|(_, run)| run).collect()
    }

    /// One run, unless it is called off.
    fn run(&self, test: &Test<P>, is_called_off: &dyn Fn() -> bool) -> anyhow::Result<Option<Run>> {
        let folder = self.workshop.folder()?;
        let (streams, scratch) = (folder.path(), folder.path().join("work"));
        fs::create_dir(&scratch)?;
        fs::write(streams.join(STDIN), &test.input)?;
        let mut answer = streams.join(STDOUT);
        if let Some([input, output]) = self.context.edition.files {
            fs::write(scratch.join(input), &test.input)?;
            answer = scratch.join(output);
        }
        let mut environment = vec![("PYTHONHASHSEED", "0".into()), unicode_locale()];
        environment.extend_from_slice(self.environment);
        let job = self.program.job(streams, &answer);
        let Some(usage) = job.submit(&scratch, &environment, is_called_off)? else {
            return Ok(None);
        };

        let kept = if usage.ending == Ending::TooMuchOutput { EXCERPT } else { OUTPUT_LIMIT };
        let mut output = head(&answer, kept);
        if output.trim().is_empty() {
            output = head(&streams.join(STDOUT), kept);
        }
        let errors = tail(&streams.join(STDERR), EXCERPT);
        let verdict = Verdict::of(usage.ending, &errors, || test.accepts(&output));
        Ok(Some(Run { verdict, usage, output, errors }))
    }
}

fn head(path: &Path, bytes: u64) -> String {
    excerpt(path, |_| 0, bytes).unwrap_or_default()
}

fn tail(path: &Path, bytes: u64) -> String {
    excerpt(path, |len| len.saturating_sub(bytes), bytes).unwrap_or_default()
}

/// A program may have left anything at `path`, such as a pipe that would never end.
fn excerpt(path: &Path, start: impl Fn(u64) -> u64, bytes: u64) -> Option<String> {
    let len = path.metadata().ok().filter(|it| it.is_file())?.len();
    let (mut file, mut text) = (File::open(path).ok()?, Vec::new());
    file.seek(SeekFrom::Start(start(len))).ok()?;
    file.take(bytes).read_to_end(&mut text).ok()?;
    Some(decode(&text))
}
