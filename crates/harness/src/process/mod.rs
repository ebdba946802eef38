//! Running one program within limits.
//!
//! `policy` decides what a run is charged and how it ends, and `watch` applies that to a running
//! program. Both are the same everywhere. `system` starts, measures and ends it.

mod figures;
pub(crate) mod interrupt;
mod job;
mod output;
mod parallel;
mod policy;
mod read;
mod run;
mod scratch;
mod system;
mod watch;

pub(crate) use self::job::{Ending, Job, Limits, STDERR, STDIN, STDOUT, Usage};
pub(crate) use self::output::{read_ends, read_start};
pub(crate) use self::parallel::{in_order, workers};
pub(crate) use self::policy::{ERRORS_LIMIT, OUTPUT_LIMIT, verdict};
pub(crate) use self::run::crash;
pub(crate) use self::scratch::ScratchDir;
pub(crate) use self::system::{WarmProcess, supervise_if_asked};
