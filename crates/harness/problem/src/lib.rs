//! How a problem describes itself: one trait, [`Problem`], and the tables that it fills in.
//!
//! The rest of the harness never sees a problem's own types. It gets a [`Task`], which is a problem in
//! one edition with those types hidden, and so it is compiled once for all problems.
//!
//! ```text
//! Problem --> Task --> shapes --> gen
//!                         '-----> suite --> judge    run a program, shrink its failure, name its mistake
//!                                   |-----> export   the tests that catch the most
//!                                   '-----> audit    what another pack misses
//! ```
//!
//! [`toy`] is a whole problem in one file. The harness's README says how to add one.

mod draw;
mod helpers;
mod problem;
pub mod solutions;
mod story;
pub mod suite;
mod tables;
mod task;
pub mod toy;

pub use self::draw::Draw;
pub use self::helpers::{cuts, write_line};
pub use self::problem::{Checker, Edition, Problem, Solution};
pub use self::story::{Cell, Fill, Key, Mark, Panel, Picture, Story};
pub use self::tables::{
    Batch, Cases, Knob, Limit, Mistake, Programs, Property, Remedy, Shape, Statement,
    TrivialAnswer, WrongSolution,
};
pub use self::task::{AnyCase, AnyShape, Case, Input, KnownMistake, Model, Task, Variant};
