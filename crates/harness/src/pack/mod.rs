//! Test packs: choosing their tests, their formats, and reading, writing and auditing them.

mod audit;
mod choose;
mod findings;
mod flat;
mod gaps;
mod read;
mod write;

pub(crate) use self::audit::audit;
pub(crate) use self::choose::choose;
pub(crate) use self::flat::flat_files;
pub(crate) use self::read::list;
pub(crate) use self::write::Destination;
