//! What the judge can say of a program.

use gridlab_exec::process::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// The verdict on a run. A runtime may be refused memory, which it then never holds.
    pub(crate) fn of(ending: Ending, is_right: bool, was_refused_memory: bool) -> Self {
        match ending {
            Ending::OutOfTime => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::TooMuchOutput | Ending::FolderFull => Self::OutputLimit,
            Ending::Status(0) if is_right => Self::Accepted,
            _ if was_refused_memory => Self::MemoryLimit,
            Ending::Status(0) => Self::WrongAnswer,
            Ending::Status(_) | Ending::Crash(_) => Self::RuntimeError,
        }
    }

    /// Its name in JSON and in tables, which never changes.
    pub fn name(self) -> &'static str {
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
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}
