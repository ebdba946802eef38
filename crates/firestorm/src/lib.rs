#![doc = include_str!("../README.md")]

mod ice;
mod input;
mod lanes;
mod limits;
mod melt;
mod neighbours;
mod pace;
mod plane;
mod solve;
mod step;
mod storm;
mod tile;
mod turns;

pub use input::read;
pub use limits::{CAPACITY, JUDGE, Limits};
pub use solve::{Answer, final_ice, solve};
pub use storm::Storm;
