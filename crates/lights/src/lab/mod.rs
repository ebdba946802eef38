//! The lights problem, as the harness sees it. Read [`reference`](mod@reference) first.

// The problem.
mod case; // an input in plain form
mod editions; // each judge's input and output
mod lesson; // the statement and the hints
mod messages; // what people read, in each language
mod problem; // the harness's three traits, which tie the other files together
mod programs; // the model solutions, and the programs of a judge's package
mod reference; // the plain solver
mod samples; // the statement's sample

// Judging.
mod draft; // a generated barn, made as it is written
mod extremes; // the limits that a test pack must reach
mod generators; // barns grown at random
mod patterns; // barns drawn by a rule
mod properties; // what may set failing inputs apart
mod shapes; // the table of generators and patterns
mod shrink; // simpler inputs
mod tiny; // tiny inputs by the thousand, and small changes to any input

// Explaining.
mod combine; // two mistakes in one program
mod mistakes; // the table of known mistakes
mod model; // a program that can make those mistakes
mod single_pass; // the model's searches that never go back
mod story; // the pictures
mod sweeps; // the model's searches that stop too soon
mod switch_table; // the model's switches, grouped by room

#[cfg(test)]
mod tests;

pub(crate) use self::problem::LightsProblem;
