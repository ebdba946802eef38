use std::ops::RangeInclusive;

/// How large a barn may be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The rooms along one side, N.
    pub side: RangeInclusive<usize>,
    /// The number of switches, M.
    pub switches: RangeInclusive<usize>,
}

/// What a valid test keeps to.
pub const JUDGE: Limits = Limits { side: 2..=100, switches: 1..=20_000 };

/// What solving accepts.
pub const CAPACITY: Limits = Limits { side: 1..=1 << 14, switches: 0..=1 << 28 };
