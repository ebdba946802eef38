use std::ops::RangeInclusive;

/// How large a storm may be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// N, for a grid of side 2^N.
    pub order: RangeInclusive<usize>,
    /// The number of casts, Q.
    pub casts: RangeInclusive<usize>,
    /// The most ice in one cell.
    pub amount: u8,
}

/// What a valid test keeps to.
pub const JUDGE: Limits = Limits { order: 2..=6, casts: 1..=1_000, amount: 100 };

/// What solving accepts.
pub const CAPACITY: Limits = Limits { order: 0..=14, casts: 0..=10_000_000, amount: u8::MAX };
