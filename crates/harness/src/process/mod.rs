//! Running one program, confined and within limits.
//!
//! `policy` decides what a run is charged and how it ends, and `watch` applies that to a running
//! program. Both are the same everywhere. `system` starts, confines, measures and ends it.

mod confinement;
mod figures;
pub(crate) mod interrupt;
mod job;
mod output;
mod parallel;
mod policy;
mod read;
mod run;
mod scratch;
mod self_check;
mod system;
mod watch;

pub(crate) use self::confinement::{Confinement, Role};
pub(crate) use self::job::{Ending, Job, Limits, STDERR, STDIN, STDOUT, Usage};
pub(crate) use self::output::{read_ends, read_start};
pub(crate) use self::parallel::{in_order, workers};
pub(crate) use self::policy::{ERRORS_LIMIT, OUTPUT_LIMIT, verdict};
pub(crate) use self::run::crash;
pub(crate) use self::scratch::ScratchDir;
pub(crate) use self::self_check::{can_confine, try_forbidden_if_asked};
pub(crate) use self::system::{WarmProcess, outlive_file_size_limit, supervise_if_asked};
