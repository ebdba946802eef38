//! What a language must say of itself and of its tools, and the pieces that it says that with.

mod build;
mod errors;
mod find;
mod language;
mod settings;
mod words;

pub(crate) use self::build::{Build, Host, Launch};
pub use self::build::{CheckedBuild, Objection};
pub(crate) use self::errors::Errors;
pub use self::errors::{Exception, pattern};
pub(crate) use self::find::find;
pub(crate) use self::language::{About, Classes, Import, Language, paths_named};
pub(crate) use self::settings::{Allowance, Dialect, Question, Slower};
pub(crate) use self::words::Words;
