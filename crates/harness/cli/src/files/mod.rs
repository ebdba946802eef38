//! Reading the user's input, and writing their files.

pub(crate) mod input;
pub(crate) mod picture_file;
pub(crate) mod whole_file;
