//! The rows of a problem's tables.

mod cases;
mod mistake;
mod programs;
mod shape;
mod statement;

pub use self::cases::{Cases, Limit, Property, TrivialAnswer};
pub use self::mistake::{Mistake, Remedy};
pub use self::programs::{Programs, WrongSolution};
pub use self::shape::{Batch, Knob, Shape};
pub use self::statement::Statement;
