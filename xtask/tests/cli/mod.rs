//! Solving, `validate`, core's example, and `test-all` itself.

mod examples;
mod large_inputs;
mod solving;
#[cfg(unix)]
mod test_all;
mod validate;
