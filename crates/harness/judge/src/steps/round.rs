//! The steps of judging a program that has been built, in order.

use std::cell::OnceCell;
use std::time::Duration;

use gridlab_exec::{Builder, Program};
use gridlab_problem::suite::{self, Test};
use gridlab_words::message;

use super::attempts::{self, Attempt, Tests};
use super::cause::{self, Cause, OwnTests};
use super::finding::{Failure, Finding, Summary};
use super::focus::{self, PastExtraText};
use super::judge::{Inputs, Judge};
use super::variations::{CheckedBuilder, RealVariations};
use super::{one_run, samples, score};
use crate::diagnosis::{self, Evidence};
use crate::runner::{Observation, Setting};
use crate::search::{Counterexample, light_tests};
use crate::verdict::Verdict;

/// The time for all the runs that follow the verdict, apart from those for a score.
const CAUSE_TIME: Duration = Duration::from_secs(5);

pub(super) struct Round<'a> {
    pub(super) judge: &'a Judge,
    /// A command has none.
    pub(super) builder: Option<Builder<'a>>,
    pub(super) build_checked: &'a CheckedBuilder<'a>,
}

impl Round<'_> {
    pub(super) fn run(
        &self,
        program: Program,
        setting: Setting<'_>,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding> {
        let judge = self.judge;
        let own_tests: Vec<Test> = match &judge.inputs {
            Inputs::Suite { .. } => Vec::new(),
            Inputs::Given(all) => all.iter().map(|given| given.test.clone()).collect(),
            Inputs::One(test) => vec![test.clone()],
        };
        let tests = match &judge.inputs {
            Inputs::Suite { last_failure, has_deadline } => Tests {
                all: judge.suite()?,
                suspect: last_failure.as_ref(),
                has_deadline: *has_deadline,
                tiny: &|| judge.tiny(),
            },
            _ => Tests { all: &own_tests, suspect: None, has_deadline: false, tiny: &|| &[] },
        };
        let attempt = attempts::best(program, self.builder, setting, &tests)?;
        if let Some(builder) = self.builder.filter(|builder| builder.is_confined) {
            attempt.check_runtime(builder)?;
        }

        let mut finding = match &judge.inputs {
            Inputs::One(_) => self.report_one_run(&attempt, &tests)?,
            _ => self.report(&attempt, &tests, announce)?,
        };
        finding.passes_last_failure = tests.suspect.is_some_and(|test| attempt.has_passed(test));
        if attempt.results.not_run > 0 {
            let note = message("not-run-in-time").with("count", attempt.results.not_run);
            finding.diagnosis.notes.push(note);
        }
        if let Some(pack) = &judge.pack {
            let passed = Vec::from_iter(attempt.results.passed.iter().map(|run| &run.test));
            finding.score = Some(score::count(&attempt.runner, pack, &passed, attempt.verdict())?);
        }
        Ok(finding)
    }

    fn report_one_run(&self, attempt: &Attempt<'_>, tests: &Tests<'_>) -> anyhow::Result<Finding> {
        let results = &attempt.results;
        let run = results.failure.as_ref().unwrap_or_else(|| &results.passed[0]);
        let mut finding = self.with_evidence(attempt, tests, |evidence| {
            one_run::finding(&attempt.runner, evidence, run, attempt.summary())
        })?;
        if let Some(printed) = &mut finding.printed {
            printed.errors = self.with_real_name(&printed.errors);
        }
        Ok(finding)
    }

    /// Chooses the failure to report, announces its verdict, and finds its cause.
    fn report(
        &self,
        attempt: &Attempt<'_>,
        tests: &Tests<'_>,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding> {
        let mut failures: Vec<Observation> = Vec::from_iter(attempt.results.failure.clone());
        let mut samples = None;
        if self.is_on_suite() {
            let (outcome, failed) = samples::check(attempt, &suite::samples(self.judge.task)?)?;
            samples = Some(outcome);
            // A sample has had less time than the limit gives.
            failures
                .extend(failed.into_iter().filter(|run| run.result.verdict != Verdict::TimeLimit));
        }
        let past = self.past_extra_text(attempt, &failures, tests)?;
        let shown = past.as_ref().map_or(attempt, |past| &past.attempt);
        let mut failure = shown.results.failure.as_ref().or(failures.first());
        if let Some(builder) = self.builder.filter(|_| shown.verdict() == Verdict::WrongAnswer) {
            failure = focus::crash_with_line(&failures, builder.source).or(failure);
        }

        let verdict = failure.map_or(Verdict::Accepted, |failure| failure.result.verdict);
        let summary = Summary { verdict, ..attempt.summary() };
        announce(&summary);
        let finding = self.with_evidence(shown, tests, |evidence| {
            let Some(failure) = failure else {
                return Ok(Finding::new(summary, diagnosis::diagnose_accepted(evidence)?));
            };
            let mut finding = self.explain(evidence, failure, summary)?;
            if let Some((past, failure)) = past.as_ref().zip(finding.failure.as_ref()) {
                let PastExtraText { chatty, place, .. } = past;
                let example = &failure.counterexample;
                diagnosis::add_extra_text(
                    &mut finding.diagnosis,
                    evidence,
                    example,
                    chatty,
                    *place,
                );
            }
            Ok(finding)
        })?;
        Ok(Finding { samples, ..finding })
    }

    fn past_extra_text<'a>(
        &self,
        attempt: &Attempt<'a>,
        failures: &[Observation],
        tests: &Tests<'_>,
    ) -> anyhow::Result<Option<PastExtraText<'a>>> {
        if attempt.verdict() == Verdict::Accepted {
            return Ok(None);
        }
        // On a heavy test, the printing alone would take long.
        let all = if self.is_on_suite() { light_tests(tests.all) } else { tests.all };
        let tests = Tests { all, ..*tests };
        focus::past_extra_text(&attempt.runner, failures, self.judge.suite()?, &tests)
    }

    /// Starts the time for the cause, and lets `diagnose` use it.
    pub(super) fn with_evidence<T>(
        &self,
        attempt: &Attempt<'_>,
        tests: &Tests<'_>,
        diagnose: impl FnOnce(&Evidence<'_>) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let Self { judge, builder, build_checked } = *self;
        let runner = &attempt.runner;
        runner.setting.budget.set(CAUSE_TIME);
        diagnose(&Evidence {
            task: judge.task,
            limits: judge.limits,
            source: builder.map(|builder| builder.source),
            program: &runner.program,
            runner,
            variations: &RealVariations { runner, builder, build_checked },
            budget: runner.setting.budget,
            checked: OnceCell::new(),
            tests: tests.all,
            passed: &attempt.results.passed,
        })
    }

    fn explain(
        &self,
        evidence: &Evidence<'_>,
        first_failure: &Counterexample,
        summary: Summary,
    ) -> anyhow::Result<Finding> {
        let judge = self.judge;
        let own = OwnTests {
            suite: judge.suite()?,
            tiny: &|| judge.tiny(),
            were_run: self.is_on_suite(),
        };
        let Cause { counterexample, behaves_like, diagnosis } =
            cause::find(evidence, &own, first_failure)?;

        let mut file = None;
        if let Inputs::Given(all) = &judge.inputs {
            let given = all.iter().find(|given| given.test.input == counterexample.test.input);
            file = given.and_then(|given| given.file.clone());
        }
        Ok(Finding {
            messages: Some(self.with_real_name(&counterexample.result.errors)),
            failure: Some(Failure { counterexample, file, behaves_like }),
            ..Finding::new(summary, diagnosis)
        })
    }

    fn is_on_suite(&self) -> bool {
        matches!(self.judge.inputs, Inputs::Suite { .. })
    }

    fn with_real_name(&self, errors: &str) -> String {
        match self.builder {
            Some(builder) => builder.source.files.with_real_name(errors),
            None => errors.into(),
        }
    }
}
