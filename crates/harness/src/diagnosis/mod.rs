//! Why a program was rejected, and what is doubtful about one that was accepted.
//!
//! Everything here is observed: in a message, in a checked build's run, or in the runs' results.
//! Nothing here can change a verdict.

mod accepted;
mod checked;
mod comparator;
mod compile;
mod crash;
mod diagnostic;
mod encoding;
mod evidence;
mod output;
mod pattern;
mod portability;
mod property;
mod recursion;
mod refused;
mod rejected;
mod sampling;
mod sanitizer;
mod slow;
mod suspects;
mod warnings;

pub(crate) use self::accepted::diagnose_accepted;
pub(crate) use self::compile::diagnose_complaint;
pub(crate) use self::diagnostic::{Diagnosis, Diagnostic, Kind};
pub(crate) use self::encoding::add_lost_characters;
pub(crate) use self::evidence::{Evidence, Rejection};
pub(crate) use self::refused::add_withheld_file;
pub(crate) use self::rejected::diagnose_rejected;
