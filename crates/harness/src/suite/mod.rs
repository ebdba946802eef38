//! Tests, verdicts, shrinking, and naming mistakes. Programs appear here only as a [`Runner`].

mod answers;
mod build;
mod models;
mod naming;
mod prediction;
mod probes;
mod runner;
mod search;
mod shrink;
mod test;
mod tiny;
mod trivial;
mod verdict;

pub(crate) use self::answers::{Answer, answers, first_wrong_answer};
pub(crate) use self::build::{DEFAULT_SEED, Entry, build, default_tests};
pub(crate) use self::models::{Model, examples, first_failing_variant, smallest_example};
pub(crate) use self::naming::{Naming, name_mistakes};
#[cfg(test)]
pub(crate) use self::runner::fake::Fake;
pub(crate) use self::runner::{Observation, RunResult, Runner, Stage, Stop};
pub(crate) use self::search::{Counterexample, run_to_first_failure, shrink_failure, sweep};
pub use self::shrink::cuts;
pub(crate) use self::shrink::{Attempt, shrink};
pub(crate) use self::test::{Test, is_right, read_strictly};
pub(crate) use self::tiny::{TINY_TESTS, tiny_tests};
pub(crate) use self::trivial::Column;
pub(crate) use self::verdict::Verdict;
