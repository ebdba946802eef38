//! The problem in full, for someone who has not met it.

use gridlab_words::Message;

/// The parts of a statement in one edition. The harness adds the time, the memory and the sample.
///
/// In each text a blank line ends a paragraph, and a line that starts with `- ` is an item of a list.
/// Other line ends count as spaces.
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
    /// What solving takes beyond those limits, as a sentence for `--help`.
    pub capacity: Message,
    /// A very short input for `--help`, in the default edition.
    pub example: &'static str,
    /// A few hints without code, from a nudge to the whole idea and its trap.
    pub hints: Vec<Message>,
    /// The step of the first sample that is drawn, or `None` for the final picture.
    pub sample_step: Option<usize>,
}
