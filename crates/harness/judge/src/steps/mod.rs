//! Judging one submission: build it, find a test that it fails, shrink that, and find the cause.

mod attempts;
mod cause;
mod finding;
mod judge;
mod score;
mod submission;
mod tolerance;
mod variations;

pub use self::finding::{Failure, Finding, Summary, Tally};
pub use self::judge::{GivenTest, Judge};
pub use self::score::{MAX_TIME_LIMITS, Score};
pub use self::submission::Submission;
