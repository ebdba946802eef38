//! A single run, of which the learner reads all that was printed.

use std::time::Duration;

use super::finding::{Failure, Finding, Summary};
use super::focus::answer_place;
use crate::diagnosis::{self, Diagnosis, Evidence};
use crate::runner::{Observation, Printed, ProcessRunner, Runner};
use crate::verdict::Verdict;

/// Enough for a program that hangs to print what it prints before that.
const RERUN_TIME: Duration = Duration::from_secs(1);

pub(super) fn finding(
    runner: &ProcessRunner<'_>,
    evidence: &Evidence<'_>,
    run: &Observation,
    summary: Summary,
) -> anyhow::Result<Finding> {
    let mut finding = Finding::new(summary, Diagnosis::default());
    finding.printed = printed(runner, run)?;
    if !run.result.is_failure() {
        return Ok(finding);
    }

    let Observation { test, result } = run;
    let place = answer_place(&[(test, result)]).filter(|_| result.has_extra_words(test));
    let mut counterexample = run.clone();
    match place.filter(|place| !place.is_right(test, &result.output)) {
        Some(place) => {
            counterexample.result = result.clone().with_answer_only(place, test);
            diagnosis::add_extra_text(
                &mut finding.diagnosis,
                evidence,
                &counterexample,
                run,
                place,
            );
        }
        None => finding.diagnosis = diagnosis::diagnose_one_run(evidence, run)?,
    }
    finding.failure = Some(Failure { counterexample, file: None, behaves_like: Vec::new() });
    Ok(finding)
}

/// A crash or a hang loses the lines that still wait in a buffer, and those are the ones that tell most.
/// So such a program is run again with no buffer.
fn printed(runner: &ProcessRunner<'_>, run: &Observation) -> anyhow::Result<Option<Printed>> {
    let Some(mut printed) = run.result.printed.clone() else { return Ok(None) };
    let may_have_lost_lines = match run.result.verdict {
        Verdict::RuntimeError => !runner.starts_slowly(),
        verdict => [Verdict::TimeLimit, Verdict::MemoryLimit].contains(&verdict),
    };
    if may_have_lost_lines {
        let mut program = runner.program.unbuffered(runner.setting.scratch);
        program.limits.time = program.limits.time.min(RERUN_TIME);
        let again = runner.with_program(program).confirm(&run.test)?.printed;
        if let Some(again) = again.filter(|again| again.output.starts_with(&printed.output)) {
            printed.output = again.output;
            printed.is_cut |= again.is_cut;
        }
    }
    Ok(Some(printed))
}
