//! Looking at a program's stack while it runs.

use std::time::Duration;

use super::checked;
use super::evidence::Evidence;
use crate::problem::Judged;
use crate::suite::{Runner, Test, Verdict};
use crate::toolchain::{Place, Program, Source, pattern};

const RUN_TIME: Duration = Duration::from_millis(1200);
/// For a sampler that has used up the usual time in starting.
const LONG_RUN_TIME: Duration = Duration::from_secs(4);
const INTERVAL_MS: u32 = 25;
/// Some probes end the program at its first sample. Those are run again with these delays.
const LATER_DELAYS_MS: [u32; 4] = [70, 110, 170, 230];
const SAMPLE_START: &str = r"gridlab: sample|Timeout \(";
/// So many frames of the program's own code mean a recursion.
pub(super) const DEEP_STACK: usize = 20;

#[derive(Default)]
pub(super) struct Samples {
    /// The program's own frames at several moments, each innermost first.
    pub(super) stacks: Vec<Vec<Place>>,
    /// Its standard error. A sampler has a small stack, so an endless recursion shows there at once.
    pub(super) errors: String,
    was_stopped: bool,
}

pub(super) fn sample<P: Judged>(
    evidence: &Evidence<'_, P>,
    test: &Test<P>,
) -> anyhow::Result<Samples> {
    let Some(source) = evidence.source else { return Ok(Samples::default()) };
    let mut program = evidence.runner.program.clone();
    if let Some(sampler) = &program.sampler {
        program.command = sampler.clone();
    } else if source.language.has_sampling_build()
        && let Some(checked) = checked::runner(evidence, RUN_TIME)?
    {
        program = checked.program;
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
    if samples.stacks.is_empty() && samples.was_stopped {
        samples = run(INTERVAL_MS, LONG_RUN_TIME)?;
    }
    let is_recursing = samples.stacks.iter().any(|frames| frames.len() >= DEEP_STACK);
    if source.language.samples_once() && !is_recursing {
        for delay in LATER_DELAYS_MS {
            samples.stacks.extend(run(delay, RUN_TIME)?.stacks);
        }
    }
    // The first samples mostly show it reading its input.
    samples.stacks.drain(..samples.stacks.len() / 3);
    Ok(samples)
}

fn run_once<P: Judged>(
    evidence: &Evidence<'_, P>,
    source: &Source,
    program: Program,
    test: &Test<P>,
) -> anyhow::Result<Samples> {
    let result = evidence.runner.with_program(program).run_to_diagnose(&[test])?.remove(0);
    let start = pattern(SAMPLE_START);
    let mut stacks: Vec<Vec<Place>> =
        start.split(&result.errors).skip(1).map(|stack| source.own_frames(stack)).collect();
    stacks.retain(|frames| !frames.is_empty());
    let was_stopped = result.verdict == Verdict::TimeLimit;
    Ok(Samples { stacks, was_stopped, errors: result.errors })
}
