//! Where rows begin, among cells that are numbered in reading order.

/// Finds the first cells of rows, 64 cells at a time. Not a stable interface.
///
/// ```
/// use gridlab_core::RowStarts;
///
/// // Of the cells 4, 5, 6, 7, 8 and 9, the rows of 3 cells begin at 6 and 9.
/// assert_eq!(RowStarts::new(3).window(4) % 64, 0b100100);
/// ```
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct RowStarts {
    width: usize,
    /// The answer for the cells 0 to 63.
    pattern: u64,
}

impl RowStarts {
    /// For rows of `width` cells.
    pub fn new(width: usize) -> Self {
        let width = width.max(1);
        Self { width, pattern: (0..64).step_by(width).map(|bit| 1 << bit).sum() }
    }

    /// Which of the 64 cells from number `index` on begin a row.
    #[inline(always)]
    pub fn window(self, index: usize) -> u64 {
        let distance = index.next_multiple_of(self.width) - index;
        if distance < 64 { self.pattern << distance } else { 0 }
    }
}
