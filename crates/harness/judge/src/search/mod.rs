//! Finding a test that a program fails, and then a smaller one.

mod failure;
mod shrink;

pub use self::failure::Counterexample;
pub(crate) use self::failure::{run_to_first_failure, shrink_failure, sweep};
pub use self::shrink::{Attempt, shrink};
