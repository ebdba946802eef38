//! What every command is given, and what it gives back.

use gridlab_core::Engine;

use crate::problem::{Edition, Problem};

/// What the options that all commands share have chosen.
pub(super) struct Context<P: Problem> {
    pub(super) edition: &'static Edition<P::Format>,
    pub(super) engine: Engine,
}

impl<P: Problem> Context<P> {
    pub(super) fn format(&self) -> &'static P::Format {
        &self.edition.format
    }
}

/// How a command that was carried out ended.
pub(super) enum Outcome {
    Success,
    /// A bad input, a rejected solution or a weak pack.
    Negative,
    /// The exit status that another program's protocol asks for.
    Status(u8),
}

impl Outcome {
    pub(super) fn success_if(is_success: bool) -> Self {
        if is_success { Self::Success } else { Self::Negative }
    }
}
