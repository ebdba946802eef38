//! The black-box tests that `test-all` runs: the real binaries, used as a user would use them.
//!
//! A test that loops over `support::problems()` covers every problem that has a fixtures folder.

mod cli;
mod explain;
#[allow(dead_code, unused_imports, reason = "parts serve only the slow tests")]
mod support;
