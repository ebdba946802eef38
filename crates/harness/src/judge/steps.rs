//! The steps of judging, in order.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use anyhow::anyhow;
use gridlab_core::Engine;

use super::attempts::{self, Attempt};
use super::finding::{Failure, Finding, Summary};
use super::score::{self, Score};
use super::submission::{Form, Submission};
use super::tolerance;
use crate::diagnosis::{self, Evidence, Rejection};
use crate::messages::message;
use crate::problem::{Edition, Explained, Judged};
use crate::process::{Limits, ScratchDir};
use crate::runner::Setting;
use crate::suite::{self, Counterexample, Naming, Test, Verdict};
use crate::toolchain::{Builder, Complaint, Program, Source};

/// One of the user's own tests. If it fails, it is reported as it is.
pub(crate) struct GivenTest<P: Judged> {
    pub(crate) test: Test<P>,
    /// Standard input has none.
    pub(crate) file: Option<PathBuf>,
}

/// What is the same for every submission.
pub(crate) struct Judge<P: Judged> {
    pub(crate) edition: &'static Edition<P::Format>,
    /// The limits before any language's extra time and memory.
    pub(crate) limits: Limits,
    /// The tests to run in place of the suite.
    pub(crate) given: Option<Vec<GivenTest<P>>>,
    pub(crate) may_run_warm: bool,
    /// The cases on which to count a score, if one is wanted.
    pub(crate) pack: Option<Vec<Test<P>>>,
    /// Made when it is first needed.
    pub(crate) suite: OnceLock<anyhow::Result<Vec<Test<P>>>>,
}

