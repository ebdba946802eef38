//! The known mistakes, and a program that can make them.

pub(super) mod cast; // the model's ways to turn and to melt
pub(super) mod flood; // the model's ways to measure clumps
pub(super) mod model;
pub(super) mod table; // the table of known mistakes // a program that can make those mistakes
