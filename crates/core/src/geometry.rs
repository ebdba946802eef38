//! Positions, directions and sizes. Everything here costs O(1).

use std::fmt;

/// A cell's place, counted from 0 at the north-west corner.
///
/// It displays as people count, from 1: `Pos::new(0, 2)` is `(1, 3)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows to the south.
    pub row: usize,
    /// Grows to the east.
    pub col: usize,
}

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell so many rows `down` and columns to the `right`, or `None` north of row 0 or west of
    /// column 0. [`Size::offset`] also knows a grid's other two edges.
    ///
    /// ```
    /// use gridlab_core::Pos;
    ///
    /// // . . b
    /// // a . .
    /// let a = Pos::new(1, 0);
    /// assert_eq!(a.offset(-1, 2), Some(Pos::new(0, 2)));
    /// assert_eq!(a.offset(0, -1), None);
    /// ```
    #[inline]
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.col + 1)
    }
}

/// One of a cell's four sides. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward column 0.
    West,
    /// Toward row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
}

impl Direction {
    /// All four, clockwise from west, so that `ALL[side as usize] == side`.
    pub const ALL: [Self; 4] = [Self::West, Self::North, Self::East, Self::South];

    /// The same side as the neighbour sees it.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction after a quarter turn anticlockwise.
    ///
    /// ```
    /// use gridlab_core::Direction::{East, North, West};
    ///
    /// //        north
    /// // west <-- ^ --> east
    /// assert_eq!(North.turn_left(), West);
    /// assert_eq!(North.turn_right(), East);
    /// ```
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The direction after a quarter turn clockwise.
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["west", "north", "east", "south"][*self as usize])
    }
}

/// Which cells count as neighbours.
///
/// ```text
/// Four   . # .      Eight   # # #
///        # x #              # x #
///        . # .              # # #
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Connectivity {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    Eight,
}

impl Connectivity {
    /// The change of row and of column to each neighbour, clockwise from west.
    pub(crate) const fn steps(self) -> &'static [(isize, isize)] {
        match self {
            Self::Four => &[(0, -1), (-1, 0), (0, 1), (1, 0)],
            Self::Eight => &[(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)],
        }
    }
}

/// A rectangle of cells, which includes both of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The north-west cell.
    pub min: Pos,
    /// The south-east cell.
    pub max: Pos,
}

impl Rect {
    /// Its width and height.
    ///
    /// # Panics
    /// If `max` is north or west of `min`.
    pub fn size(self) -> Size {
        let Self { min, max } = self;
        assert!(min.row <= max.row && min.col <= max.col, "the corners of {self:?} are swapped");
        Size { width: max.col - min.col + 1, height: max.row - min.row + 1 }
    }
}

/// A grid's extent. Cells are numbered row by row.
///
/// ```
/// use gridlab_core::{Direction, Pos, Size};
///
/// // 0 1 2
/// // 3 4 5
/// let size = Size { width: 3, height: 2 };
/// assert_eq!(size.index(Pos::new(1, 0)), 3);
/// assert_eq!(size.step(size.pos(4), Direction::North), Some(size.pos(1)));
/// assert_eq!(size.step(size.pos(2), Direction::East), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// `side` by `side`.
    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    /// The number of cells.
    ///
    /// # Panics
    /// If it overflows `usize`.
    #[inline]
    pub const fn cells(self) -> usize {
        self.width.checked_mul(self.height).expect("too many cells")
    }

    /// Whether `pos` is inside.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    /// The number of the cell at `pos`.
    ///
    /// # Panics
    /// If `pos` is outside.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        assert!(self.contains(pos), "{pos:?} is outside {self:?}");
        pos.row * self.width + pos.col
    }

    /// The place of cell number `index`.
    ///
    /// # Panics
    /// If there is no such cell.
    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        assert!(index < self.cells(), "cell {index} is outside {self:?}");
        Pos::new(index / self.width, index % self.width)
    }

    /// The cell on the given side of `pos`, if it is inside.
    #[inline]
    pub fn step(self, pos: Pos, side: Direction) -> Option<Pos> {
        let next = match side {
            Direction::West => Pos::new(pos.row, pos.col.checked_sub(1)?),
            Direction::North => Pos::new(pos.row.checked_sub(1)?, pos.col),
            Direction::East => Pos::new(pos.row, pos.col.checked_add(1)?),
            Direction::South => Pos::new(pos.row.checked_add(1)?, pos.col),
        };
        self.contains(next).then_some(next)
    }

    /// The cell so many rows `down` and columns to the `right` of `pos`, if it is inside.
    ///
    /// ```
    /// use gridlab_core::{Pos, Size};
    ///
    /// // a . .
    /// // . . b
    /// let size = Size { width: 3, height: 2 };
    /// assert_eq!(size.offset(Pos::new(0, 0), 1, 2), Some(Pos::new(1, 2)));
    /// assert_eq!(size.offset(Pos::new(0, 0), 2, 1), None);
    /// ```
    #[inline]
    pub fn offset(self, pos: Pos, down: isize, right: isize) -> Option<Pos> {
        pos.offset(down, right).filter(|&next| self.contains(next))
    }

    /// The cells that share a side with `pos`, clockwise from west.
    #[inline]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL.into_iter().filter_map(move |side| self.step(pos, side))
    }

    /// The four or eight neighbours of `pos`, clockwise from west, without those that are outside.
    ///
    /// ```
    /// use gridlab_core::{Connectivity, Pos, Size};
    ///
    /// let around_corner = Size::square(3).neighbours_by(Pos::new(0, 0), Connectivity::Eight);
    /// assert!(around_corner.eq([Pos::new(0, 1), Pos::new(1, 1), Pos::new(1, 0)]));
    /// ```
    #[inline]
    pub fn neighbours_by(self, pos: Pos, connectivity: Connectivity) -> impl Iterator<Item = Pos> {
        connectivity.steps().iter().filter_map(move |&(down, right)| self.offset(pos, down, right))
    }

    /// Every cell, row by row.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Pos::new(row, col)))
    }
}
