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
    pub(crate) remedies: &'static [Remedy],
}

/// The kinds of edit that mend programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// One operator for another.
    Operator,
    /// A constant, a size, or a term more or less.
    Value,
    /// One name for another.
    Name,
    /// Two things in each other's place.
    Exchange,
    /// A statement deleted or moved, or another jump.
    Statement,
    /// A part of a condition dropped, negated or added.
    Condition,
    /// One of a language's own traps.
    Trap,
    /// A statement put in.
    Missing,
}

impl<Variant> Mistake<Variant> {
    /// `example` is a smallest valid input that shows it, in the default edition.
    pub const fn new(name: &'static str, example: &'static str) -> Self {
        Self { name, example, variants: &[], remedies: &[] }
    }

    /// The same, with the kinds of edit that usually mend it, which the search for a fix tries sooner.
    pub const fn mended_by(self, remedies: &'static [Remedy]) -> Self {
        Self { remedies, ..self }
    }

    /// The same, with the programs that make it, the most usual first.
    pub const fn made_by(self, variants: &'static [Variant]) -> Self {
        Self { variants, ..self }
    }
}
