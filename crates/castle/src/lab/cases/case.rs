//! A castle in plain form.

use std::io::{self, Write};

use castle::Header;
use gridlab_core::{Direction, Grid, Pos, Size};
use gridlab_problem::write_line;

/// The number of a cell with four walls.
const ALL_WALLS: u8 = 1 + 2 + 4 + 8;

/// A closed, consistent castle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// Each cell's sum of walls, as the input gives it.
    pub(crate) cells: Grid<u8>,
}

impl Case {
    /// Asks `has_wall` once for each inner wall, row by row, as a cell's east or south side.
    pub(crate) fn from_walls(size: Size, mut has_wall: impl FnMut(Pos, Direction) -> bool) -> Self {
        let mut cells = Grid::filled(size, ALL_WALLS);
        for pos in size.positions() {
            for side in [Direction::East, Direction::South] {
                let Some(next) = size.step(pos, side) else { continue };
                if !has_wall(pos, side) {
                    cells[pos] -= wall_bit(side);
                    cells[next] -= wall_bit(side.opposite());
                }
            }
        }
        Self { cells }
    }

    pub(crate) fn size(&self) -> Size {
        self.cells.size()
    }

    pub(crate) fn has_wall(&self, pos: Pos, side: Direction) -> bool {
        (self.cells[pos] & wall_bit(side)) != 0
    }

    pub(crate) fn write(&self, header: Header, out: &mut dyn Write) -> io::Result<()> {
        let Size { width, height } = self.size();
        match header {
            Header::WidthFirst => writeln!(out, "{width} {height}")?,
            Header::HeightFirst => writeln!(out, "{height}\n{width}")?,
        }
        for row in self.cells.rows() {
            write_line(out, row.iter().copied())?;
        }
        Ok(())
    }
}

/// What a wall adds to its cell's number. So 11, or `0b1011`, has every wall but the east one.
pub(crate) fn wall_bit(side: Direction) -> u8 {
    match side {
        Direction::West => 1,
        Direction::North => 2,
        Direction::East => 4,
        Direction::South => 8,
    }
}
