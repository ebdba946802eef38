//! A storm in plain form.

use std::io::{self, Write};

use gridlab_core::Grid;
use gridlab_problem::write_line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// The amount in each cell. The grid is square, and its side is a power of two.
    pub(crate) ice: Grid<u8>,
    /// The level of each cast, in order.
    pub(crate) levels: Vec<u8>,
}

impl Case {
    pub(crate) fn side(&self) -> usize {
        self.ice.size().width
    }

    /// N, for a grid of side 2^N. It is also the highest level.
    pub(crate) fn order(&self) -> usize {
        self.side().ilog2() as usize
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write_line(out, [self.order(), self.levels.len()])?;
        for row in self.ice.rows() {
            write_line(out, row.iter().copied())?;
        }
        write_line(out, self.levels.iter().copied())
    }
}
