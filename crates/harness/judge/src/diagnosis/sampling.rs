//! Looking at a program's stack while it runs.

use std::time::Duration;

use gridlab_exec::{Place, Program, Source, pattern};
use gridlab_problem::suite::Test;

use super::evidence::Evidence;
use super::native::checked;
use crate::verdict::Verdict;

const RUN_TIME: Duration = Duration::from_millis(1200);
/// For a sampler that has used up the usual time in starting.
const LONG_RUN_TIME: Duration = Duration::from_secs(4);
/// With fewer samples than this it has hardly begun.
const MIN_SAMPLES: usize = 8;
/// What Java may take to sample a deep stack.
const SAMPLER_MB: u64 = 512;
const INTERVAL_MS: u32 = 25;
/// Some probes end the program at its first sample. Those are run again with these delays, until there
/// are enough samples: one that lands on code with no line is lost.
const LATER_DELAYS_MS: [u32; 10] = [70, 110, 170, 230, 50, 90, 140, 200, 60, 130];
const ENOUGH_STACKS: usize = 5;
const SAMPLE_START: &str = r"gridlab: sample|Timeout \(";
/// So many frames of the program's own code mean a recursion.
pub(super) const DEEP_STACK: usize = 20;

#[derive(Default)]
pub(super) struct Samples {
    /// The program's own frames at several moments, each innermost first.
    pub(super) stacks: Vec<Vec<Place>>,
    /// Its standard error. A sampler has a small stack, so an endless recursion shows there at once.
    pub(super) errors: String,
    /// Whether it ran to its end, and printed something.
    pub(super) has_finished: bool,
    was_stopped: bool,
}

pub(super) fn sample(evidence: &Evidence<'_>, test: &Test) -> anyhow::Result<Samples> {
    let Some(source) = evidence.source else { return Ok(Samples::default()) };
    let mut program = evidence.program.clone();
    if let Some(sampler) = &program.sampler {
        program.command = sampler.clone();
        program.limits.memory_mb += SAMPLER_MB;
    } else if source.has_checked_build(|checks| checks.takes_samples)
        && let Some(checked) = checked::program(evidence, RUN_TIME)?
        && checked
            .built
            .as_ref()
            .and_then(|built| built.checked)
            .is_some_and(|checks| checks.takes_samples)
    {
        program = checked;
    } else {
        return Ok(Samples::default());
    }
    let run = |interval: u32, time: Duration| {
        let mut program = program.clone();
        program.limits.time = time;
        program.set_variable("GRIDLAB_SAMPLE_MS", interval.to_string());
        run_once(evidence, source, program, test)
    };

    let mut samples = run(INTERVAL_MS, RUN_TIME)?;
    if samples.was_stopped && samples.stacks.len() < MIN_SAMPLES {
        samples = run(INTERVAL_MS, LONG_RUN_TIME)?;
    }
    let is_recursing = samples.stacks.iter().any(|frames| frames.len() >= DEEP_STACK);
    if source.has_checked_build(|checks| !checks.is_always_used) && !is_recursing {
        for delay in LATER_DELAYS_MS {
            samples.stacks.extend(run(delay, RUN_TIME)?.stacks);
            if samples.stacks.len() >= ENOUGH_STACKS {
                break;
            }
        }
    }
    // The first samples mostly show it reading its input.
    samples.stacks.drain(..samples.stacks.len() / 3);
    Ok(samples)
}

fn run_once(
    evidence: &Evidence<'_>,
    source: &Source,
    program: Program,
    test: &Test,
) -> anyhow::Result<Samples> {
    let Some(result) = evidence.variations.runner_for(program).run_one_to_diagnose(test)? else {
        return Ok(Samples::default());
    };
    let start = pattern(SAMPLE_START);
    let mut stacks: Vec<Vec<Place>> =
        start.split(&result.errors).skip(1).map(|stack| source.own_frames(stack)).collect();
    stacks.retain(|frames| !frames.is_empty());
    let was_stopped = result.verdict == Verdict::TimeLimit;
    let has_ended = [Verdict::Accepted, Verdict::WrongAnswer].contains(&result.verdict);
    let has_finished = has_ended && !result.is_silent();
    Ok(Samples { stacks, has_finished, was_stopped, errors: result.errors })
}
