//! A castle in plain form.

use std::io::{self, Write};

use castle::Header;
use gridlab_core::{Direction, Grid, Pos, Size};
use gridlab_harness::write_line;

/// A closed, consistent castle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// Each cell's sum of walls, as the input gives it.
    pub(crate) cells: Grid<u8>,
}

impl Case {
    /// Asks `has_wall` once for each inner wall, row by row, as a cell's east or south side.
    pub(crate) fn from_walls(size: Size, mut has_wall: impl FnMut(Pos, Direction) -> bool) -> Self {
        let mut cells = Grid::filled(size, 15);
        for pos in size.positions() {
            for side in [Direction::East, Direction::South] {
                if let Some(next) = size.step(pos, side) {
                    let open = u8::from(!has_wall(pos, side));
                    cells[pos] -= open << side as u8;
                    cells[next] -= open << side.opposite() as u8;
                }
            }
        }
        Self { cells }
    }

    pub(crate) fn size(&self) -> Size {
        self.cells.size()
    }

    pub(crate) fn has_wall(&self, pos: Pos, side: Direction) -> bool {
        self.cells[pos] >> side as u8 & 1 == 1
    }

    pub(crate) fn write(&self, header: Header, out: &mut dyn Write) -> io::Result<()> {
        let Size { width, height } = self.size();
        match header {
            Header::WidthFirst => writeln!(out, "{width} {height}")?,
            Header::HeightFirst => writeln!(out, "{height}\n{width}")?,
        }
        self.cells.rows().try_for_each(|row| write_line(out, row.iter().copied()))
    }
}
