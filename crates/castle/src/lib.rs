#![doc = include_str!("../README.md")]

mod input;
mod limits;
mod model;
mod solve;
mod walls;

pub use input::{Error, Header, read};
pub use limits::{CAPACITY, JUDGE, Limits};
pub use model::Castle;
pub use solve::{Answer, rooms, solve};
