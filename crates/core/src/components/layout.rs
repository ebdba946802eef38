//! How a grid's cells are cut into words of 64.
//!
//! A row of 64 cells or more begins a word of its own, and its last word is padded. Each word then
//! lies exactly under another. Shorter rows follow each other without padding, so that a single
//! column is as compact as a square.
//!
//! ```text
//! width 100   | row 0: 64 cells | 36 cells, padding | row 1: 64 cells | ...
//! width 40    | row 0, and 24 of row 1 | 16 of row 1, row 2, and 8 of row 3 | ...
//! ```

use crate::geometry::Size;
use crate::row_starts::RowStarts;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// The grid itself.
    pub(super) size: Size,
    /// The grid with its padding. Bit `b` of word `at` is its cell number `64 * at + b`.
    pub(super) padded: Size,
    row_starts: RowStarts,
}

/// The cells of the grid that one word holds.
#[derive(Clone, Copy)]
pub(super) struct Span {
    /// The number of the first, in the grid without padding.
    pub(super) index: usize,
    /// The bits that stand for a cell.
    pub(super) inside: u64,
    pub(super) first_column: u64,
    pub(super) last_column: u64,
}

impl Layout {
    pub(super) fn new(size: Size) -> Self {
        let width = if size.width < 64 { size.width } else { size.width.next_multiple_of(64) };
        Self { size, padded: Size { width, ..size }, row_starts: RowStarts::new(size.width) }
    }

    pub(super) fn words(&self) -> usize {
        self.padded.cells().div_ceil(64)
    }

    /// Whether each row begins a word.
    #[inline(always)]
    pub(super) fn is_aligned(&self) -> bool {
        self.size.width >= 64
    }

    /// How many words back the cells above a word begin.
    #[inline(always)]
    pub(super) fn words_back(&self) -> usize {
        self.size.width.div_ceil(64)
    }

    #[inline(always)]
    pub(super) fn span(&self, at: usize) -> Span {
        let width = self.size.width;
        if self.is_aligned() {
            let row = at / self.words_back();
            let col = 64 * (at % self.words_back());
            let padding = (col + 64).saturating_sub(width);
            Span {
                index: row * width + col,
                inside: u64::MAX >> padding,
                first_column: u64::from(col == 0),
                last_column: u64::from(col + 64 >= width) << (63 - padding),
            }
        } else {
            let index = 64 * at;
            let past_end = (index + 64).saturating_sub(self.size.cells());
            Span {
                index,
                inside: u64::MAX >> past_end,
                first_column: self.row_starts.window(index),
                last_column: self.row_starts.window(index + 1),
            }
        }
    }
}
