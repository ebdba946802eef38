//! What `explain` draws.

pub(super) mod story; // the pictures
