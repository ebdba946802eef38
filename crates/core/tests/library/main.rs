//! The public interface against plain ways of doing the same. One binary builds faster than five.

mod bits_and_sets;
mod components;
mod distances;
mod grids;
mod scanner;
