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
    /// Whether it shares the runs of the word above, which are then a row taller.
    pub(super) repeats: bool,
}

impl Word {
    /// The last run that starts at or before `bit`: for one of `cells`, its own run.
    #[inline(always)]
    pub(super) fn run_at(&self, bit: usize) -> u32 {
        let starts_so_far = self.starts << (63 - bit);
        (self.first_run + starts_so_far.count_ones()).wrapping_sub(1)
    }

    /// The last cell of each run.
    #[inline(always)]
    pub(super) fn ends(&self) -> u64 {
        let joined_west = self.cells & !self.starts;
        self.cells & !(joined_west >> 1)
    }

    /// The first of `bits` in each run. Adding the run's start sends a carry along the run, until
    /// it meets one of `bits` or the run's end.
    ///
    /// ```text
    /// cells           1 1 1 1 1 0 1 1
    /// starts          1 0 0 0 0 0 1 0
    /// bits            0 0 1 0 1 0 1 1
    /// path            1 1 0 1 0 0 0 0
    /// path + starts   0 0 1 1 0 0 1 0
    /// ... & bits      0 0 1 0 0 0 1 0
    /// ```
    #[inline(always)]
    pub(super) fn first_in_each_run(&self, bits: u64) -> u64 {
        let path = self.cells & !bits & !self.ends();
        (path + self.starts) & bits
    }
}

/// A row of a picture such as `0 1 1 0`, with bit 0 on the left.
#[cfg(test)]
pub(super) fn bits_of(row: &str) -> u64 {
    let digits: String = row.split(' ').rev().collect();
    u64::from_str_radix(&digits, 2).unwrap()
}

#[cfg(test)]
mod tests {
    use super::{Word, bits_of};

    #[test]
    fn the_worked_example_holds() {
        let cells = bits_of("1 1 1 1 1 0 1 1");
        let word = Word { cells, starts: bits_of("1 0 0 0 0 0 1 0"), ..Word::default() };
        assert_eq!(word.first_in_each_run(bits_of("0 0 1 0 1 0 1 1")), bits_of("0 0 1 0 0 0 1 0"));
    }
}
