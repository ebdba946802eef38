//! A program that had to be stopped: where it was busy, and how its time grows.

use super::crash::{self, commonest};
use super::diagnostic::{Diagnostic, Kind};
use super::evidence::{Evidence, Seen};
use super::sampling::{self, DEEP_STACK, Samples};
use crate::problem::Judged;
use crate::process::{ERRORS_LIMIT, OUTPUT_LIMIT};
use crate::suite::{Counterexample, Verdict};
use crate::text::counted;
use crate::toolchain::{Place, Source};

/// An input with no more numbers than this takes any sound method no time at all.
const TINY_INPUT: usize = 100;

pub(super) fn stopped<P: Judged>(
    evidence: &Evidence<'_, P>,
    failure: &Counterexample<P>,
) -> anyhow::Result<Diagnostic> {
    let Counterexample { test, result } = failure;
    let is_tiny = test.numbers <= TINY_INPUT;
    let Samples { stacks, errors, .. } = sampling::sample(evidence, test)?;
    if let Some(overflow) = crash::exception(evidence, test, &errors)?
        && overflow.kind == Kind::Recursion
    {
        return Ok(overflow);
    }
    if let Some(deep) = stacks.last().filter(|frames| frames.len() >= DEEP_STACK)
        && result.verdict == Verdict::MemoryLimit
    {
        return crash::recursion(evidence, test, deep);
    }
    let innermost: Vec<Place> = stacks.iter().map(|frames| frames[0].clone()).collect();
    let place = commonest(&innermost);
    let limits = evidence.runner.program.limits;
    let seconds = limits.time.as_secs_f64();

    let mut sentences = vec![match result.verdict {
        Verdict::MemoryLimit => format!("It needs more than {} MB.", limits.memory_mb),
        Verdict::OutputLimit => format!(
            "It prints more than {} KB, or {} MB to standard error.",
            OUTPUT_LIMIT >> 10,
            ERRORS_LIMIT >> 20
        ),
        _ if is_tiny => format!("It never ends on a tiny input: it was stopped after {seconds} s."),
        _ => format!("It takes more than {seconds} s."),
    }];
    if !evidence.passed.is_empty() {
        let inputs = counted(evidence.passed.len(), "input", "inputs");
        sentences.push(format!("It was right on the {inputs} before."));
    }
    if result.verdict == Verdict::TimeLimit && !is_tiny {
        sentences.extend(growth(evidence));
        sentences.extend(evidence.source.and_then(Source::advice_for_speed).map(String::from));
    }
    if place.is_some() {
        sentences.push("Most of its time goes to this line.".into());
    }
    let kind = if result.verdict == Verdict::TimeLimit { Kind::Slow } else { Kind::Pattern };
    Ok(Diagnostic::new(kind, place, sentences.join(" ")))
}

/// Its longest time on the inputs that it passed, and on those that are at most a quarter as large.
fn growth<P: Judged>(evidence: &Evidence<'_, P>) -> Option<String> {
    let passed = || evidence.tests.iter().zip(evidence.passed);
    let heavy = passed().max_by_key(|(_, result)| result.time)?;
    let is_light = |(test, _): &Seen<'_, P>| match P::effort(&heavy.0.case) {
        0 => 4 * test.numbers <= heavy.0.numbers,
        effort => 4 * P::effort(&test.case) <= effort,
    };
    let describe = |(test, result): Seen<'_, P>| {
        format!("{:.2} s on {}", result.time.as_secs_f64(), P::describe(&test.case))
    };
    Some(match passed().filter(is_light).max_by_key(|(_, result)| result.time) {
        Some(light) => format!("Its time grows from {} to {}.", describe(light), describe(heavy)),
        None => format!("Its time grows from at most {}.", describe(heavy)),
    })
}
