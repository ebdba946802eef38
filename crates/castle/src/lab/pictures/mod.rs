//! What `explain` draws.

pub(super) mod colours; // a colour for each room
pub(super) mod story; // the pictures
