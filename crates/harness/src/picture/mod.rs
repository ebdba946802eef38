//! Drawing a problem's pictures.
//!
//! ```text
//! a problem's Story -> Picture -> Sheet -+-> text
//!                      (one run)  (one   +-> layers -+-> SVG
//!                                 or two)            +-> HTML
//! ```

pub(crate) mod html;
mod layers;
mod palette;
mod replay;
mod sheet;
pub(crate) mod svg;
pub(crate) mod text;

pub(crate) use self::replay::Replay;
pub(crate) use self::sheet::wrap;
