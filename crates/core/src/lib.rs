#![doc = include_str!("../README.md")]

mod bit_grid;
mod bits;
mod components;
mod cores;
mod disjoint_sets;
mod distances;
mod engine;
mod geometry;
mod grid;
mod memory;
mod row_starts;
pub mod scan;
mod text;

pub use bit_grid::BitGrid;
pub use bits::{Bits, ones};
pub use components::{Border, Component, Components, Region};
pub use disjoint_sets::DisjointSets;
pub use distances::Distances;
pub use engine::{Engine, Progress};
pub use geometry::{Connectivity, Direction, Pos, Rect, Size};
pub use grid::Grid;
#[doc(hidden)]
pub use memory::prefault;
#[doc(hidden)]
pub use row_starts::RowStarts;
pub use text::TextError;
