//! What the judge has found out about a submission.

use std::path::PathBuf;
use std::time::Duration;

use gridlab_exec::process::Limits;
use gridlab_problem::Model;

use super::score::Score;
use crate::diagnosis::Diagnosis;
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
}

pub struct Failure {
    pub counterexample: Counterexample,
    /// The user's file that holds the counterexample, if it is one of theirs.
    pub file: Option<PathBuf>,
    /// Each of them shows on the counterexample.
    pub behaves_like: Vec<Model>,
}

impl Finding {
    pub fn mistake_names(&self) -> Vec<&'static str> {
        let Some(failure) = &self.failure else { return Vec::new() };
        failure.behaves_like.iter().map(|found| found.mistake.name).collect()
    }
}
