//! A program that needs no compiler and no process, for the tests of every diagnostic.
//!
//! It is a source's text, and a function from the toy problem's digits to what each build does.

use std::cell::OnceCell;
use std::time::Duration;

use gridlab_exec::process::Limits;
use gridlab_exec::{Built, Checks, Program, Source};
use gridlab_problem::suite::{Test, default_tests};
use gridlab_problem::toy;

use super::{Evidence, Rejection, Variations, diagnose_accepted, diagnose_rejected};
use crate::runner::{Budget, Function, RunResult, Runner};
use crate::search::{Plan, Results, run_to_first_failure};
use crate::verdict::Verdict;

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mb: 64 };

/// What one run leaves behind.
#[derive(Default)]
pub(super) struct Run {
    output: String,
    errors: String,
    /// Without one, the output decides.
    verdict: Option<Verdict>,
}

impl Run {
    pub(super) fn prints(output: impl Into<String>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }

    pub(super) fn right(digits: &[usize]) -> Self {
        Self::prints(toy::Program::RIGHT.output(digits))
    }

    pub(super) fn ends(verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..Self::default() }
    }

    pub(super) fn logs(self, errors: &str) -> Self {
        Self { errors: errors.into(), ..self }
    }
}

type Behaviour = fn(&[usize]) -> Run;

pub(super) struct Fake {
    source: Source,
    usual: Behaviour,
    pub(super) checked: Option<Behaviour>,
    /// What the compiler has said.
    pub(super) warnings: &'static str,
}

impl Fake {
    /// Tools call its source `submission`, with the ending of `name`.
    pub(super) fn new(name: &str, text: &str, usual: Behaviour) -> Self {
        Self { source: Source::of_text(name, text).unwrap(), usual, checked: None, warnings: "" }
    }

    /// A line such as `warning: slow at 3: It is ...` for each diagnostic.
    pub(super) fn diagnose(&self) -> Vec<String> {
        let program = self.program();
        let runner = &*self.runner_for(program.clone());
        let tests = default_tests(toy::task()).unwrap();
        let Results { passed, failure, .. } =
            run_to_first_failure(runner, &Plan::of(&tests)).unwrap();
        let evidence = Evidence {
            task: toy::task(),
            limits: LIMITS,
            source: Some(&self.source),
            program: &program,
            runner,
            variations: self,
            budget: &Budget::default(),
            checked: OnceCell::new(),
            tests: &tests,
            passed: &passed,
        };
        let diagnosis = match &failure {
            None => diagnose_accepted(&evidence),
            Some(failure) => {
                let rejection = Rejection {
                    counterexample: failure,
                    first_failure: failure,
                    probes: &[],
                    is_named: false,
                };
                diagnose_rejected(&evidence, &rejection)
            }
        };
        let mut lines = Vec::new();
        for found in diagnosis.unwrap().diagnostics {
            let warning = if found.is_warning { "warning: " } else { "" };
            let line =
                found.place.as_ref().map_or(String::new(), |place| format!(" at {}", place.line));
            lines.push(format!("{warning}{}{line}: {}", found.kind.name(), found.text()));
        }
        lines
    }

    /// Checks that there are just these diagnostics, each given by the start of its line.
    #[track_caller]
    pub(super) fn assert_says(&self, starts: &[&str]) {
        let lines = self.diagnose();
        let is_each_right = lines.iter().zip(starts).all(|(line, start)| line.starts_with(start));
        assert!(lines.len() == starts.len() && is_each_right, "{lines:#?}");
    }

    fn program(&self) -> Program {
        let mut built = Built::plain(self.source.language, "fake");
        built.warnings = self.warnings.into();
        let mut program = Program::plain(Vec::new(), LIMITS);
        program.built = Some(built);
        program
    }
}

impl Variations for Fake {
    fn build_checked(&self, _: Checks) -> anyhow::Result<Option<Program>> {
        let mut program = self.program();
        program.built.as_mut().unwrap().checked = self.source.language.checked_build();
        Ok(self.checked.and(Some(program)))
    }

    fn build_next(&self) -> anyhow::Result<Option<Program>> {
        Ok(None)
    }

    fn runner_for(&self, program: Program) -> Box<dyn Runner + '_> {
        let behaviour = program.built.unwrap().checked.and(self.checked).unwrap_or(self.usual);
        Box::new(Function(move |_, test: &Test| {
            let Run { output, errors, verdict } = behaviour(&toy::digits(test));
            let result = RunResult::of_output(test, output);
            let crash = (verdict == Some(Verdict::RuntimeError)).then(|| "SIGSEGV".into());
            RunResult { verdict: verdict.unwrap_or(result.verdict), errors, crash, ..result }
        }))
    }

    fn runner_without_input_txt(&self, _: Program) -> Option<Box<dyn Runner + '_>> {
        None
    }
}
