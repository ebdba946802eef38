#![doc = include_str!("../README.md")]

mod barn;
mod input;
mod lights;
mod limits;
mod passes;
mod sieve;
mod solve;
mod walk;
mod wiring;

pub use barn::{Barn, Switch};
pub use input::read;
pub use limits::{CAPACITY, JUDGE, Limits};
pub use solve::{Answer, lit_rooms, read_and_solve, solve};
