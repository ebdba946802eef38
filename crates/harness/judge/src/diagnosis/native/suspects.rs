//! Undefined behaviour as the cause of a failure.
//!
//! Many programs read outside an array and come to no harm. So a fault is blamed only if the inputs
//! that the program passes are free of it, or if the failure goes away together with it. Any other
//! fault is a warning.

use std::time::Duration;

use gridlab_exec::Program;
use gridlab_problem::suite::Test;
use gridlab_words::{message, tokens};

use super::{checked, comparator, warnings};
use crate::diagnosis::diagnostic::{Diagnostic, Kind};
use crate::diagnosis::evidence::{Evidence, Rejection, Seen};
use crate::runner::RunResult;
use crate::verdict::Verdict;

const RUN_TIME: Duration = Duration::from_millis(1200);
/// How many small inputs that it passes are checked for comparison, and how many that it fails.
const PASSING_INPUTS: usize = 6;
const FAILING_INPUTS: usize = 3;

#[derive(Default)]
pub(crate) struct Suspects {
    /// A cause, a warning, or one of each.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether nothing more needs to be said.
    pub(crate) is_sure: bool,
}

pub(crate) fn suspects(
    evidence: &Evidence<'_>,
    rejection: &Rejection<'_>,
    seen: &[Seen<'_>],
) -> anyhow::Result<Suspects> {
    let has_checks = evidence
        .source
        .is_some_and(|source| source.has_checked_build(|checks| checks.finds_faults));
    let program = if has_checks { checked::program(evidence, RUN_TIME)? } else { None };
    let failure = rejection.counterexample;
    let mut failing = vec![&failure.test, &rejection.first_failure.test];
    failing.dedup_by_key(|test| &test.input);
    let check = |tests: &[&Test]| match &program {
        Some(program) => check(evidence, program.clone(), tests),
        None => Ok(Vec::new()),
    };

    let runs = check(&failing)?;
    let is_wrong_answer = failure.result.verdict == Verdict::WrongAnswer;
    // With memory laid out and filled in another way, a sound program would do just the same.
    let varies = runs.first().is_some_and(|run| run.differs_from(&failure.result));
    let mut is_cured = runs.first().is_some_and(|run| !run.result.is_failure());
    let warned = warnings::undefined_behaviour(evidence, varies);

    let mut faults: Vec<Diagnostic> = runs.into_iter().flat_map(|run| run.faults).collect();
    // Its frames are larger, so the checked build alone may run out of stack.
    faults.retain(|fault| !is_wrong_answer || fault.kind != Kind::Recursion);
    // A program whose output follows its input has done without the file that it tried.
    let is_file = |fault: &Diagnostic| [Kind::ReadsFile, Kind::Refused].contains(&fault.kind);
    faults.retain(|fault| !is_file(fault) || !has_several_outputs(seen));
    let from_compiler = warned.first().cloned();
    let Some(first) = faults.first() else {
        let is_sure = varies && from_compiler.is_some() && !rejection.is_named;
        return Ok(Suspects { diagnostics: Vec::from_iter(from_compiler), is_sure });
    };

    // A run goes on after a bad index, so an overflow that has ended it is what explains a crash.
    if let Some(overflow) = faults.iter().find(|fault| fault.kind == Kind::Recursion)
        && first.kind != Kind::Recursion
    {
        let diagnostics = vec![overflow.clone(), first.clone().into_warning()];
        return Ok(Suspects { diagnostics, is_sure: true });
    }

    let passing = check(&small_tests(seen, false, PASSING_INPUTS))?;
    let is_harmless = |fault: &Diagnostic| passing.iter().any(|run| run.has(fault));
    let mut fault = faults.iter().find(|fault| !is_harmless(fault)).unwrap_or(first);
    if let Some(unset) = faults.iter().find(|fault| fault.kind == Kind::Uninitialised)
        && let Some(program) = program.clone()
        && passes_with_zeros(evidence, program, &failure.test)?
    {
        fault = unset;
        is_cured = true;
    }
    // A warning knows the name of a variable that the run can only call "memory".
    let is_same =
        |warning: &&Diagnostic| warning.kind == fault.kind && warning.is_on_same_line(fault);
    let named = warned.iter().find(is_same).filter(|_| fault.kind == Kind::Uninitialised);
    let found = named.unwrap_or(fault).clone();

    let warning = if is_cured {
        return Ok(Suspects { diagnostics: vec![found], is_sure: true });
    } else if is_harmless(fault) {
        found.and([message("also-when-passing")])
    } else if rejection.is_named || (is_wrong_answer && comparator::is_about_comparison(fault)) {
        found
    } else if is_wrong_answer
        && !varies
        && check(&small_tests(seen, true, FAILING_INPUTS))?.iter().any(|run| run.faults.is_empty())
    {
        found.and([message("others-fail-without")])
    } else {
        let is_sure = varies || !passing.is_empty() || !is_wrong_answer;
        // An endless recursion may itself come from what the compiler has warned of.
        let behind = from_compiler.filter(|_| found.kind == Kind::Recursion);
        let diagnostics = [found].into_iter().chain(behind.map(Diagnostic::into_warning)).collect();
        return Ok(Suspects { diagnostics, is_sure });
    };
    let other = from_compiler.filter(|other| !other.is_on_same_line(&warning));
    let diagnostics = other.into_iter().chain([warning.into_warning()]).collect();
    Ok(Suspects { diagnostics, is_sure: false })
}

struct CheckedRun {
    result: RunResult,
    faults: Vec<Diagnostic>,
}

impl CheckedRun {
    fn has(&self, fault: &Diagnostic) -> bool {
        self.faults.iter().any(|other| other.is_on_same_line(fault))
    }

    /// A run that a limit or one of the checks has stopped shows no difference.
    fn differs_from(&self, usual: &RunResult) -> bool {
        let Self { result, faults } = self;
        let was_stopped = result.verdict == Verdict::RuntimeError && !faults.is_empty();
        let is_alike =
            result.verdict == usual.verdict && tokens(&result.output).eq(tokens(&usual.output));
        !result.verdict.is_limit() && !was_stopped && !is_alike
    }
}

fn check(
    evidence: &Evidence<'_>,
    program: Program,
    tests: &[&Test],
) -> anyhow::Result<Vec<CheckedRun>> {
    let results = evidence.variations.runner_for(program).run_to_diagnose(tests)?;
    let mut runs = Vec::new();
    for (test, result) in tests.iter().zip(results) {
        runs.push(CheckedRun { faults: checked::faults(evidence, test, &result)?, result });
    }
    Ok(runs)
}

/// Whether the checked build is right once memory that was never set reads as 0.
fn passes_with_zeros(
    evidence: &Evidence<'_>,
    mut program: Program,
    test: &Test,
) -> anyhow::Result<bool> {
    program.set_variable("GRIDLAB_ZERO_UNSET", "1");
    let result = evidence.variations.runner_for(program).run_one_to_diagnose(test)?;
    Ok(result.is_some_and(|result| !result.is_failure()))
}

fn has_several_outputs(seen: &[Seen<'_>]) -> bool {
    seen.windows(2).any(|pair| pair[0].1.output != pair[1].1.output)
}

/// An even spread of the small tests that the program has failed, or of those that it has passed.
/// It starts from the largest, which run the most of its code.
fn small_tests<'a>(seen: &[Seen<'a>], failed: bool, count: usize) -> Vec<&'a Test> {
    let wanted =
        seen.iter().filter(|(test, result)| test.is_small() && result.is_failure() == failed);
    let mut tests: Vec<&Test> = wanted.map(|&(test, _)| test).collect();
    tests.sort_by_key(|test| test.numbers);
    let step = tests.len().div_ceil(count).max(1);
    tests.into_iter().rev().step_by(step).collect()
}
