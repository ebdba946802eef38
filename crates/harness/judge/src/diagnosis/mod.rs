//! Why a program was rejected, and what is doubtful about one that was accepted.
//!
//! Everything here is observed: in a message, in a checked build's run, or in the runs' results.
//! Nothing here can change a verdict.
//!
//! A new diagnostic is a file here, a [`Kind`] if none fits, a call in `rejected`, `accepted` or `compile`,
//! and its words in `diagnosis.ftl`. `fake` lets it be tested with no compiler.

mod accepted;
mod compile;
mod crash;
mod diagnostic;
mod encoding;
mod evidence;
#[cfg(test)]
mod fake;
mod forbidden;
mod native;
mod output;
mod pattern;
mod portability;
mod property;
mod recursion;
mod rejected;
mod sampling;
mod slow;
#[cfg(test)]
mod tests;

pub(crate) use self::accepted::diagnose_accepted;
pub(crate) use self::compile::diagnose_complaint;
pub(crate) use self::diagnostic::Diagnosis;
pub use self::diagnostic::{Diagnostic, Kind};
pub(crate) use self::encoding::add_lost_characters;
pub(crate) use self::evidence::{Evidence, Rejection, Variations};
pub(crate) use self::forbidden::add_withheld_file;
pub(crate) use self::output::add_extra_text;
pub(crate) use self::rejected::{diagnose_one_run, diagnose_rejected};