impl<P: Judged + Explained> Judge<P> {
    /// Calls `announce` as soon as the verdict is known, and then goes on to find its cause.
    pub(crate) fn judge(
        &self,
        submission: &Submission,
        engine: &Engine,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding<P>> {
        let scratch = ScratchDir::new()?;
        let setting = Setting {
            scratch: &scratch,
            engine,
            edition_files: self.edition.files,
            has_local_files: false,
            may_run_warm: self.may_run_warm,
        };
        match &submission.form {
            Form::Command(command) => {
                self.run(command.program(self.limits)?, None, setting, &|_| Ok(None), announce)
            }
            Form::Source(source) => {
                let builder = Builder { source, scratch: &scratch, limits: self.limits };
                self.build_and_run(builder, setting, announce)
            }
        }
    }

    /// A compiler uses one core, so the suite and the checked build are made at the same time.
    fn build_and_run(
        &self,
        builder: Builder<'_>,
        setting: Setting<'_>,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding<P>> {
        setting.engine.report("compiling", 0, 1);
        let is_unwanted = AtomicBool::new(false);
        let early_build = OnceLock::new();
        let build_early = || {
            let result = builder.build_checked(None, &|| is_unwanted.load(Relaxed));
            result.ok().flatten()
        };
        let is_built_early = builder.source.language.is_always_checked();
        thread::scope(|scope| {
            if self.given.is_none() {
                scope.spawn(|| self.suite().is_ok());
            }
            if is_built_early {
                scope.spawn(|| early_build.get_or_init(build_early));
            }
            let checked_build = |program: &Program| {
                if is_built_early && Builder::is_in_first_dialect(program) {
                    return Ok(early_build.get_or_init(build_early).clone());
                }
                builder.build_checked(Some(program), &|| false)
            };
            let on_first_failure = || is_unwanted.store(true, Relaxed);
            let finding =
                builder.build(setting.engine, &on_first_failure).and_then(|built| match built {
                    Ok(program) => {
                        self.run(program, Some(builder), setting, &checked_build, announce)
                    }
                    Err(complaint) => Ok(self.not_compiled(builder.source, complaint, announce)),
                });
            is_unwanted.store(true, Relaxed);
            finding
        })
    }

    fn run(
        &self,
        program: Program,
        builder: Option<Builder<'_>>,
        setting: Setting<'_>,
        checked_build: &dyn Fn(&Program) -> anyhow::Result<Option<Program>>,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding<P>> {
        let given: Option<Vec<Test<P>>> =
            self.given.as_ref().map(|all| all.iter().map(|given| given.test.clone()).collect());
        let tests = match &given {
            Some(tests) => tests,
            None => self.suite()?,
        };
        let attempt = attempts::best(program, builder, setting, tests)?;
        let summary = attempt.summary();
        announce(&summary);

        let Attempt { runner, passed, failure } = &attempt;
        let checked = OnceCell::new();
        let checked_build = || match checked.get() {
            Some(program) => Ok(Option::clone(program)),
            None => {
                let program = checked_build(&runner.program)?;
                Ok(checked.get_or_init(|| program).clone())
            }
        };
        let evidence = Evidence {
            edition: self.edition,
            limits: self.limits,
            source: builder.map(|builder| builder.source),
            runner,
            checked_build: &checked_build,
            tests,
            passed,
        };
        let mut finding = match failure {
            Some(failure) => self.explain(&evidence, failure, summary)?,
            None => {
                let diagnosis = diagnosis::diagnose_accepted(&evidence)?;
                Finding { summary, messages: None, failure: None, diagnosis, score: None }
            }
        };
        if let Some(pack) = &self.pack {
            finding.score =
                Some(score::count(runner, pack, &tests[..passed.len()], summary.verdict)?);
        }
        Ok(finding)
    }

    /// Shrinks a failure, names its mistake, and looks for its cause.
    fn explain(
        &self,
        evidence: &Evidence<'_, P>,
        first_failure: &Counterexample<P>,
        summary: Summary,
    ) -> anyhow::Result<Finding<P>> {
        let runner = evidence.runner;
        let counterexample = if self.given.is_none() && summary.verdict != Verdict::TimeLimit {
            suite::shrink_failure(runner, first_failure)?
        } else {
            first_failure.clone()
        };
        let naming = if counterexample.result.is_costly() {
            Naming::default()
        } else {
            suite::name_mistakes(runner, self.suite()?, &counterexample)?
        };

        let rejection = Rejection {
            counterexample: &counterexample,
            first_failure,
            probes: &naming.probes,
            is_named: !naming.matches.is_empty(),
        };
        let mut diagnosis = diagnosis::diagnose_rejected(evidence, &rejection)?;
        if !naming.matches.is_empty() {
            diagnosis.notes.extend(tolerance::note(runner, self.suite()?, &naming.matches)?);
        } else if let Some(mistake) =
            naming.counterexample_only.filter(|_| diagnosis.is_only_a_pattern())
        {
            diagnosis.notes.push(message("matches-here-only").with("mistake", mistake.name));
        }

        let errors = &counterexample.result.errors;
        let messages = match evidence.source {
            Some(source) => source.files.with_real_name(errors),
            None => errors.clone(),
        };
        let file = self.file_of(&counterexample.test);
        let failure = Failure { counterexample, file, behaves_like: naming.matches };
        Ok(Finding {
            summary,
            messages: Some(messages),
            failure: Some(failure),
            diagnosis,
            score: None,
        })
    }

    fn suite(&self) -> anyhow::Result<&[Test<P>]> {
        let suite = self.suite.get_or_init(|| suite::default_tests(&self.edition.format));
        suite.as_deref().map_err(|error| anyhow!("{error:#}"))
    }

    fn file_of(&self, test: &Test<P>) -> Option<PathBuf> {
        let given = self.given.as_ref()?.iter().find(|given| given.test.input == test.input)?;
        given.file.clone()
    }

    fn not_compiled(
        &self,
        source: &Source,
        complaint: Complaint,
        announce: &dyn Fn(&Summary),
    ) -> Finding<P> {
        let dialect = Some(complaint.dialect);
        let summary = Summary { verdict: Verdict::CompileError, dialect, tally: None };
        announce(&summary);
        let cases = self.pack.as_ref().map(Vec::len);
        Finding {
            summary,
            messages: Some(source.files.with_real_name(&complaint.text)),
            failure: None,
            diagnosis: diagnosis::diagnose_complaint(source, &complaint),
            score: cases.map(|cases| Score { passed: 0, cases, is_cut_short: false }),
        }
    }
}
