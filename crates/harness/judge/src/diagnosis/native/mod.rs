//! What the checked build and the compiler's warnings show of a program in C, C++ or Pascal.

pub(super) mod checked;
mod comparator;
mod sanitizer;
pub(super) mod suspects;
pub(super) mod warnings;
