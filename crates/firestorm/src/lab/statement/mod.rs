//! The problem as its judges ask it, and the plain solver. Read `reference` first.

pub(super) mod editions; // the judge's output
pub(super) mod lesson; // the statement and the hints
pub(super) mod programs; // the model solutions, and the programs of a judge's package
pub(super) mod reference; // the plain solver
pub(super) mod samples; // the statement's samples
