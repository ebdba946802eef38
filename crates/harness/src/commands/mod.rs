//! The command line: one thin file for each command, and the terminal that they share.

mod audit;
mod check;
mod cli;
mod completions;
mod context;
mod explain;
mod export;
mod generate;
mod given_tests;
mod hint;
mod input;
mod judge;
mod judge_many;
mod mistakes;
mod picture_file;
mod progress;
mod prose;
mod solution;
mod solve;
mod statement;
mod terminal;
mod validate;

pub use self::cli::main;
