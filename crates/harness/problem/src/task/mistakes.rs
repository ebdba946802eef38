//! A task's mistakes, and their models.

use std::any::Any;
use std::sync::Arc;

use gridlab_words::{Catalog, Message};

use crate::tables::Remedy;

/// A row of some problem's table of mistakes, without its variants.
#[derive(Clone, Copy)]
pub struct KnownMistake {
    pub name: &'static str,
    pub remedies: &'static [Remedy],
    pub(crate) example: &'static str,
    pub(super) messages: &'static Catalog,
}

/// One way of making one mistake.
#[derive(Clone)]
pub struct Model {
    pub mistake: KnownMistake,
    pub variant: Variant,
}

/// One of some problem's mistaken programs.
#[derive(Clone)]
pub struct Variant(pub(super) Arc<dyn Any + Send + Sync>);

impl KnownMistake {
    pub fn cause(self) -> Message {
        self.messages.message(format!("{}-cause", self.name))
    }

    pub fn fix(self) -> Message {
        self.messages.message(format!("{}-fix", self.name))
    }

    /// Why an online judge may accept a program that makes it, if one may.
    pub fn why_tolerated(self) -> Option<Message> {
        let id = format!("{}-tolerated", self.name);
        self.messages.has(&id).then(|| self.messages.message(id))
    }
}

impl PartialEq for KnownMistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
