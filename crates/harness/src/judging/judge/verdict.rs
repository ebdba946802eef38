//! What the judge can say of a program.

use super::supervisor::Ending;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// How runtimes say that they were refused memory, which they then never hold.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];

impl Verdict {
    pub(super) fn of(ending: Ending, errors: &str, is_right: impl FnOnce() -> bool) -> Self {
        match ending {
            Ending::OutOfTime => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::TooMuchOutput => Self::OutputLimit,
            Ending::Status(0) if is_right() => Self::Accepted,
            _ if OUT_OF_MEMORY.iter().any(|words| errors.contains(words)) => Self::MemoryLimit,
            Ending::Status(0) => Self::WrongAnswer,
            Ending::Status(_) | Ending::Signal(_) => Self::RuntimeError,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    /// Whether the program had to be stopped, so that its output says nothing of its logic.
    pub(super) fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}
