//! Solving, the small commands, whole reports, the languages, core's examples, and `test-all` itself.

mod check;
mod examples;
mod generate;
mod korean;
mod large_inputs;
mod lessons;
#[cfg(unix)]
mod report_snapshots;
mod solving;
#[cfg(unix)]
mod test_all;
mod translations;
mod validate;
