//! Running one program, confined and within limits.
//!
//! `policy` decides what a run is charged and how it ends, and `watch` applies that to a running
//! program. Both are the same everywhere. `system` starts, confines, measures and ends it.

mod confinement;
mod figures;
pub mod interrupt;
mod job;
mod output;
mod parallel;
mod policy;
mod run;
mod scratch;
mod self_check;
mod system;
mod watch;

pub use self::confinement::{Confinement, Role};
pub use self::job::{Ending, Job, Limits, STDERR, STDIN, STDOUT, Usage};
pub use self::output::{read_ends, read_start};
pub use self::parallel::{in_order, workers};
pub use self::policy::{ERRORS_LIMIT, OUTPUT_LIMIT};
pub use self::run::crash;
pub use self::scratch::ScratchDir;
pub use self::self_check::{can_confine, try_forbidden_if_asked};
pub use self::system::{WarmProcess, outlive_file_size_limit, supervise_if_asked};
