//! Looking at a running program again and again, until it ends or breaks a limit.

use std::time::{Duration, Instant};

use super::figures::{Sample, Totals};
use super::job::{Ending, Job, Usage};
use super::policy::{self, Charges};

/// A running program together with all that it starts. Each system has its own kind.
pub(super) trait Watched {
    /// How the program itself has ended, if it does so within `time`.
    fn wait(&mut self, time: Duration) -> anyhow::Result<Option<Ending>>;

    fn sample(&mut self) -> anyhow::Result<Sample>;

    /// Ends whatever is still running, and waits for that.
    fn finish(self) -> anyhow::Result<Totals>;
}

/// What the program has used, or `None` if it was cancelled. Nothing of it runs after this.
pub(super) fn watch(
    job: &Job,
    mut program: impl Watched,
    is_cancelled: &dyn Fn() -> bool,
) -> anyhow::Result<Option<Usage>> {
    let mut charges = Charges::default();
    let ending = wait_for_ending(job, &mut program, &mut charges, is_cancelled);
    let totals = program.finish()?;
    Ok(ending?.map(|ending| charges.settle(job, ending, &totals)))
}

fn wait_for_ending(
    job: &Job,
    program: &mut impl Watched,
    charges: &mut Charges,
    is_cancelled: &dyn Fn() -> bool,
) -> anyhow::Result<Option<Ending>> {
    let start = Instant::now();
    let tick = policy::tick(job);
    while !is_cancelled() {
        let last_look = Instant::now();
        if let Some(ending) = program.wait(tick)? {
            return Ok(Some(ending));
        }
        charges.add(&program.sample()?, last_look.elapsed(), tick);
        if let Some(ending) = charges.broken_limit(job, start.elapsed()) {
            return Ok(Some(ending));
        }
    }
    Ok(None)
}
