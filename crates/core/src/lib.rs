#![doc = include_str!("../README.md")]

mod bit_grid;
mod bits;
mod components;
mod disjoint_sets;
mod engine;
mod geometry;
mod grid;
pub mod scan;

pub use bit_grid::BitGrid;
pub use bits::{Bits, ones};
pub use components::{Border, Component, Components};
pub use disjoint_sets::DisjointSets;
pub use engine::{Engine, Progress};
pub use geometry::{Direction, Pos, Size};
pub use grid::Grid;
