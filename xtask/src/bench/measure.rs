//! Timing a whole process.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub(super) struct Run {
    pub(super) millis: f64,
    pub(super) cpu_millis: f64,
    pub(super) megabytes: f64,
    pub(super) output: String,
}

pub(super) fn once(command: &mut Command) -> Result<Run> {
    // On Linux a child's peak memory starts from its parent's, unless that is reset.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let (start, mut output) = (Instant::now(), String::new());
    let mut child =
        command.stdout(Stdio::piped()).spawn().with_context(|| format!("{command:?}"))?;
    child.stdout.take().context("no output")?.read_to_string(&mut output)?;
    let ended = child.wait4()?;
    let millis = start.elapsed().as_secs_f64() * 1e3;
    ensure!(ended.status.success(), "{command:?} failed: {}", ended.status);
    let cpu_millis = (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3;
    Ok(Run { millis, cpu_millis, megabytes: ended.rusage.maxrss as f64 / 1e6, output })
}

/// A program, its arguments, and the file that it has as standard input.
pub(super) type Contender<'a> = (&'a Path, &'a [&'a str], &'a Path);

/// Runs each in turn, `rounds` times over, and gives each one's median time and highest peak.
pub(super) fn in_turns<const N: usize>(
    contenders: [Contender<'_>; N],
    rounds: usize,
) -> Result<[Run; N]> {
    let mut runs: [Vec<Run>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for ((program, arguments, input), runs) in contenders.iter().zip(&mut runs) {
            let run = once(Command::new(program).args(*arguments).stdin(File::open(input)?))?;
            let is_steady = runs.iter().all(|earlier| earlier.output == run.output);
            ensure!(is_steady, "{} changed its answer between runs", program.display());
            runs.push(run);
        }
    }
    Ok(runs.map(median))
}

pub(super) fn median(mut runs: Vec<Run>) -> Run {
    let megabytes = runs.iter().map(|run| run.megabytes).fold(0.0, f64::max);
    runs.sort_by(|a, b| a.millis.total_cmp(&b.millis));
    Run { megabytes, ..runs.swap_remove(runs.len() / 2) }
}

pub(super) fn same_answers(row: &str, ours: &Run, theirs: &Run) -> Result<()> {
    let (ours, theirs) = (&ours.output, &theirs.output);
    ensure!(ours == theirs, "{row}: the answers differ: ours {ours:?}, theirs {theirs:?}");
    Ok(())
}

/// The best of three times, in milliseconds, to read `file` and do nothing with it.
pub(super) fn mere_reading(file: &Path) -> Result<f64> {
    let (mut buffer, mut best) = (vec![0; 1 << 17], f64::MAX);
    for _ in 0..3 {
        let (start, mut file) = (Instant::now(), File::open(file)?);
        while file.read(&mut buffer)? > 0 {}
        best = best.min(start.elapsed().as_secs_f64() * 1e3);
    }
    Ok(best)
}
