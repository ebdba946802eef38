//! A castle in memory: a bit for each cell's west wall, and one for its north wall.

use gridlab_core::{BitGrid, Direction, Pos, Size};

/// A castle with a closed outer wall.
#[derive(Clone, Debug)]
pub struct Castle {
    pub(crate) west: BitGrid,
    pub(crate) north: BitGrid,
}

impl Castle {
    /// Its width and height.
    pub fn size(&self) -> Size {
        self.west.size()
    }

    /// Whether the cell at `pos` has a wall on `side`.
    ///
    /// # Panics
    /// If `pos` is outside.
    pub fn has_wall(&self, pos: Pos, side: Direction) -> bool {
        assert!(self.size().contains(pos), "{pos} is outside the castle");
        let Some(next) = self.size().step(pos, side) else { return true };
        match side {
            Direction::West => self.west.get(pos),
            Direction::North => self.north.get(pos),
            Direction::East => self.west.get(next),
            Direction::South => self.north.get(next),
        }
    }
}
