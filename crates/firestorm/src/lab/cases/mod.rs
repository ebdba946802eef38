//! Inputs: their plain form, and how they are made, shrunk and told apart.

pub(super) mod case; // an input in plain form
pub(super) mod extremes; // the limits that a test pack must reach
pub(super) mod generators; // random storms
pub(super) mod patterns; // ice drawn by a rule
pub(super) mod properties; // what may set failing inputs apart
pub(super) mod shapes; // the table of generators and patterns
pub(super) mod shrink; // simpler inputs
pub(super) mod tiny; // tiny inputs by the thousand, and small changes to any input
