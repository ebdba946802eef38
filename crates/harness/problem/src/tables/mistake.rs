//! The rows of a problem's table of mistakes.

/// A mistake that learners make, and the ways in which they make it.
///
/// Its words are messages whose ids start with its name:
///
/// | Id | Words |
/// |---|---|
/// | `NAME-cause` | What the program does wrong, as a clause that can follow the name and a colon |
/// | `NAME-fix` | What to do instead, as a sentence |
/// | `NAME-tolerated` | Only if an online judge may accept such a program: why, as a sentence |
pub struct Mistake<Variant: 'static> {
    pub(crate) name: &'static str,
    pub(crate) example: &'static str,
    pub(crate) variants: &'static [Variant],
}

impl<Variant> Mistake<Variant> {
    /// `example` is a smallest valid input that shows it, in the default edition.
    pub const fn new(name: &'static str, example: &'static str) -> Self {
        Self { name, example, variants: &[] }
    }

    /// The same, with the programs that make it, the most usual first.
    pub const fn made_by(self, variants: &'static [Variant]) -> Self {
        Self { variants, ..self }
    }
}
