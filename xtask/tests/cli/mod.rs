//! Solving, `validate`, core's example, and `test-all` itself.

mod components_example;
mod large_inputs;
mod solving;
#[cfg(unix)]
mod test_all;
mod validate;
