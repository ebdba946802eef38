//! Black-box tests: they run the real binaries, as a user would. There is a file for each behaviour.
//!
//! A test that loops over `support::problems()` covers every problem that has a fixtures folder.

mod cli;
mod explain;
#[cfg(unix)]
mod judge;
mod support;
