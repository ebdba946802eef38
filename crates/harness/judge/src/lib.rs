//! Judging one submission: a verdict, a small input that it fails, and the cause. It prints nothing.
//!
//! | Folder | Its job |
//! |---|---|
//! | `steps` | The steps of judging, in order, and what they find |
//! | `diagnosis` | Why a program failed, and at which line |
//! | `naming` | Which known mistake a program behaves like |
//! | `search` | Finding a test that a program fails, and then a smaller one |
//! | `runner` | Running a program on tests, in fresh or warm processes |
#![allow(missing_docs, reason = "only the harness uses it")]

mod diagnosis;
mod naming;
mod runner;
mod search;
mod steps;
pub mod testing;
mod verdict;

pub use self::diagnosis::{Diagnostic, Kind};
pub use self::runner::{Draft, Printed};
pub use self::search::{Attempt, Counterexample, shrink};
pub use self::steps::{
    Failure, Finding, GivenTest, Inputs, Judge, MAX_TIME_LIMITS, Proof, Samples, Score, Submission,
    Summary, Tally, Trials,
};
pub use self::verdict::Verdict;
