//! Finding a test that a program fails, and then a smaller one.

mod failure;
mod shrink;
mod suite;

pub use self::failure::Counterexample;
pub(crate) use self::failure::{shrink_failure, sweep};
pub use self::shrink::{Attempt, shrink};
pub(crate) use self::suite::{Deadline, Plan, Results, light_tests, run_to_first_failure};
