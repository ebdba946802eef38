use std::ops::{Index, IndexMut};

use crate::geometry::{Pos, Size};

/// A rectangle of values in one flat buffer, row by row.
///
/// Making one costs O(cells); everything else is O(1). Indexing with a [`Pos`] outside it panics.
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
