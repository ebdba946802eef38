//! What the learner is told.

use gridlab_exec::Place;
use gridlab_words::{Message, message};

/// In the order in which a report gives them: the nearer to a root cause, the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Encoding,
    Compile,
    Refused,
    ExtraOutput,
    ReadsFile,
    NoOutput,
    OutOfBounds,
    Uninitialised,
    Undefined,
    Recursion,
    Exception,
    Slow,
    Suspicious,
    Pattern,
    Fixable,
    Portability,
}

impl Kind {
    /// Its name in JSON, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Encoding => "encoding",
            Self::Compile => "compile",
            Self::Refused => "refused",
            Self::ExtraOutput => "extra-output",
            Self::ReadsFile => "reads-file",
            Self::NoOutput => "no-output",
            Self::OutOfBounds => "out-of-bounds",
            Self::Uninitialised => "uninitialised",
            Self::Undefined => "undefined",
            Self::Recursion => "recursion",
            Self::Exception => "exception",
            Self::Slow => "slow",
            Self::Suspicious => "suspicious",
            Self::Pattern => "pattern",
            Self::Fixable => "fixable",
            Self::Portability => "portability",
        }
    }

    /// What a report calls it. In English that is its name.
    pub fn label(self) -> Message {
        message("kind").with("name", self.name())
    }
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub kind: Kind,
    pub place: Option<Place>,
    /// A warning is true, but nothing shows that it has caused the verdict.
    pub is_warning: bool,
    /// They may quote the program, so they must be escaped for a terminal.
    sentences: Vec<Message>,
}

impl Diagnostic {
    pub fn new(kind: Kind, place: Option<Place>, sentence: Message) -> Self {
        Self { kind, place, is_warning: false, sentences: vec![sentence] }
    }

    pub(super) fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    /// Whether its first sentence is the message with this id.
    pub(super) fn says(&self, id: &str) -> bool {
        self.sentences[0].id() == id
    }

    /// The same, with more to say.
    pub(super) fn and(mut self, sentences: impl IntoIterator<Item = Message>) -> Self {
        self.sentences.extend(sentences);
        self
    }

    /// Its sentences in the user's language.
    pub fn text(&self) -> String {
        let sentences: Vec<String> = self.sentences.iter().map(Message::to_string).collect();
        sentences.join(" ")
    }

    pub fn text_in_english(&self) -> String {
        let sentences: Vec<String> = self.sentences.iter().map(Message::in_english).collect();
        sentences.join(" ")
    }

    pub(super) fn is_on_same_line(&self, other: &Self) -> bool {
        let line = |place: &Place| (place.file.clone(), place.line);
        self.place.as_ref().map(line) == other.place.as_ref().map(line)
    }
}

#[derive(Default)]
pub struct Diagnosis {
    /// The causes, the likeliest first, and then the warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// Sentences that are no cause, such as what was not tried.
    pub notes: Vec<Message>,
}

impl Diagnosis {
    /// Puts one more cause, if there is one, after the others and before the warnings.
    pub fn add_cause(&mut self, cause: Option<Diagnostic>) {
        let index = self.diagnostics.iter().take_while(|each| !each.is_warning).count();
        self.diagnostics.splice(index..index, cause);
    }

    /// The likeliest cause, if it is more than a guess about the program's logic.
    pub fn definite_cause(&self) -> Option<&Diagnostic> {
        let first = self.diagnostics.first()?;
        let is_guess = [Kind::Suspicious, Kind::Pattern, Kind::Fixable].contains(&first.kind);
        (!first.is_warning && !is_guess).then_some(first)
    }
}
