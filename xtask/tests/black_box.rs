//! Black-box tests: they run the real binaries, as a user would. There is a file for each behaviour.
//!
//! A test that loops over `support::problems()` covers every problem that has a fixtures folder.

mod cli;
mod explain;
// These need `sh`. `.ci/windows` has the judge's tests for Windows.
#[cfg(unix)]
mod judge;
#[cfg_attr(
    windows,
    allow(dead_code, unused_imports, reason = "parts serve only the judge's tests")
)]
mod support;
