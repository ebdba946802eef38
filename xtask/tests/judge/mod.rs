//! `judge`, `check`, `gen`, `export`, `audit` and `solution`.

mod audit;
mod causes;
mod changed_programs;
mod check;
mod claims;
mod class;
#[cfg(target_os = "linux")]
mod classroom;
mod common;
#[cfg(target_os = "linux")]
mod confinement;
mod corpus;
mod encodings;
mod export;
mod generate;
mod given_inputs;
mod habits;
mod korean;
mod languages;
#[cfg(target_os = "linux")]
mod like_macos;
mod package_programs;
mod packages;
#[cfg(target_os = "linux")]
mod processes;
mod report_snapshots;
mod reports;
mod roster;
mod solution;
mod toolchains;
mod verdicts;
mod warm;
