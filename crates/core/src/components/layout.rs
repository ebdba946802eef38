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
    /// The column of the first, if each row begins a word.
    col: usize,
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

    /// The cells of word `at`.
    #[inline(always)]
    pub(super) fn span(&self, at: usize) -> Span {
        if !self.is_aligned() {
            return self.unaligned_span(64 * at);
        }
        let row = at / self.words_back();
        let col = 64 * (at % self.words_back());
        self.aligned_span(row * self.size.width + col, col)
    }

    /// The cells of the word after `span`, without a division.
    #[inline(always)]
    pub(super) fn after(&self, span: &Span) -> Span {
        let rest_of_row = self.size.width - span.col;
        if !self.is_aligned() {
            self.unaligned_span(span.index + 64)
        } else if rest_of_row > 64 {
            self.aligned_span(span.index + 64, span.col + 64)
        } else {
            self.aligned_span(span.index + rest_of_row, 0)
        }
    }

    #[inline(always)]
    fn aligned_span(&self, index: usize, col: usize) -> Span {
        let padding = (col + 64).saturating_sub(self.size.width);
        Span {
            index,
            col,
            inside: u64::MAX >> padding,
            first_column: u64::from(col == 0),
            last_column: u64::from(col + 64 >= self.size.width) << (63 - padding),
        }
    }

    #[inline(always)]
    fn unaligned_span(&self, index: usize) -> Span {
        let past_end = (index + 64).saturating_sub(self.size.cells());
        Span {
            index,
            col: 0,
            inside: u64::MAX.unbounded_shr(past_end as u32),
            first_column: self.row_starts.window(index),
            last_column: self.row_starts.window(index + 1),
        }
    }
}
