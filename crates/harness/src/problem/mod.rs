//! The traits and tables by which a problem describes itself.

mod draw;
mod explained;
mod judged;
mod programs;
mod shape;
mod solved;
mod statement;
mod story;
#[cfg(test)]
pub(crate) mod toy;

pub use self::draw::Draw;
pub use self::explained::{Explained, Mistake, changed};
pub use self::judged::{Checker, Judged, Limit, Property, TrivialAnswer};
pub use self::programs::{ModelSolutions, PackagePrograms, WrongSolution};
pub use self::shape::{Batch, Knob, Shape};
pub use self::solved::{Edition, Problem, Solution};
pub(crate) use self::solved::{command_line, suggested_command};
pub use self::statement::Statement;
pub use self::story::{Cell, Fill, Key, Mark, Panel, Picture, Story};
