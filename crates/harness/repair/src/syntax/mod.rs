//! A source as a tree that looks the same in all five languages, and what is known of its variables.

mod language;
mod node;
mod parts;
mod tree;
mod types;
mod variables;

pub(crate) use self::language::Language;
pub(crate) use self::node::Node;
pub(crate) use self::tree::{Kind, Tree};
pub(crate) use self::variables::{Variable, words_of};
