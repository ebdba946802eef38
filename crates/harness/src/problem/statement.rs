//! The problem in full, for someone who has not met it.

use crate::messages::Message;

/// The parts of a statement in one edition. The harness adds the time, the memory and the sample.
///
/// In each text a blank line ends a paragraph, and a line that starts with `- ` is an item of a list.
/// Other line ends count as spaces.
#[derive(Debug)]
pub struct Statement {
    /// The problem's name for people.
    pub title: Message,
    /// What happens, and what is asked.
    pub rules: Message,
    /// The layout of the input.
    pub input: Message,
    /// The layout of the output.
    pub output: Message,
    /// What every test keeps to.
    pub limits: Message,
    /// The step of the first sample that is drawn, or `None` for the final picture.
    pub sample_step: Option<usize>,
}
