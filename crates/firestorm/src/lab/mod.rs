//! The firestorm problem, as the harness sees it. Read [`reference`](mod@reference) first.

// The problem.
mod case; // an input in plain form
mod editions; // the judge's output
mod lesson; // the statement and the hints
mod messages; // what people read, in each language
mod problem; // the harness's three traits, which tie the other files together
mod programs; // the model solutions, and the programs of a judge's package
mod reference; // the plain solver
mod samples; // the statement's samples

// Judging.
mod extremes; // the limits that a test pack must reach
mod generators; // random storms
mod patterns; // ice drawn by a rule
mod properties; // what may set failing inputs apart
mod shapes; // the table of generators and patterns
mod shrink; // simpler inputs
mod tiny; // tiny inputs by the thousand, and small changes to any input

// Explaining.
mod cast; // the model's ways to turn and to melt
mod combine; // two mistakes in one program
mod flood; // the model's ways to measure clumps
mod mistakes; // the table of known mistakes
mod model; // a program that can make those mistakes
mod story; // the pictures

#[cfg(test)]
mod tests;

pub(crate) use self::problem::FirestormProblem;
