//! `explain` and `mistakes`.

mod command;
mod korean;
mod pictures;
