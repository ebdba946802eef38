//! What every command is given, and what it gives back.

use gridlab_core::Engine;
use gridlab_problem::Task;

/// What the options that all commands share have chosen.
pub(crate) struct Context {
    pub(crate) task: &'static dyn Task,
    pub(crate) engine: Engine,
}

/// How a command that was carried out ended.
pub(crate) enum Outcome {
    Success,
    /// A bad input, a rejected solution or a weak pack.
    Negative,
    /// The exit status that another program's protocol asks for.
    Status(u8),
}

impl Outcome {
    pub(crate) fn success_if(is_success: bool) -> Self {
        if is_success { Self::Success } else { Self::Negative }
    }
}
