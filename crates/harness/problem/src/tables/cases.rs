//! What the harness can do with a problem's cases, and what may be true of one.

use gridlab_words::Message;

use crate::draw::Draw;

/// The functions that make, measure and change a case. The harness passes over any that is not valid.
pub struct Cases<Case> {
    /// The statement's samples. There is at least one.
    pub samples: fn() -> Vec<Case>,
    /// A random tiny case. Over thousands of draws they should vary in every way that a case can.
    pub tiny: fn(&mut Draw) -> Case,
    /// Every case of the sizes that have only a few hundred in all, if there are such sizes.
    pub tiniest: fn() -> Vec<Case>,
    /// A case in a few words, such as "a 4 by 4 grid with one cast".
    pub description: fn(&Case) -> Message,
    /// How many cells its grid has. No sound recursion is many times deeper than that.
    pub cells: fn(&Case) -> usize,
    /// About how long a plain program takes on it, as a percentage of its worst.
    pub effort: fn(&Case) -> usize,
    /// Cases that are simpler, the largest change first.
    pub simpler: fn(&Case) -> Box<dyn Iterator<Item = Case> + '_>,
    /// The case with one random change, which may make it larger.
    pub varied: fn(&Case, &mut Draw) -> Case,
    /// The extremes that a pack must reach. The suite must reach them all, whatever its seed.
    pub limits: fn() -> Vec<Limit<Case>>,
    /// What may set the inputs that a program fails apart from the others, the simplest first.
    pub properties: fn() -> Vec<Property<Case>>,
    /// What a program prints if a whole part of its work never happens.
    pub trivial_answers: fn() -> Vec<TrivialAnswer<Case>>,
}

/// Works something out from a case.
type Fact<Case, T> = Box<dyn Fn(&Case) -> T>;

/// An extreme of what the judge allows.
pub struct Limit<Case> {
    /// It ends the sentence "no case has ...".
    pub what: String,
    /// Whether a case reaches it.
    pub is_reached: Fact<Case, bool>,
}

/// Something that is true of some inputs.
pub struct Property<Case> {
    /// The id of the end of the sentence "it fails only when ...".
    pub clause: &'static str,
    /// Whether a case has it.
    pub holds: Fact<Case, bool>,
}

/// A value for one answer that takes no real work. Many different slips end in it, so a program that
/// always prints it is told just that, and gets no mistake's name.
pub struct TrivialAnswer<Case> {
    /// One of the problem's answer names.
    pub answer: &'static str,
    /// The id of the end of the sentence "it prints ...".
    pub what: &'static str,
    /// Its value for a case.
    pub value: Fact<Case, usize>,
}

impl<Case: 'static> Limit<Case> {
    /// A row of the table.
    pub fn new(what: impl Into<String>, is_reached: fn(&Case) -> bool) -> Self {
        Self { what: what.into(), is_reached: Box::new(is_reached) }
    }
}

impl<Case: 'static> Property<Case> {
    /// A row of the table.
    pub fn new(clause: &'static str, holds: fn(&Case) -> bool) -> Self {
        Self { clause, holds: Box::new(holds) }
    }
}

impl<Case: 'static> TrivialAnswer<Case> {
    /// A row of the table.
    pub fn new(answer: &'static str, what: &'static str, value: fn(&Case) -> usize) -> Self {
        Self { answer, what, value: Box::new(value) }
    }
}
