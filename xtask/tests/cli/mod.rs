//! Solving, `validate`, the lessons, the languages, core's example, and `test-all` itself.

mod examples;
mod korean;
mod large_inputs;
mod lessons;
mod solving;
#[cfg(unix)]
mod test_all;
mod translations;
mod validate;
