//! The steps of judging, in order.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use anyhow::anyhow;
use gridlab_core::Engine;
use gridlab_exec::process::{Limits, ScratchDir};
use gridlab_exec::{Builder, Checks, Complaint, Program, Source};
use gridlab_problem::Task;
use gridlab_problem::suite::{self, DEFAULT_SEED, TINY_TESTS, Test};

use super::attempts::{self, Attempt, Tests};
use super::cause::{self, Cause, OwnTests};
use super::finding::{Failure, Finding, Summary};
use super::score::{self, Score};
use super::submission::{Form, Submission};
use super::variations::{CheckedBuilder, RealVariations};
use crate::diagnosis::{self, Evidence};
use crate::runner::{Budget, Setting};
use crate::search::Counterexample;
use crate::verdict::Verdict;

/// The time for all the runs that follow the verdict, apart from those for a score.
const CAUSE_TIME: Duration = Duration::from_secs(5);

/// One of the user's own tests. If it fails, it is reported as it is.
pub struct GivenTest {
    pub test: Test,
    /// Standard input has none.
    pub file: Option<PathBuf>,
}

/// What is the same for every submission.
pub struct Judge {
    pub task: &'static dyn Task,
    /// The limits before any language's extra time and memory.
    pub limits: Limits,
    /// The tests to run in place of the suite.
    pub given: Option<Vec<GivenTest>>,
    pub may_run_warm: bool,
    /// Whether sources are built and run confined. A command never is.
    pub is_confined: bool,
    /// The cases on which to count a score, if one is wanted.
    pub pack: Option<Vec<Test>>,
    /// These two are made when they are first needed.
    pub suite: OnceLock<anyhow::Result<Vec<Test>>>,
    pub tiny: OnceLock<Vec<Test>>,
}

impl Judge {
    /// Calls `announce` as soon as the verdict is known, and then goes on to find its cause.
    pub fn judge(
        &self,
        submission: &Submission,
        engine: &Engine,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding> {
        let scratch = ScratchDir::new()?;
        let setting = Setting {
            scratch: &scratch,
            engine,
            budget: &Budget::default(),
            edition_files: self.task.files(),
            has_input_txt: false,
            has_dev_stdin: false,
            may_run_warm: self.may_run_warm,
        };
        let mut finding = match &submission.form {
            Form::Command(command) => {
                self.run(command.program(self.limits)?, None, setting, &|_, _| Ok(None), announce)?
            }
            Form::Source(source) => {
                let Self { limits, is_confined, .. } = *self;
                let mut builder = Builder { source, scratch: &scratch, limits, is_confined };
                // An online judge gets one file, so one that builds alone is judged alone.
                let alone = source.alone();
                if let Some(source) = &alone
                    && (Builder { source, ..builder }).builds()?
                {
                    builder.source = source;
                }
                self.build_and_run(builder, setting, announce)?
            }
        };
        if let Form::Source(source) = &submission.form {
            diagnosis::add_withheld_file(&mut finding.diagnosis, source);
            diagnosis::add_lost_characters(&mut finding.diagnosis, source, finding.summary.verdict);
        }
        Ok(finding)
    }

    /// A compiler uses one core, so the suite and the checked build are made at the same time.
    fn build_and_run(
        &self,
        builder: Builder<'_>,
        setting: Setting<'_>,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding> {
        setting.engine.report("compiling", 0, 1);
        let is_unwanted = AtomicBool::new(false);
        let early_build = OnceLock::new();
        let build_early = || {
            let result = builder.build_checked(None, Checks::Most, &|| is_unwanted.load(Relaxed));
            result.ok().flatten()
        };
        let is_built_early = builder.source.has_checked_build(|checks| checks.is_always_used);
        thread::scope(|scope| {
            if self.given.is_none() {
                scope.spawn(|| (self.suite().is_ok(), self.tiny().len()));
            }
            if is_built_early {
                scope.spawn(|| early_build.get_or_init(build_early));
            }
            let checked_build = |program: &Program, checks: Checks| {
                if is_built_early && checks == Checks::Most && Builder::is_in_first_dialect(program)
                {
                    return Ok(early_build.get_or_init(build_early).clone());
                }
                builder.build_checked(Some(program), checks, &|| false)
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
        build_checked: &CheckedBuilder<'_>,
        announce: &dyn Fn(&Summary),
    ) -> anyhow::Result<Finding> {
        let given: Option<Vec<Test>> =
            self.given.as_ref().map(|all| all.iter().map(|given| given.test.clone()).collect());
        let tests = match &given {
            Some(tests) => tests,
            None => self.suite()?,
        };
        let tiny = || if given.is_none() { self.tiny() } else { &[] };
        let attempt =
            attempts::best(program, builder, setting, &Tests { all: tests, tiny: &tiny })?;
        if let Some(builder) = builder.filter(|builder| builder.is_confined) {
            attempt.check_runtime(builder)?;
        }
        let summary = attempt.summary();
        announce(&summary);

        let Attempt { runner, passed, failure, .. } = &attempt;
        setting.budget.set(CAUSE_TIME);
        let evidence = Evidence {
            task: self.task,
            limits: self.limits,
            source: builder.map(|builder| builder.source),
            program: &runner.program,
            runner,
            variations: &RealVariations { runner, builder, build_checked },
            budget: setting.budget,
            checked: OnceCell::new(),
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

    fn explain(
        &self,
        evidence: &Evidence<'_>,
        first_failure: &Counterexample,
        summary: Summary,
    ) -> anyhow::Result<Finding> {
        let own = OwnTests {
            suite: self.suite()?,
            tiny: &|| self.tiny(),
            were_run: self.given.is_none(),
        };
        let Cause { counterexample, behaves_like, diagnosis } =
            cause::find(evidence, &own, first_failure)?;

        let errors = &counterexample.result.errors;
        let messages = match evidence.source {
            Some(source) => source.files.with_real_name(errors),
            None => errors.clone(),
        };
        let file = self.file_of(&counterexample.test);
        let failure = Failure { counterexample, file, behaves_like };
        Ok(Finding {
            summary,
            messages: Some(messages),
            failure: Some(failure),
            diagnosis,
            score: None,
        })
    }

    fn suite(&self) -> anyhow::Result<&[Test]> {
        let suite = self.suite.get_or_init(|| suite::default_tests(self.task));
        suite.as_deref().map_err(|error| anyhow!("{error:#}"))
    }

    fn tiny(&self) -> &[Test] {
        self.tiny.get_or_init(|| suite::tiny_tests(self.task, DEFAULT_SEED, TINY_TESTS))
    }

    fn file_of(&self, test: &Test) -> Option<PathBuf> {
        let given = self.given.as_ref()?.iter().find(|given| given.test.input == test.input)?;
        given.file.clone()
    }

    fn not_compiled(
        &self,
        source: &Source,
        complaint: Complaint,
        announce: &dyn Fn(&Summary),
    ) -> Finding {
        let dialect = Some(complaint.dialect);
        let summary = Summary { verdict: Verdict::CompileError, dialect, tally: None };
        announce(&summary);
        let cases = self.pack.as_ref().map(Vec::len);
        Finding {
            summary,
            messages: Some(source.files.with_real_name(&complaint.text)),
            failure: None,
            diagnosis: diagnosis::diagnose_complaint(source, &complaint),
            score: cases.map(|cases| Score { cases, ..Score::default() }),
        }
    }
}
