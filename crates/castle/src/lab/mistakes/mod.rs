//! The known mistakes, and a program that can make them.

pub(super) mod area; // the cells that the model's loops visit
pub(super) mod model; // a program that can make those mistakes
pub(super) mod reflood; // the model's second way to try a wall
pub(super) mod table; // the table of known mistakes
pub(super) mod wall_order; // the model's ways to break a tie
