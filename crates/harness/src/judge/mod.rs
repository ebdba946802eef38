//! Judging one submission: build it, find a test that it fails, shrink that, and find the cause.

mod attempts;
mod cause;
mod finding;
mod score;
mod steps;
mod submission;
mod tolerance;

pub(crate) use self::finding::{Failure, Finding, Summary, Tally};
pub(crate) use self::score::{MAX_TIME_LIMITS, Score};
pub(crate) use self::steps::{GivenTest, Judge};
pub(crate) use self::submission::Submission;
