//! What explaining needs of a problem: its known mistakes, and its pictures.

use super::solved::Problem;
use super::story::Story;

/// A mistake that learners make, and the ways in which they make it.
///
/// Its cause and its fix are each the id of one of [`Problem::messages`], or else plain English.
#[derive(Debug)]
pub struct Mistake<V: 'static> {
    /// What the commands call it.
    pub name: &'static str,
    /// What the program does wrong, as a clause that can follow the name and a colon.
    pub cause: &'static str,
    /// What to do instead, as a sentence.
    pub fix: &'static str,
    /// A smallest valid input that shows it, in the default edition.
    pub example: &'static str,
    /// The programs that make it, the most usual first.
    pub variants: &'static [V],
}

/// What `explain` and `mistakes` need of a problem.
pub trait Explained: Problem {
    /// One mistaken program, as the settings of a plain simulation.
    type Variant: Sync + 'static;

    /// The known mistakes.
    const MISTAKES: &'static [Mistake<Self::Variant>];

    /// What such a program prints, or `None` if it crashes or its output is not defined here.
    fn mistaken_output(
        case: &Self::Case,
        variant: &Self::Variant,
        format: &Self::Format,
    ) -> Option<String>;

    /// The drawing limit in the user's language, such as "50 by 50 cells", if `input` is past it.
    fn past_drawing_limit(input: &Self::Input) -> Option<String>;

    /// The run of a mistaken program, or with `None` the right run.
    fn story(case: &Self::Case, variant: Option<&Self::Variant>) -> Box<dyn Story>;

    /// One program with the mistakes of both, unless they rule each other out.
    fn combine(_first: &Self::Variant, _second: &Self::Variant) -> Option<Self::Variant> {
        None
    }

    /// If an online judge may accept a program with the mistake of this name, a sentence on why:
    /// the id of one of [`Problem::messages`], or else plain English.
    fn why_tolerated(_mistake: &str) -> Option<&'static str> {
        None
    }
}

/// For [`Explained::combine`]: the value of a setting in whichever of two programs has changed it
/// from `correct`. `None` if both have.
pub fn changed<T: PartialEq>(correct: T, first: T, second: T) -> Option<T> {
    if first == correct {
        Some(second)
    } else if second == correct {
        Some(first)
    } else {
        None
    }
}
