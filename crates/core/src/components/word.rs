//! The runs of 64 cells, as bits.
//!
//! The pictures in this folder put bit 0 on the left, as the cells stand in the grid. So `<< 1`
//! moves every bit one cell to the east, and a carry also travels east.

/// 64 cells, in reading order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    /// The cells that are in a run.
    pub(super) cells: u64,
    /// The cells that are joined to nothing, and so are in no run.
    pub(super) lone: u64,
    /// The first cell of each run.
    pub(super) starts: u64,
    /// The number of its first run. The others follow in order.
    pub(super) first_run: u32,
    /// Whether the first cell is joined to the last cell of the word before.
    pub(super) continues: bool,
    /// How many rows tall its runs are: one, and one more for each word that repeats it.
    pub(super) height: u16,
}

impl Word {
    /// The last run that starts at or before `bit`: for one of `cells`, its own run.
    #[inline(always)]
    pub(super) fn run_at(&self, bit: usize) -> u32 {
        let starts_so_far = self.starts << (63 - bit);
        (self.first_run + starts_so_far.count_ones()).wrapping_sub(1)
    }

    /// The first of `bits` in each run.
    #[inline(always)]
    pub(super) fn first_in_each_run(&self, bits: u64) -> u64 {
        first_after_each(self.starts, bits)
    }
}

/// The first of `bits` at or after each of `starts`, and before the next. Adding a start sends a
/// carry east, until it meets one of `bits` or the place before the next start.
///
/// ```text
/// starts          1 0 0 0 0 0 1 0
/// bits            0 0 1 0 1 0 1 1
/// path            1 1 0 1 0 0 0 0
/// path + starts   0 0 1 1 0 0 1 0
/// ... & bits      0 0 1 0 0 0 1 0
/// ```
#[inline(always)]
pub(super) fn first_after_each(starts: u64, bits: u64) -> u64 {
    let path = !bits & !(starts >> 1);
    path.wrapping_add(starts) & bits
}

/// The cells at the east end of a gap that `bridge` covers. A carry sets out from the west end of
/// each gap, and arrives only if the bridge is whole.
///
/// ```text
/// cells               1 0 0 1 0 0 1
/// bridge              0 1 1 0 1 0 0
/// path                0 1 1 0 1 0 0
/// west_ends           0 1 0 0 1 0 0
/// path + west_ends    0 0 0 1 0 1 0
/// ... & cells         0 0 0 1 0 0 0
/// ```
#[inline(always)]
pub(super) fn across_gaps(cells: u64, bridge: u64) -> u64 {
    let path = bridge & !cells;
    let west_ends = path & (cells << 1);
    path.wrapping_add(west_ends) & cells
}

/// A row of a picture such as `0 1 1 0`, with bit 0 on the left.
#[cfg(test)]
pub(super) fn bits_of(row: &str) -> u64 {
    let digits: String = row.split(' ').rev().collect();
    u64::from_str_radix(&digits, 2).unwrap()
}

#[cfg(test)]
mod tests {
    use super::{across_gaps, bits_of, first_after_each};

    #[test]
    fn the_worked_examples_hold() {
        let first = first_after_each(bits_of("1 0 0 0 0 0 1 0"), bits_of("0 0 1 0 1 0 1 1"));
        assert_eq!(first, bits_of("0 0 1 0 0 0 1 0"));
        let reached = across_gaps(bits_of("1 0 0 1 0 0 1"), bits_of("0 1 1 0 1 0 0"));
        assert_eq!(reached, bits_of("0 0 0 1 0 0 0"));
    }
}
