//! A storm in plain form.

use std::io::{self, Write};

use gridlab_core::Grid;
use gridlab_harness::write_line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// Square, with a side that is a power of two.
    pub(crate) ice: Grid<u8>,
    pub(crate) levels: Vec<u8>,
}

impl Case {
    /// N, for a grid of side 2^N.
    pub(crate) fn order(&self) -> usize {
        self.ice.size().width.ilog2() as usize
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write_line(out, [self.order(), self.levels.len()])?;
        self.ice.rows().try_for_each(|row| write_line(out, row.iter().copied()))?;
        write_line(out, self.levels.iter().copied())
    }
}
