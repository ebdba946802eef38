//! The search: edits in the order of their likelihood, each screened on a few inputs, and then proven.
//!
//! ```text
//! catalogue -> clues put them in order -> jobs build them -> the screen runs them -> the judge
//! ```

mod clues;
mod job;
mod mend;
mod round;
mod screen;

pub(crate) use self::clues::Clues;
pub(crate) use self::mend::{Mended, Search};
