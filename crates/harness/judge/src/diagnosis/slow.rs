//! A program that had to be stopped: where it was busy, and how its time grows.

use std::time::Duration;

use gridlab_exec::process::{ERRORS_LIMIT, OUTPUT_LIMIT};
use gridlab_exec::{Place, Source};
use gridlab_problem::suite::Test;
use gridlab_words::{Message, message};

use super::crash::{self, commonest};
use super::diagnostic::{Diagnostic, Kind};
use super::evidence::{Evidence, Seen};
use super::{recursion, sampling};
use crate::search::Counterexample;
use crate::verdict::Verdict;

/// An input with no more numbers and cells than this takes any sound method no time at all.
const TINY_INPUT: usize = 100;
/// Fewer samples than this do not show where a program is busy.
const MIN_SAMPLES: usize = 3;
/// Growth explains a limit if the time has grown so many times,
const MIN_GROWTH: u32 = 3;
/// and has come within this factor of the limit.
const MAX_GAP: u32 = 8;

pub(super) fn stopped(
    evidence: &Evidence<'_>,
    failure: &Counterexample,
) -> anyhow::Result<Diagnostic> {
    let Counterexample { test, result } = failure;
    let samples = sampling::sample(evidence, test)?;
    if let Some(endless) = recursion::endless_in_samples(evidence, test, &samples) {
        return Ok(endless);
    }
    let limits = evidence.program.limits;
    let is_slow = result.verdict == Verdict::TimeLimit;
    let is_hang = is_slow && !result.has_ended_late && is_tiny(test);
    // These languages measure no depth, but a deep stack on a tiny input needs none.
    if let Some(overflow) = crash::exception(evidence, test, &samples.errors)?
        && overflow.kind == Kind::Recursion
        && is_tiny(test)
    {
        return Ok(overflow);
    }

    let limit = match result.verdict {
        Verdict::MemoryLimit => message("needs-more-memory").with("megabytes", limits.memory_mb),
        Verdict::OutputLimit => message("prints-too-much")
            .with("kilobytes", OUTPUT_LIMIT >> 10)
            .with("megabytes", ERRORS_LIMIT >> 20),
        Verdict::TimeLimit if is_hang => {
            message("never-ends").with("seconds", seconds(result.time))
        }
        Verdict::TimeLimit => {
            let id =
                if result.has_ended_late { "takes-a-little-too-long" } else { "takes-too-long" };
            let took = message(id).with("seconds", seconds(result.time));
            took.with("limit", limits.time.as_secs_f64().to_string())
        }
        Verdict::Accepted
        | Verdict::WrongAnswer
        | Verdict::RuntimeError
        | Verdict::CompileError => {
            unreachable!("only a limit stops a program")
        }
    };
    let mut more = Vec::new();
    if !evidence.passed.is_empty() {
        more.push(message("right-before").with("count", evidence.passed.len()));
    }
    if is_slow && !is_hang {
        let passed: Vec<Seen<'_>> =
            evidence.passed.iter().map(|run| (&run.test, &run.result)).collect();
        more.extend(growth(&passed, limits.time));
        more.extend(evidence.source.and_then(Source::advice_for_speed));
    }
    let innermost: Vec<Place> = samples.stacks.iter().map(|frames| frames[0].clone()).collect();
    let place = commonest(&innermost).filter(|_| innermost.len() >= MIN_SAMPLES);
    if let Some(place) = &place {
        let here = innermost.iter().filter(|other| other.line == place.line).count();
        more.push(message("time-goes-here").with("here", here).with("samples", innermost.len()));
    }
    let kind = if is_slow { Kind::Slow } else { Kind::Pattern };
    Ok(Diagnostic::new(kind, place, limit).and(more))
}

fn is_tiny(test: &Test) -> bool {
    test.numbers.max(test.case.cells()) <= TINY_INPUT
}

fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64())
}

/// Its longest time on the inputs that it `passed`, and on those that are at most a quarter as large,
/// if the step between the two leads toward the `limit`.
fn growth(passed: &[Seen<'_>], limit: Duration) -> Option<Message> {
    let heavy = *passed.iter().max_by_key(|(_, result)| result.time)?;
    let is_light = |(test, _): &&Seen<'_>| match heavy.0.case.effort() {
        0 => 4 * test.numbers <= heavy.0.numbers,
        effort => 4 * test.case.effort() <= effort,
    };
    let light = *passed.iter().filter(is_light).max_by_key(|(_, result)| result.time)?;
    let explains = heavy.1.time >= MIN_GROWTH * light.1.time && MAX_GAP * heavy.1.time >= limit;
    let describe = |(test, result): Seen<'_>| {
        let time = message("time-on-input").with("seconds", seconds(result.time));
        time.with("input", test.case.description())
    };
    explains.then(|| {
        message("time-grows").with("light", describe(light)).with("heavy", describe(heavy))
    })
}

#[cfg(test)]
mod tests {
    use gridlab_problem::toy;

    use super::*;
    use crate::runner::RunResult;

    /// What is said of these times on 10 and on 200 digits, under a limit of 2 s.
    fn growth_of(milliseconds: [u64; 2]) -> Option<String> {
        let tests = [10, 200].map(|count| toy::test(&vec![1; count]));
        let results = milliseconds.map(|time| RunResult {
            time: Duration::from_millis(time),
            ..RunResult::bare(Verdict::Accepted)
        });
        let passed = Vec::from_iter(tests.iter().zip(&results));
        growth(&passed, Duration::from_secs(2)).map(|sentence| sentence.in_english())
    }

    #[test]
    fn growth_is_given_only_where_it_explains_the_limit() {
        let explained = "Its time grows from 0.05 s on 10 digits to 0.90 s on 200 digits.";
        assert_eq!(growth_of([50, 900]).unwrap(), explained);
        for times in [[90, 120], [1, 20], [800, 900]] {
            assert_eq!(growth_of(times), None);
        }
    }
}
