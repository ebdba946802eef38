//! A problem in one edition, with its own types hidden. `typed` makes one of any [`Problem`], and each
//! method here means what that of the same name does there.
#![allow(missing_docs, reason = "`Problem` has the docs")]

mod mistakes;
mod typed;

use std::any::Any;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_words::{Catalog, Message, chosen_language};

pub use self::mistakes::{KnownMistake, Model, Variant};
use crate::draw::Draw;
#[cfg(doc)]
use crate::problem::Problem;
use crate::problem::Solution;
use crate::story::Story;
use crate::tables::{Batch, Knob, Limit, Programs, Property, Statement, TrivialAnswer};

/// A problem in one edition.
pub trait Task: Sync {
    fn name(&self) -> &'static str;
    fn about(&self) -> &'static str;
    fn messages(&self) -> &'static Catalog;
    fn time_limit(&self) -> Duration;
    fn size(&self) -> Knob;
    fn count(&self) -> Option<Knob>;

    /// The same problem in each of its editions, the default first.
    fn editions(&self) -> Vec<&'static dyn Task>;
    /// The name of this edition.
    fn edition(&self) -> &'static str;
    fn about_edition(&self) -> &'static str;
    fn files(&self) -> Option<[&'static str; 2]>;
    fn memory_limit_mb(&self) -> u64;
    fn has_boj_time(&self) -> bool;
    fn has_checker(&self) -> bool;
    fn statement(&self) -> Statement;
    fn answer_names(&self) -> Vec<&'static str>;
    fn programs(&self) -> Option<Programs>;

    fn read(&'static self, scanner: &mut Scanner<'_>) -> Result<Box<dyn Input>, InputError>;
    fn read_and_solve(&self, scanner: &mut Scanner<'_>) -> Result<Solution, InputError>;
    /// A case of another edition of the problem, as one of this edition.
    fn adopt(&'static self, case: &AnyCase) -> AnyCase;
    fn samples(&'static self) -> Vec<AnyCase>;
    fn shapes(&'static self) -> Vec<AnyShape>;
    fn tiny_case(&'static self, draw: &mut Draw) -> AnyCase;
    fn tiniest_cases(&'static self) -> Vec<AnyCase>;
    fn limits(&self) -> Vec<Limit<AnyCase>>;
    fn properties(&self) -> Vec<Property<AnyCase>>;
    fn trivial_answers(&self) -> Vec<TrivialAnswer<AnyCase>>;

    /// Every way of making every mistake, in the order of the table.
    fn models(&self) -> Vec<Model>;
    fn combine(&self, first: &Variant, second: &Variant) -> Option<Variant>;
}

/// An input that a task has read.
pub trait Input {
    fn solve(&self, engine: &Engine) -> Result<Solution, InputError>;
    fn case(&self) -> AnyCase;
    fn past_drawing_limit(&self) -> Option<Message>;
}

/// A case of some task.
pub trait Case: Any + Send + Sync {
    fn task(&self) -> &'static dyn Task;
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;
    fn reference(&self) -> Result<String, InputError>;
    /// Whether the edition has a checker, and that takes these words for a right answer.
    fn checker_accepts(&self, words: &[&str]) -> bool;
    fn description(&self) -> Message;
    fn cells(&self) -> usize;
    fn effort(&self) -> usize;
    fn simpler(&self) -> Box<dyn Iterator<Item = AnyCase> + '_>;
    fn varied(&self, draw: &mut Draw) -> AnyCase;
    fn mistaken_output(&self, variant: &Variant) -> Option<String>;
    fn story(&self, variant: Option<&Variant>) -> Box<dyn Story>;
}

/// A case that is cheap to clone.
pub type AnyCase = Arc<dyn Case>;

/// A shape of some task.
pub struct AnyShape {
    pub name: &'static str,
    pub about: &'static str,
    pub(crate) suite: &'static [Batch],
    /// Makes an input, and writes it.
    pub write: Box<WriteShape>,
}

type WriteShape = dyn Fn(&mut Draw, &mut dyn Write) -> io::Result<()>;

impl dyn Task {
    /// One of the problem's own messages.
    pub fn message(&self, id: &'static str) -> Message {
        self.messages().message(id)
    }

    pub fn mistakes(&self) -> Vec<KnownMistake> {
        let mut mistakes = Vec::from_iter(self.models().iter().map(|model| model.mistake));
        mistakes.dedup();
        mistakes
    }

    pub fn default_edition(&self) -> &'static dyn Task {
        self.editions()[0]
    }

    pub fn other_editions(&self) -> Vec<&'static dyn Task> {
        self.editions().into_iter().filter(|&other| other != self).collect()
    }

    /// The start of one of the problem's command lines, in this edition.
    pub fn command_line(&self, command: &str) -> String {
        if self == self.default_edition() {
            format!("{} {command}", self.name())
        } else {
            format!("{} {command} --edition {}", self.name(), self.edition())
        }
    }

    /// The same for a learner to paste, so that it goes on in the language that they chose.
    pub fn suggested_command(&self, command: &str) -> String {
        let line = self.command_line(command);
        match chosen_language() {
            Some(tag) => format!("{line} --lang {tag}"),
            None => line,
        }
    }
}

impl PartialEq for dyn Task {
    fn eq(&self, other: &Self) -> bool {
        (self.name(), self.edition()) == (other.name(), other.edition())
    }
}
