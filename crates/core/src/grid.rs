use std::ops::{Index, IndexMut};

use crate::geometry::{Pos, Size};

/// A rectangle of values in one flat buffer, row by row.
///
/// Making one costs O(cells), and other methods O(1) unless they say otherwise. Indexing with a
/// [`Pos`] outside it panics.
///
/// ```
/// use gridlab_core::{Grid, Pos, Size};
///
/// let grid = Grid::from_vec(Size { width: 3, height: 2 }, vec![
///     1, 2, 3,
///     4, 5, 6,
/// ]);
/// assert_eq!(grid[Pos::new(1, 0)], 4);
///
/// let around_two = grid.size().neighbours(Pos::new(0, 1)).map(|pos| grid[pos]);
/// assert_eq!(around_two.collect::<Vec<_>>(), [1, 3, 5]);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_vec(size, vec![value; size.cells()])
    }

    /// A grid with `value(pos)` in each cell, called row by row.
    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        for row in 0..size.height {
            cells.extend((0..size.width).map(|col| value(Pos::new(row, col))));
        }
        Self { size, cells }
    }

    /// Takes `cells`, row by row, without copying them.
    ///
    /// # Panics
    /// If their number is not `size.cells()`.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.cells(), "cells do not fill {size:?}");
        Self { size, cells }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `pos`, or `None` outside the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// Every value, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, north to south. A grid without cells has none.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1))
    }

    /// The first cell in reading order whose value passes `test`, in O(cells).
    pub fn position(&self, test: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.cells.iter().position(test).map(|index| self.size.pos(index))
    }

    /// Every cell whose value passes `test`, in reading order, in O(cells) for them all.
    ///
    /// ```
    /// use gridlab_core::{Grid, Pos};
    ///
    /// let grid: Grid<i32> = "0 1 0\n\
    ///                        1 0 0".parse()?;
    /// assert!(grid.positions(|&cell| cell == 1).eq([Pos::new(0, 1), Pos::new(1, 0)]));
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    pub fn positions(&self, mut test: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.size.positions().filter(move |&pos| test(&self[pos]))
    }

    /// A grid of the same size with `convert(value)` in each cell, called row by row, in O(cells).
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }
}

impl<T: Clone> Grid<T> {
    /// A copy whose rows are this grid's columns, in O(cells).
    ///
    /// ```
    /// use gridlab_core::Grid;
    ///
    /// let grid: Grid<char> = "abc\ndef".parse()?;
    /// assert_eq!(grid.transposed().to_string(), "ad\nbe\ncf");
    /// assert_eq!(grid.turned_clockwise().to_string(), "da\neb\nfc");
    /// assert_eq!(grid.turned_anticlockwise().to_string(), "cf\nbe\nad");
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    pub fn transposed(&self) -> Self {
        self.on_its_side(|pos| Pos::new(pos.col, pos.row))
    }

    /// A copy turned a quarter turn clockwise, in O(cells).
    pub fn turned_clockwise(&self) -> Self {
        self.on_its_side(|pos| Pos::new(self.size.height - 1 - pos.col, pos.row))
    }

    /// A copy turned a quarter turn anticlockwise, in O(cells).
    pub fn turned_anticlockwise(&self) -> Self {
        self.on_its_side(|pos| Pos::new(pos.col, self.size.width - 1 - pos.row))
    }

    /// A grid with the width and height swapped, which takes each cell from `source(pos)`.
    fn on_its_side(&self, source: impl Fn(Pos) -> Pos) -> Self {
        let size = Size { width: self.size.height, height: self.size.width };
        Self::from_fn(size, |pos| self[source(pos)].clone())
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
