//! The rows of a problem's table of generators.

use std::ops::RangeInclusive;

use crate::draw::Draw;

/// A generator, named for what its inputs look like.
pub struct Shape<Draft> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) make: fn(&mut Draw) -> Draft,
    pub(crate) suite: &'static [Batch],
}

impl<Draft> Shape<Draft> {
    /// `gen` and a pack's files call it `name`. `make` takes any size and count up to capacity.
    pub const fn new(name: &'static str, make: fn(&mut Draw) -> Draft) -> Self {
        Self { name, about: "", make, suite: &[] }
    }

    /// The same, with a line for the list of shapes.
    pub const fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// The same, with these cases in the suite.
    pub const fn suite(self, suite: &'static [Batch]) -> Self {
        Self { suite, ..self }
    }
}

/// Some cases of one shape, with successive seeds.
pub struct Batch {
    pub(crate) cases: u64,
    pub(crate) sizes: RangeInclusive<usize>,
    pub(crate) counts: RangeInclusive<usize>,
    pub(crate) packed: u64,
    pub(crate) is_slowest: bool,
}

impl Batch {
    /// So many cases, each of some size in `sizes`.
    pub const fn of(cases: u64, sizes: RangeInclusive<usize>) -> Self {
        Self { cases, sizes, counts: 0..=0, packed: 0, is_slowest: false }
    }

    /// The same, each with some count in `counts`.
    pub const fn counts(self, counts: RangeInclusive<usize>) -> Self {
        Self { counts, ..self }
    }

    /// The same, with the first `packed` in every pack: they catch faults that have no model.
    pub const fn packed(self, packed: u64) -> Self {
        Self { packed, ..self }
    }

    /// The same, marked as the worst case for a slow program. It ends the suite.
    pub const fn slowest(self) -> Self {
        Self { is_slowest: true, ..self }
    }
}

/// A number that `gen` lets the user set.
pub struct Knob {
    /// What it means, such as "the number of casts".
    pub about: &'static str,
    /// What it may be.
    pub capacity: RangeInclusive<usize>,
    /// Whether it must also be a power of two.
    pub is_power_of_two: bool,
    /// What it is when the user does not say.
    pub usual: usize,
}

impl Knob {
    /// Whether it may be `value`.
    pub fn allows(&self, value: usize) -> bool {
        self.capacity.contains(&value) && (value.is_power_of_two() || !self.is_power_of_two)
    }

    /// What it means and what it may be.
    pub fn describe(&self) -> String {
        let kind = if self.is_power_of_two { "a power of two " } else { "" };
        format!("{}: {kind}from {} to {}", self.about, self.capacity.start(), self.capacity.end())
    }
}
