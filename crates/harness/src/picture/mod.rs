//! Drawing a problem's pictures. Every function here returns text, and none reads or writes a file.
//!
//! ```text
//!                                              +-> text
//! a problem's Story -> Replay ----> Frame -----+
//! (one run)            (one run,    (one step) +-> layers -+-> SVG
//!                       or two)                            +-> HTML
//! ```

mod arrows;
mod comparison;
mod frame;
pub(crate) mod html;
mod label;
mod layers;
mod palette;
mod replay;
pub(crate) mod svg;
pub(crate) mod text;
mod wrap;

pub(crate) use self::replay::{Replay, cause_sentence};
pub(crate) use self::wrap::wrap;
