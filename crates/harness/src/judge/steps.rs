//! The steps of judging, in order.

use std::path::PathBuf;

use gridlab_core::Engine;

use super::finding::{Failure, Finding, Tally};
use super::process_runner::ProcessRunner;
use super::submission::{Form, Submission};
use crate::problem::{Edition, Explained, Judged};
use crate::process::{Limits, ScratchDir};
use crate::suite::{self, Test, Verdict};
use crate::toolchain::{Program, command};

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
}

impl<P: Judged + Explained> Judge<P> {
    pub(crate) fn judge(
        &self,
        submission: &Submission,
        engine: &Engine,
    ) -> anyhow::Result<Finding<P>> {
        let scratch = ScratchDir::new()?;
        let program = match &submission.form {
            Form::Source(source) => match source.build(&scratch, self.limits)? {
                Ok(program) => program,
                Err(complaint) => return Ok(Finding::NotCompiled { complaint }),
            },
            Form::Command(words) => Program {
                command: words.clone(),
                environment: command::search_paths(words)?,
                limits: self.limits,
                starts_slowly: false,
            },
        };
        let runner = ProcessRunner {
            program: &program,
            files: self.edition.files,
            scratch: &scratch,
            engine,
        };
        let suite = || suite::default_tests(&self.edition.format);
        let tests = match &self.given {
            Some(given) => given.iter().map(|given| given.test.clone()).collect(),
            None => suite()?,
        };

        let (passed, failure) = suite::run_to_first_failure(&runner, &tests)?;
        let results = || passed.iter().chain(failure.as_ref().map(|failure| &failure.result));
        let tally = Tally {
            passed: passed.len(),
            worst_time: results().map(|result| result.time).max().unwrap_or_default(),
            worst_bytes: results().map(|result| result.peak_bytes).max().unwrap_or(0),
            limits: program.limits,
        };
        let Some(mut counterexample) = failure else {
            return Ok(Finding::Ran { tally, failure: None });
        };

        let verdict = counterexample.result.verdict;
        if self.given.is_none() && verdict != Verdict::TimeLimit {
            counterexample = suite::shrink_failure(&runner, &counterexample)?;
        }
        let behaves_like = match self.given {
            _ if verdict.is_limit() => Vec::new(),
            Some(_) => suite::name_mistakes(&runner, &suite()?, &counterexample)?,
            None => suite::name_mistakes(&runner, &tests, &counterexample)?,
        };
        let file = self.file_of(&counterexample.test);
        let failure = Failure { counterexample, file, behaves_like };
        Ok(Finding::Ran { tally, failure: Some(Box::new(failure)) })
    }

    fn file_of(&self, test: &Test<P>) -> Option<PathBuf> {
        let given = self.given.as_ref()?.iter().find(|given| given.test.input == test.input)?;
        given.file.clone()
    }
}
