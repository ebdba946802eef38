//! Inputs: their plain form, and how they are made, shrunk and told apart.

pub(super) mod builders; // what the generators build castles with
pub(super) mod case; // an input in plain form
pub(super) mod extremes; // the limits that a test pack must reach
pub(super) mod generators; // random castles
pub(super) mod kinds; // castles with each kind of cell in a telling place
pub(super) mod patterns; // castles drawn by a rule
pub(super) mod properties; // what may set failing inputs apart
pub(super) mod shapes; // the table of generators and patterns
pub(super) mod shrink; // simpler inputs
pub(super) mod tiny; // tiny inputs by the thousand, and small changes to any input
