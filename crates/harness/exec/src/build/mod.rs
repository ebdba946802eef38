//! Turning a source file or a typed command into a program to run.

mod builder;
mod command;
mod compile;
mod complaint;
mod environment;
mod fork;
mod header;
mod installation;
mod program;

pub use self::builder::{Builder, Checks};
pub use self::command::TypedCommand;
pub use self::complaint::Complaint;
pub(crate) use self::installation::answer_of;
pub use self::program::{Built, Program};
