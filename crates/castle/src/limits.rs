/// How large a castle may be.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The longest side.
    pub side: usize,
    /// The most cells.
    pub cells: usize,
}

/// What a valid test keeps to.
pub const JUDGE: Limits = {
    let side = 50;
    Limits { side, cells: side * side }
};

/// What solving accepts.
pub const CAPACITY: Limits = {
    let cells = 1 << 28;
    Limits { side: cells, cells }
};
