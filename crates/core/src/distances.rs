//! Shortest paths. Cells leave the queue in order of distance, so a cell's distance is final by then.
//!
//! While every step counts as 1, a plain queue keeps that order: breadth-first search. With weights
//! it takes a heap: Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::geometry::{Connectivity, Pos, Size};
use crate::grid::Grid;

/// The distance from the nearest start to each cell of a grid, and a path of that length.
///
/// ```
/// use gridlab_core::{Connectivity, Distances, Grid, Pos};
///
/// let maze: Grid<char> = "\
/// .#.
/// .#.
/// ...".parse()?;
/// let start = Pos::new(0, 0);
/// let distances = Distances::new(maze.size(), [start], Connectivity::Four, |_, to| maze[to] != '#');
///
/// assert_eq!(distances.get(Pos::new(0, 2)), Some(6));
/// assert_eq!(distances.get(Pos::new(0, 1)), None);
/// assert_eq!(distances.path_to(Pos::new(2, 0)), Some(vec![start, Pos::new(1, 0), Pos::new(2, 0)]));
/// assert_eq!(distances.farthest(), Some((Pos::new(0, 2), 6)));
/// # Ok::<(), gridlab_core::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distances {
    distances: Grid<usize>,
    /// The number of the cell that the search came from, unless it began here or never came.
    previous: Grid<u32>,
}

const UNREACHED: usize = usize::MAX;
const NO_CELL: u32 = u32::MAX;

impl Distances {
    /// Searches from all of `starts` at once, in O(cells + starts) time and 12 bytes a cell.
    ///
    /// A step goes from a cell to one of its neighbours, if `can_step(from, to)` allows it. The
    /// rule is asked only about cells inside the grid, and need not be the same in both directions.
    ///
    /// # Panics
    /// If a start is outside the grid, or the grid has 2^32 cells or more.
    pub fn new(
        size: Size,
        starts: impl IntoIterator<Item = Pos>,
        connectivity: Connectivity,
        can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> Self {
        Self::by_moves(size, starts, connectivity.steps(), can_step)
    }

    /// As [`Self::new`], but a step is any of `moves`: so many rows down and columns to the right.
    ///
    /// ```
    /// use gridlab_core::{Distances, Grid, Pos, Size};
    ///
    /// let knight = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    /// let board = Size { width: 4, height: 3 };
    /// let jumps = Distances::by_moves(board, [Pos::new(0, 0)], &knight, |_, _| true);
    /// assert_eq!(Grid::from_fn(board, |pos| jumps.get(pos).unwrap()).to_string(), "\
    /// 0 3 2 5
    /// 3 4 1 2
    /// 2 1 4 3");
    /// ```
    ///
    /// # Panics
    /// If a start is outside the grid, or the grid has 2^32 cells or more.
    pub fn by_moves(
        size: Size,
        starts: impl IntoIterator<Item = Pos>,
        moves: &[(isize, isize)],
        mut can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> Self {
        let mut queue = VecDeque::from_iter(starts);
        let mut search = Self::at_starts(size, queue.iter().copied());
        while let Some(from) = queue.pop_front() {
            let distance = search.distances[from] + 1;
            for to in moves.iter().filter_map(|&(down, right)| size.offset(from, down, right)) {
                if search.distances[to] == UNREACHED && can_step(from, to) {
                    search.reach(from, to, distance);
                    queue.push_back(to);
                }
            }
        }
        search
    }

    /// As [`Self::new`], but a step counts as `weight(from, to)`, or is not allowed if that is
    /// `None`. A weight may be 0. It takes O(cells · log cells) time.
    ///
    /// ```
    /// use gridlab_core::{Connectivity, Distances, Grid, Pos};
    ///
    /// let tolls: Grid<usize> = "\
    /// 0 9 1
    /// 1 9 1
    /// 1 1 1".parse()?;
    /// let start = Pos::new(0, 0);
    /// let paid = Distances::weighted(tolls.size(), [start], Connectivity::Four, |_, to| Some(tolls[to]));
    ///
    /// // The way round is longer, but cheaper.
    /// assert_eq!(paid.get(Pos::new(0, 2)), Some(6));
    /// assert_eq!(paid.path_to(Pos::new(0, 2)).unwrap().len(), 7);
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    ///
    /// # Panics
    /// If a start is outside the grid, the grid has 2^32 cells or more, or a sum of weights reaches
    /// `usize::MAX`.
    pub fn weighted(
        size: Size,
        starts: impl IntoIterator<Item = Pos>,
        connectivity: Connectivity,
        mut weight: impl FnMut(Pos, Pos) -> Option<usize>,
    ) -> Self {
        let mut search = Self::at_starts(size, starts);
        let mut heap: BinaryHeap<_> = search.iter().map(|(start, _)| Reverse((0, start))).collect();
        while let Some(Reverse((so_far, from))) = heap.pop() {
            // A cell is in the heap again for each shorter way to it, and only the last one counts.
            if so_far > search.distances[from] {
                continue;
            }
            for to in size.neighbours_by(from, connectivity) {
                let Some(step) = weight(from, to) else { continue };
                let distance = so_far.saturating_add(step);
                assert!(distance != UNREACHED, "the weights are too large to add up");
                if distance < search.distances[to] {
                    search.reach(from, to, distance);
                    heap.push(Reverse((distance, to)));
                }
            }
        }
        search
    }

    /// The distance to `pos`, or `None` if it cannot be reached, in O(1).
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    pub fn get(&self, pos: Pos) -> Option<usize> {
        let distance = self.distances[pos];
        (distance != UNREACHED).then_some(distance)
    }

    /// Each cell that can be reached, with its distance, in reading order. It costs O(cells).
    ///
    /// ```
    /// use gridlab_core::{Connectivity, Distances, Pos, Size};
    ///
    /// // 1 0 # .
    /// let size = Size { width: 4, height: 1 };
    /// let distances = Distances::new(size, [Pos::new(0, 1)], Connectivity::Four, |_, to| to.col != 2);
    /// assert!(distances.iter().eq([(Pos::new(0, 0), 1), (Pos::new(0, 1), 0)]));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Pos, usize)> {
        self.distances.size().positions().filter_map(|pos| Some((pos, self.get(pos)?)))
    }

    /// The farthest cell that can be reached and its distance, or `None` if there was no start. Of
    /// equals it is the first in reading order. It costs O(cells).
    pub fn farthest(&self) -> Option<(Pos, usize)> {
        self.iter().min_by_key(|&(_, distance)| Reverse(distance))
    }

    /// A shortest path from a start to `goal`, with both ends, or `None` if there is none. It costs
    /// O(1) for each cell of the path.
    ///
    /// # Panics
    /// If `goal` is outside the grid.
    pub fn path_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        self.get(goal)?;
        let mut path = vec![goal];
        let mut pos = goal;
        while self.previous[pos] != NO_CELL {
            pos = self.previous.size().pos(self.previous[pos] as usize);
            path.push(pos);
        }
        path.reverse();
        Some(path)
    }

    /// A search that has reached only its starts.
    fn at_starts(size: Size, starts: impl IntoIterator<Item = Pos>) -> Self {
        assert!(u32::try_from(size.cells()).is_ok(), "too many cells");
        let mut distances = Grid::filled(size, UNREACHED);
        for start in starts {
            distances[start] = 0;
        }
        Self { distances, previous: Grid::filled(size, NO_CELL) }
    }

    fn reach(&mut self, from: Pos, to: Pos, distance: usize) {
        self.distances[to] = distance;
        self.previous[to] = self.previous.size().index(from) as u32;
    }
}
