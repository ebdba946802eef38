//! What the judge has found out about a submission.

use std::path::PathBuf;
use std::time::Duration;

use super::score::Score;
use crate::diagnosis::Diagnosis;
use crate::problem::{Explained, Judged};
use crate::process::Limits;
use crate::suite::{Counterexample, Model, Verdict};

/// What is known as soon as the verdict is.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub(crate) verdict: Verdict,
    /// A command has none.
    pub(crate) dialect: Option<&'static str>,
    /// A source that did not build has none.
    pub(crate) tally: Option<Tally>,
}

/// The runs on the tests, up to the first failure.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) passed: usize,
    pub(crate) worst_time: Duration,
    pub(crate) worst_bytes: u64,
    pub(crate) limits: Limits,
}

pub(crate) struct Finding<P: Judged + Explained> {
    pub(crate) summary: Summary,
    /// The compiler's complaint, or the standard error of the run on the counterexample.
    pub(crate) messages: Option<String>,
    pub(crate) failure: Option<Failure<P>>,
    pub(crate) diagnosis: Diagnosis,
    /// It is counted only if the judge was given a pack.
    pub(crate) score: Option<Score>,
}

pub(crate) struct Failure<P: Judged + Explained> {
    pub(crate) counterexample: Counterexample<P>,
    /// The user's file that holds the counterexample, if it is one of theirs.
    pub(crate) file: Option<PathBuf>,
    /// Each of them shows on the counterexample.
    pub(crate) behaves_like: Vec<Model<P>>,
}

impl<P: Judged + Explained> Finding<P> {
    pub(crate) fn mistake_names(&self) -> Vec<&'static str> {
        let Some(failure) = &self.failure else { return Vec::new() };
        failure.behaves_like.iter().map(|found| found.mistake.name).collect()
    }
}
