//! Drawing a problem's pictures. Every function here returns text, and none reads or writes a file.
//!
//! ```text
//!                                              +-> text
//! a problem's Story -> Replay ----> Frame -----+
//! (one run)            (one run,    (one step) +-> layers -+-> SVG
//!                       or two)                            +-> HTML
//! ```
#![allow(missing_docs, reason = "only the harness uses it")]

mod arrows;
mod comparison;
mod frame;
pub mod html;
mod label;
mod layers;
mod palette;
mod replay;
pub mod svg;
pub mod text;
mod wrap;

pub use self::replay::{Replay, cause_sentence};
pub use self::wrap::wrap;
