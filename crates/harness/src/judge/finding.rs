//! What the judge has found out about a submission.

use std::path::PathBuf;
use std::time::Duration;

use crate::problem::{Explained, Judged};
use crate::process::Limits;
use crate::suite::{Counterexample, MistakeMatch, Verdict};

pub(crate) enum Finding<P: Judged + Explained> {
    NotCompiled { complaint: String },
    Ran { tally: Tally, failure: Option<Box<Failure<P>>> },
}

/// The runs on the tests, up to the first failure.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) passed: usize,
    pub(crate) worst_time: Duration,
    pub(crate) worst_bytes: u64,
    pub(crate) limits: Limits,
}

pub(crate) struct Failure<P: Judged + Explained> {
    pub(crate) counterexample: Counterexample<P>,
    /// The user's file that holds the counterexample, if it is one of theirs.
    pub(crate) file: Option<PathBuf>,
    pub(crate) behaves_like: Vec<MistakeMatch<P>>,
}

impl<P: Judged + Explained> Finding<P> {
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Self::NotCompiled { .. } => Verdict::CompileError,
            Self::Ran { failure: Some(failure), .. } => failure.counterexample.result.verdict,
            Self::Ran { failure: None, .. } => Verdict::Accepted,
        }
    }

    pub(crate) fn tally(&self) -> Option<Tally> {
        match self {
            Self::NotCompiled { .. } => None,
            Self::Ran { tally, .. } => Some(*tally),
        }
    }

    pub(crate) fn failure(&self) -> Option<&Failure<P>> {
        match self {
            Self::NotCompiled { .. } => None,
            Self::Ran { failure, .. } => failure.as_deref(),
        }
    }

    pub(crate) fn mistake_names(&self) -> Vec<&'static str> {
        let Some(failure) = self.failure() else { return Vec::new() };
        failure.behaves_like.iter().map(|found| found.mistake.name).collect()
    }
}
