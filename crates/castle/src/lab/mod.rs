//! The castle problem, as the harness sees it. Read [`reference`](mod@reference) first.

// The problem.
mod answers; // what the editions ask for
mod case; // an input in plain form
mod editions; // each judge's input and output
mod lesson; // the statement and the hints
mod messages; // what people read, in each language
mod problem; // the harness's three traits, which tie the other files together
mod programs; // the model solutions, and the programs of a judge's package
mod reference; // the plain solver
mod samples; // the statement's sample

// Judging.
mod builders; // what the generators build castles with
mod checker; // accepts any best wall
mod extremes; // the limits that a test pack must reach
mod generators; // random castles
mod kinds; // castles with each kind of cell in a telling place
mod patterns; // castles drawn by a rule
mod properties; // what may set failing inputs apart
mod shapes; // the table of generators and patterns
mod shrink; // simpler inputs
mod tiny; // tiny inputs by the thousand, and small changes to any input

// Explaining.
mod area; // the cells that the model's loops visit
mod colours; // a colour for each room
mod combine; // two mistakes in one program
mod mistakes; // the table of known mistakes
mod model; // a program that can make those mistakes
mod reflood; // the model's second way to try a wall
mod story; // the pictures
mod wall_order; // the model's ways to break a tie

#[cfg(test)]
mod tests;

pub(crate) use self::problem::CastleProblem;
