//! Reading the user's input, and writing their files.

pub(crate) mod cache;
pub(crate) mod given_tests;
pub(crate) mod input;
pub(crate) mod picture_file;
pub(crate) mod whole_file;
