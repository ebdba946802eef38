//! A frame as one SVG picture. It has its own white background, so it can be read on a light page
//! and on a dark one.

mod document;
mod escape;
mod grid;
mod swatch;

pub(crate) use self::document::{draw, is_ours};
pub(super) use self::escape::escape;
pub(super) use self::swatch::swatch;
