#![doc = include_str!("../README.md")]

mod ice;
mod input;
mod lanes;
mod limits;
mod melt;
mod solve;
mod step;
mod turns;

pub use input::{Storm, read};
pub use limits::{CAPACITY, JUDGE, Limits};
pub use solve::{Answer, solve};
