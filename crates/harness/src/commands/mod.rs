//! What all commands share, and the commands that need nothing but a [`Problem`].

pub(crate) mod completions;
pub(crate) mod solve;
pub(crate) mod validate;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};

use crate::{Edition, Problem};

/// What the options that all commands share have chosen.
pub(crate) struct Context<P: Problem> {
    pub(crate) edition: &'static Edition<P::Format>,
    pub(crate) engine: Engine,
}

impl<P: Problem> Context<P> {
    /// Reads an input that keeps every limit and guarantee of the judge, and the exact layout.
    pub(crate) fn validate(&self, text: impl std::io::Read + Send) -> Result<P::Input, InputError> {
        P::read(&mut Scanner::strict(text, &self.engine), &self.edition.format)
    }
}

/// How a command that was carried out ended.
pub(crate) enum Outcome {
    Success,
    /// A bad input, a rejected solution or a weak pack.
    Negative,
}
