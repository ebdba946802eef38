//! Timing a whole process.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub(super) struct Measurement {
    pub(super) millis: f64,
    pub(super) cpu_millis: f64,
    pub(super) megabytes: f64,
    pub(super) output: String,
}

/// A program to time.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    program: &'a Path,
    arguments: &'a [&'a str],
    /// The file that it has as standard input.
    input: &'a Path,
}

impl<'a> Job<'a> {
    pub(super) fn new(program: &'a Path, input: &'a Path) -> Self {
        Self { program, arguments: &[], input }
    }

    pub(super) fn with_arguments(self, arguments: &'a [&'a str]) -> Self {
        Self { arguments, ..self }
    }
}

pub(super) fn once(command: &mut Command) -> Result<Measurement> {
    // On Linux a child's peak memory starts from its parent's, unless that is reset.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let start = Instant::now();
    let mut child =
        command.stdout(Stdio::piped()).spawn().with_context(|| format!("{command:?}"))?;
    let mut output = String::new();
    child.stdout.take().context("no output")?.read_to_string(&mut output)?;
    let ended = child.wait4()?;
    let millis = start.elapsed().as_secs_f64() * 1e3;
    ensure!(ended.status.success(), "{command:?} failed: {}", ended.status);
    let cpu_millis = (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3;
    Ok(Measurement { millis, cpu_millis, megabytes: ended.rusage.maxrss as f64 / 1e6, output })
}

/// Runs each job in turn, `rounds` times over, and gives each one's [`median`].
pub(super) fn in_turns<const N: usize>(
    jobs: [Job<'_>; N],
    rounds: usize,
) -> Result<[Measurement; N]> {
    let mut results: [Vec<Measurement>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (job, so_far) in jobs.iter().zip(&mut results) {
            let mut command = Command::new(job.program);
            command.args(job.arguments).stdin(File::open(job.input)?);
            let latest = once(&mut command)?;
            let is_steady = so_far.iter().all(|earlier| earlier.output == latest.output);
            ensure!(is_steady, "{} changed its answer between runs", job.program.display());
            so_far.push(latest);
        }
    }
    Ok(results.map(median))
}

/// The median time, with the highest peak of memory.
pub(super) fn median(mut all: Vec<Measurement>) -> Measurement {
    let megabytes = all.iter().map(|one| one.megabytes).fold(0.0, f64::max);
    all.sort_by(|a, b| a.millis.total_cmp(&b.millis));
    Measurement { megabytes, ..all.swap_remove(all.len() / 2) }
}

pub(super) fn same_answers(row: &str, ours: &Measurement, theirs: &Measurement) -> Result<()> {
    let ours = &ours.output;
    let theirs = &theirs.output;
    ensure!(ours == theirs, "{row}: the answers differ: ours {ours:?}, theirs {theirs:?}");
    Ok(())
}

/// The best of three times, in milliseconds, to read `path` and do nothing with it.
pub(super) fn read_millis(path: &Path) -> Result<f64> {
    let mut buffer = vec![0; 1 << 17];
    let mut best = f64::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        let mut file = File::open(path)?;
        while file.read(&mut buffer)? > 0 {}
        best = best.min(start.elapsed().as_secs_f64() * 1e3);
    }
    Ok(best)
}
