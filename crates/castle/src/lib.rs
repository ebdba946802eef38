#![doc = include_str!("../README.md")]

mod input;
mod limits;
mod solve;
mod walls;

pub use input::{Castle, Error, Header, read};
pub use limits::{CAPACITY, JUDGE, Limits};
pub use solve::{Answer, solve};
