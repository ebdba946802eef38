//! What the learner is told.

use crate::toolchain::Place;

/// In the order in which a report gives them: the nearer to a root cause, the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Compile,
    ExtraOutput,
    ReadsFile,
    NoOutput,
    OutOfBounds,
    Uninitialised,
    Undefined,
    Recursion,
    Exception,
    Slow,
    Pattern,
    Portability,
}

impl Kind {
    /// Its name in JSON, which never changes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Compile => "compile",
            Self::ExtraOutput => "extra-output",
            Self::ReadsFile => "reads-file",
            Self::NoOutput => "no-output",
            Self::OutOfBounds => "out-of-bounds",
            Self::Uninitialised => "uninitialised",
            Self::Undefined => "undefined",
            Self::Recursion => "recursion",
            Self::Exception => "exception",
            Self::Slow => "slow",
            Self::Pattern => "pattern",
            Self::Portability => "portability",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub(crate) kind: Kind,
    pub(crate) place: Option<Place>,
    /// Whole sentences. They may quote the program, so they must be escaped for a terminal.
    pub(crate) message: String,
}

impl Diagnostic {
    pub(super) fn new(kind: Kind, place: Option<Place>, message: impl Into<String>) -> Self {
        Self { kind, place, message: message.into() }
    }

    pub(super) fn is_on_same_line(&self, other: &Self) -> bool {
        let line = |place: &Place| (place.file.clone(), place.line);
        self.place.as_ref().map(line) == other.place.as_ref().map(line)
    }
}

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Sentences that are no cause, such as what was not tried.
    pub(crate) notes: Vec<String>,
}

impl Diagnosis {
    /// Whether no cause was found, but only what the runs show.
    pub(crate) fn is_only_a_pattern(&self) -> bool {
        self.diagnostics.first().is_some_and(|first| first.kind == Kind::Pattern)
    }
}
