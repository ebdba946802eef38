//! A castle in memory: a bit for each cell's west wall, and one for its north wall.

use gridlab_core::scan::{Fault, InputError};
use gridlab_core::{BitGrid, Direction, Engine, Grid, Pos, Size};

use crate::limits::CAPACITY;
use crate::walls::Walls;

/// A castle with a closed outer wall.
#[derive(Clone, Debug)]
pub struct Castle {
    pub(crate) west: BitGrid,
    pub(crate) north: BitGrid,
}

impl Castle {
    /// A castle from each cell's sum of walls: west 1, north 2, east 4, south 8. It costs O(cells).
    /// As in reading, the castle's edge counts as a wall even where the sums leave a gap.
    ///
    /// ```
    /// use castle::Castle;
    /// use gridlab_core::{Engine, Grid, Size};
    ///
    /// // +---+---+---+
    /// // |       |   |
    /// // +---+---+---+
    /// let castle = Castle::new(&Grid::from_vec(Size { width: 3, height: 1 }, vec![11, 14, 15]))?;
    /// let engine = Engine::default();
    /// assert_eq!(castle::rooms(&castle, &engine).labels(&engine).cells(), [1, 1, 2]);
    /// # Ok::<(), gridlab_core::scan::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If it has no cells or is outside [`CAPACITY`], a sum is above 15, or a wall is listed from
    /// one side only.
    pub fn new(sums: &Grid<u8>) -> Result<Self, InputError> {
        let size = sums.size();
        let cells = size.cells();
        if !(1..=CAPACITY.cells).contains(&cells) {
            let message = format!("a castle has 1 to {} cells, found {cells}", CAPACITY.cells);
            return Err(InputError::new(Fault::OutOfRange, message));
        }
        if let Some(pos) = sums.position(|&sum| sum > 15) {
            let sum = sums[pos];
            let message = format!("cell {pos}: the sum of its walls must be 0 to 15, found {sum}");
            return Err(InputError::new(Fault::OutOfRange, message));
        }
        let mut walls = Walls::default();
        let all = walls.extend(sums.cells(), &Engine::default());
        match walls.first_one_sided(size, all) {
            Some(side) => Err(walls.one_sided_error(size, side)),
            None => Ok(Self::from_walls(size, walls)),
        }
    }

    /// From walls that have been checked.
    pub(crate) fn from_walls(size: Size, walls: Walls) -> Self {
        let [west, north, ..] = walls.sides.map(|bits| BitGrid::from_bits(size, bits));
        Self { west, north }
    }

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
