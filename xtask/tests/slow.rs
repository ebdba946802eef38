//! The black-box tests that build programs, whole packs or a browser: `cargo test --test slow`.
//!
//! They need `sh`, and the tools that `.ci/run` installs. `.ci/windows` has the judge's tests for Windows.
#![cfg(unix)]

mod browser;
mod judge;
mod packs;
#[allow(dead_code, unused_imports, reason = "parts serve only the quick tests")]
mod support;
