//! What the judge has found out about a submission.

use std::path::PathBuf;
use std::time::Duration;

use gridlab_exec::process::Limits;
use gridlab_problem::Model;

use super::samples::Samples;
use super::score::Score;
use crate::diagnosis::Diagnosis;
use crate::runner::Printed;
use crate::search::Counterexample;
use crate::verdict::Verdict;

/// What is known as soon as the verdict is.
#[derive(Clone, Copy)]
pub struct Summary {
    pub verdict: Verdict,
    /// A command has none.
    pub dialect: Option<&'static str>,
    /// A source that did not build has none.
    pub tally: Option<Tally>,
}

/// The runs on the tests, up to the first failure.
#[derive(Clone, Copy)]
pub struct Tally {
    pub passed: usize,
    pub worst_time: Duration,
    pub worst_bytes: u64,
    pub limits: Limits,
}

pub struct Finding {
    pub summary: Summary,
    /// The compiler's complaint, or the standard error of the run on the counterexample.
    pub messages: Option<String>,
    pub failure: Option<Failure>,
    pub diagnosis: Diagnosis,
    /// It is counted only if the judge was given a pack.
    pub score: Option<Score>,
    /// They are not run if the judge was given tests.
    pub samples: Option<Samples>,
    /// Whether the judge was given the last counterexample, and the program passes it.
    pub passes_last_failure: bool,
    /// Only a single run has it.
    pub printed: Option<Printed>,
}

pub struct Failure {
    pub counterexample: Counterexample,
    /// The user's file that holds the counterexample, if it is one of theirs.
    pub file: Option<PathBuf>,
    /// Each of them shows on the counterexample.
    pub behaves_like: Vec<Model>,
}

impl Finding {
    pub(super) fn new(summary: Summary, diagnosis: Diagnosis) -> Self {
        Self {
            summary,
            messages: None,
            failure: None,
            diagnosis,
            score: None,
            samples: None,
            passes_last_failure: false,
            printed: None,
        }
    }

    pub fn mistake_names(&self) -> Vec<&'static str> {
        let Some(failure) = &self.failure else { return Vec::new() };
        failure.behaves_like.iter().map(|found| found.mistake.name).collect()
    }
}
