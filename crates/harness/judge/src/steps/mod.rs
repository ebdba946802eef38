//! Judging one submission: build it, find a test that it fails, shrink that, and find the cause.

mod attempts;
mod cause;
mod finding;
mod focus;
mod judge;
mod one_run;
mod round;
mod samples;
mod score;
mod submission;
mod tolerance;
mod trials;
mod variations;

pub use self::finding::{Failure, Finding, Summary, Tally};
pub use self::judge::{GivenTest, Inputs, Judge};
pub use self::samples::Samples;
pub use self::score::{MAX_TIME_LIMITS, Score};
pub use self::submission::Submission;
pub use self::trials::{Proof, Trials};
