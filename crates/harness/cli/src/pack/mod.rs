//! Test packs: choosing their tests, their formats, and reading, writing and auditing them.

mod archive;
mod audit;
mod choose;
mod formats;
mod read;
mod write;

pub(crate) use self::archive::is_zip;
pub(crate) use self::audit::audit;
pub(crate) use self::choose::choose;
pub(crate) use self::formats::PackFormat;
pub(crate) use self::read::list;
pub(crate) use self::write::Destination;
