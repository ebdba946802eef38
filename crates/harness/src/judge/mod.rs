//! Judging one submission: build it, find a test that it fails, shrink that, and name the mistake.

mod finding;
mod parallel;
mod process_runner;
mod steps;
mod submission;

pub(crate) use self::finding::{Failure, Finding, Tally};
pub(crate) use self::steps::{GivenTest, Judge};
pub(crate) use self::submission::Submission;
