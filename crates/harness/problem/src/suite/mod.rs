//! Test data: valid inputs with their answers, the suite and the tiny tests, and which of them catch
//! which mistakes.
#![allow(missing_docs, reason = "only the harness uses it")]

mod answers;
mod build;
mod models;
mod test;
mod tiny;

pub use self::answers::{Answer, answers, first_wrong_answer};
pub use self::build::{DEFAULT_SEED, Entry, build, default_tests, samples};
pub use self::models::{examples, first_failing_model, smallest_example};
pub use self::test::{Test, is_right, read_strictly};
pub use self::tiny::{TINY_TESTS, tiny_tests};
