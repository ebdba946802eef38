//! A program that had to be stopped: where it was busy, and how its time grows.

use super::crash::{self, commonest};
use super::diagnostic::{Diagnostic, Kind};
use super::evidence::{Evidence, Seen};
use super::sampling::{self, DEEP_STACK, Samples};
use crate::messages::{Message, message};
use crate::problem::Judged;
use crate::process::{ERRORS_LIMIT, OUTPUT_LIMIT};
use crate::suite::{Counterexample, Verdict};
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
    let seconds = limits.time.as_secs_f64().to_string();

    let limit = match result.verdict {
        Verdict::MemoryLimit => message("needs-more-memory").with("megabytes", limits.memory_mb),
        Verdict::OutputLimit => message("prints-too-much")
            .with("kilobytes", OUTPUT_LIMIT >> 10)
            .with("megabytes", ERRORS_LIMIT >> 20),
        _ if is_tiny => message("never-ends").with("seconds", seconds),
        _ => message("takes-too-long").with("seconds", seconds),
    };
    let mut more = Vec::new();
    if !evidence.passed.is_empty() {
        more.push(message("right-before").with("count", evidence.passed.len()));
    }
    if result.verdict == Verdict::TimeLimit && !is_tiny {
        more.extend(growth(evidence));
        more.extend(evidence.source.and_then(Source::advice_for_speed));
    }
    if place.is_some() {
        more.push(message("time-goes-here"));
    }
    let kind = if result.verdict == Verdict::TimeLimit { Kind::Slow } else { Kind::Pattern };
    Ok(Diagnostic::new(kind, place, limit).and(more))
}

/// Its longest time on the inputs that it passed, and on those that are at most a quarter as large.
fn growth<P: Judged>(evidence: &Evidence<'_, P>) -> Option<Message> {
    let passed = || evidence.tests.iter().zip(evidence.passed);
    let heavy = passed().max_by_key(|(_, result)| result.time)?;
    let is_light = |(test, _): &Seen<'_, P>| match P::effort(&heavy.0.case) {
        0 => 4 * test.numbers <= heavy.0.numbers,
        effort => 4 * P::effort(&test.case) <= effort,
    };
    let describe = |(test, result): Seen<'_, P>| {
        let seconds = format!("{:.2}", result.time.as_secs_f64());
        message("time-on-input").with("seconds", seconds).with("input", P::description(&test.case))
    };
    Some(match passed().filter(is_light).max_by_key(|(_, result)| result.time) {
        Some(light) => {
            message("time-grows").with("light", describe(light)).with("heavy", describe(heavy))
        }
        None => message("time-grows-from").with("heavy", describe(heavy)),
    })
}
