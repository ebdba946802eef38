//! What may be true of a case.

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
