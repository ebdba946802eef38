//! A frame as one SVG picture. Lengths are in pixels.
//!
//! It has its own white background, so it can be read on a light page and on a dark one. It has no
//! ids and no style sheet, so any number of them can stand inside one page.

mod answers;
mod document;
mod escape;
mod grid;
mod layout;
mod legend;
mod panels;
mod swatch;
mod text;

pub use self::document::{draw, draw_slide, is_ours};
pub(super) use self::escape::escape;
pub(super) use self::swatch::standalone_swatch;
