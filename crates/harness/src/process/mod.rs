//! Running one program within limits.
//!
//! ```text
//! judge ==socket== supervisor --> program --> whatever that starts
//! ```
//!
//! The supervisor is a small process between the two, which settles three things. It adopts the
//! program's orphans, so it can find and kill them all. It is small, and a child's peak memory starts
//! from its parent's. And its socket closes however the judge ends, so even a killed judge leaves
//! nothing running.
//!
//! `policy` decides what a run is charged and how it ends. `system` asks the operating system.

pub(crate) mod interrupt;
#[cfg(unix)]
mod job;
#[cfg(unix)]
mod launch;
#[cfg(unix)]
mod parallel;
#[cfg(unix)]
mod policy;
#[cfg(unix)]
mod scratch;
#[cfg(unix)]
pub(crate) mod supervisor;
#[cfg(unix)]
mod system;

#[cfg(unix)]
pub(crate) use self::{
    job::{Ending, Job, Limits, STDERR, STDIN, STDOUT, Usage},
    launch::Running,
    parallel::{in_order, workers},
    policy::{ERRORS_LIMIT, OUTPUT_LIMIT, crash, verdict},
    scratch::{ScratchDir, read_ends, read_start},
    system::Channel,
};
