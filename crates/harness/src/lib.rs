#![doc = include_str!("../README.md")]

mod allocator;
mod cli;
mod commands;
pub mod explaining;
mod input;
pub mod judging;
mod problem;
mod terminal;
#[cfg(feature = "testing")]
mod testing;
mod text;

pub use allocator::Allocator;
pub use cli::main;
pub use problem::{Edition, Problem, Solution};
#[cfg(feature = "testing")]
pub use testing::assert_solvers_agree;
pub use text::write_line;
