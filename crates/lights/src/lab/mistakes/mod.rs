//! The known mistakes, and a program that can make them.

pub(super) mod model; // a program that can make those mistakes
pub(super) mod single_pass; // the model's searches that never go back
pub(super) mod sweeps; // the model's searches that stop too soon
pub(super) mod switch_table;
pub(super) mod table; // the table of known mistakes // the model's switches, grouped by room
