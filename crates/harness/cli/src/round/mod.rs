//! What `judge` and `run` share.

mod options;
mod watch;

use gridlab_core::Engine;
use gridlab_exec::process::interrupt;
use gridlab_judge::{Finding, Judge, Submission, Verdict};

pub(crate) use self::options::{Options, Rules};
pub(crate) use self::watch::at_every_save;
use crate::context::Outcome;
use crate::terminal::progress::ProgressDisplay;

/// Ends a round whose report has been printed. While the learner reads that, the next is prepared.
pub(crate) fn finish(
    judge: &Judge,
    submission: &Submission,
    finding: &Finding,
    engine: &Engine,
) -> anyhow::Result<Outcome> {
    let progress = ProgressDisplay::at_once(engine, &submission.name);
    // If this fails, the next round is merely as slow as this one.
    let _ = judge.prepare_next_round(submission, &progress.engine);
    interrupt::check()?;
    Ok(Outcome::success_if(finding.summary.verdict == Verdict::Accepted))
}
