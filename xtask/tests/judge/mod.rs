//! `judge`, `check`, `gen`, `export` and `audit`.

mod audit;
mod causes;
mod changed_programs;
mod check;
mod class;
mod common;
mod corpus;
mod export;
mod generate;
mod given_inputs;
mod habits;
mod languages;
#[cfg(target_os = "linux")]
mod processes;
mod report_snapshots;
mod reports;
mod verdicts;
