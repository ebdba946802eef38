//! `judge`, and the model solutions under it.

#[rustfmt::skip]
mod causes;
mod cache;
mod changed_programs;
mod claims;
mod class;
#[cfg(target_os = "linux")]
mod classroom;
mod common;
#[cfg(target_os = "linux")]
mod confinement;
mod corpus;
#[cfg(target_os = "linux")]
mod doctor;
mod encodings;
mod fix;
mod fixable;
mod given_inputs;
mod habits;
mod korean;
mod languages;
#[cfg(target_os = "linux")]
mod like_macos;
#[cfg(target_os = "linux")]
mod processes;
mod projects;
mod reports;
mod roster;
mod run;
mod solution;
mod toolchains;
mod verdicts;
mod warm;
mod watch;
