//! What a language must say of itself and of its tools, and the pieces that it says that with.

mod command_line;
mod errors;
mod find;
mod language;
mod recipe;
mod settings;

pub(crate) use self::command_line::Words;
pub(crate) use self::errors::Errors;
pub use self::errors::{Exception, pattern};
pub(crate) use self::find::find;
pub(crate) use self::language::{About, Classes, Import, Language, paths_named};
pub(crate) use self::recipe::{Build, Header, Host, Launch};
pub use self::recipe::{CheckedBuild, DraftKind, Objection};
pub(crate) use self::settings::{Allowance, Dialect, Question, Slower};
