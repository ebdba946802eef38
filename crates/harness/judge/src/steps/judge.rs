//! The judge, and building a submission. `round` has the steps after that.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use anyhow::anyhow;
use gridlab_core::Engine;
use gridlab_exec::process::{Limits, ScratchDir};
use gridlab_exec::{Builder, Checks, Complaint, Program, Source};
use gridlab_problem::Task;
use gridlab_problem::suite::{self, DEFAULT_SEED, TINY_TESTS, Test};

use super::finding::{Finding, Summary};
use super::round::Round;
use super::score::Score;
use super::submission::{Form, Submission};
use crate::diagnosis;
use crate::runner::{Budget, Setting};
use crate::verdict::Verdict;

/// One of the user's own tests. If it fails, it is reported as it is.
#[derive(Clone)]
pub struct GivenTest {
    pub test: Test,
    /// Standard input has none.
    pub file: Option<PathBuf>,
}

/// What a submission is run on.
pub enum Inputs {
    /// The suite, and then tiny tests.
    Suite {
        /// A counterexample from an earlier round, which is tried first.
        last_failure: Option<Test>,
        /// Whether a very slow program is spared some of the tests, because someone is waiting.
        has_deadline: bool,
    },
    Given(Vec<GivenTest>),
    /// Just this one, with all that is printed, and with no search for the cause of a wrong answer.
    One(Test),
}

/// What is the same for every submission.
pub struct Judge {
    pub task: &'static dyn Task,
    /// The limits before any language's extra time and memory.
    pub limits: Limits,
    pub inputs: Inputs,
    pub may_run_warm: bool,
    /// Whether sources are built and run confined. A command never is.
    pub is_confined: bool,
    /// The folder in which precompiled headers are kept between rounds, if they are.
    pub headers: Option<PathBuf>,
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
        let budget = Budget::default();
        let setting = self.setting(&scratch, engine, &budget);
        match &submission.form {
            Form::Command(command) => {
                let round = Round { judge: self, builder: None, build_checked: &|_, _| Ok(None) };
                round.run(command.program(self.limits)?, setting, announce)
            }
            Form::Source(source) => {
                let source = self.without_needless_helpers(source, &scratch)?;
                let builder = self.builder(&source, &scratch);
                let run =
                    |round: &Round<'_>, program: Program| round.run(program, setting, announce);
                let mut finding = match self.build_and_run(builder, engine, run)? {
                    Ok(finding) => finding,
                    Err(complaint) => self.not_compiled(&source, complaint, announce),
                };
                let Finding { diagnosis, summary, .. } = &mut finding;
                diagnosis::add_withheld_file(diagnosis, &source);
                diagnosis::add_lost_characters(diagnosis, &source, summary.verdict);
                Ok(finding)
            }
        }
    }

    /// Makes what would let the next round of this submission start sooner, if there is any such thing.
    pub fn prepare_next_round(
        &self,
        submission: &Submission,
        engine: &Engine,
    ) -> anyhow::Result<()> {
        let Form::Source(source) = &submission.form else { return Ok(()) };
        let scratch = ScratchDir::new()?;
        self.builder(source, &scratch).precompile_headers(engine)
    }

    pub(super) fn setting<'a>(
        &self,
        scratch: &'a ScratchDir,
        engine: &'a Engine,
        budget: &'a Budget,
    ) -> Setting<'a> {
        Setting {
            scratch,
            engine,
            budget,
            edition_files: self.task.files(),
            has_input_txt: false,
            has_dev_stdin: false,
            may_run_warm: self.may_run_warm,
            answer_place: None,
            keeps_printed: matches!(self.inputs, Inputs::One(_)),
        }
    }

    /// An online judge gets one file, so one that builds alone is judged alone.
    pub(super) fn without_needless_helpers(
        &self,
        source: &Source,
        scratch: &ScratchDir,
    ) -> anyhow::Result<Source> {
        let Some(alone) = source.alone() else { return Ok(source.clone()) };
        let builds = |source: &Source| self.builder(source, scratch).builds();
        // Another program may only share its name with a word here, and its errors are not this one's.
        let are_strangers = source.parts().next().is_none();
        let is_alone = builds(&alone)? || (are_strangers && !builds(source)?);
        Ok(if is_alone { alone } else { source.clone() })
    }

    pub(super) fn builder<'a>(
        &'a self,
        source: &'a Source,
        scratch: &'a ScratchDir,
    ) -> Builder<'a> {
        let Self { limits, is_confined, .. } = *self;
        Builder { source, scratch, limits, is_confined, headers: self.headers.as_deref() }
    }

    /// A compiler uses one core, so the suite and the checked build are made at the same time.
    pub(super) fn build_and_run<T>(
        &self,
        builder: Builder<'_>,
        engine: &Engine,
        run: impl FnOnce(&Round<'_>, Program) -> anyhow::Result<T>,
    ) -> anyhow::Result<Result<T, Complaint>> {
        engine.report("compiling", 0, 1);
        let is_unwanted = AtomicBool::new(false);
        let early_build = OnceLock::new();
        let build_early = || {
            let result = builder.build_checked(None, Checks::Most, &|| is_unwanted.load(Relaxed));
            result.ok().flatten()
        };
        let is_built_early = builder.source.has_checked_build(|checks| checks.is_always_used);
        thread::scope(|scope| {
            if matches!(self.inputs, Inputs::Suite { .. }) {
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
            let round =
                Round { judge: self, builder: Some(builder), build_checked: &checked_build };
            let on_first_failure = || is_unwanted.store(true, Relaxed);
            let outcome = builder.build(engine, &on_first_failure).and_then(|built| match built {
                Ok(program) => run(&round, program).map(Ok),
                Err(complaint) => Ok(Err(complaint)),
            });
            is_unwanted.store(true, Relaxed);
            outcome
        })
    }

    pub fn suite(&self) -> anyhow::Result<&[Test]> {
        let suite = self.suite.get_or_init(|| suite::default_tests(self.task));
        suite.as_deref().map_err(|error| anyhow!("{error:#}"))
    }

    pub fn tiny(&self) -> &[Test] {
        self.tiny.get_or_init(|| suite::tiny_tests(self.task, DEFAULT_SEED, TINY_TESTS))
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
            messages: Some(source.files.with_real_name(&complaint.text)),
            score: cases.map(|cases| Score { cases, ..Score::default() }),
            ..Finding::new(summary, diagnosis::diagnose_complaint(source, &complaint))
        }
    }
}
