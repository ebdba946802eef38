//! Breadth-first search: cells leave the queue in order of distance, so the first way to reach a
//! cell is a shortest one.

use std::collections::VecDeque;

use crate::geometry::{Connectivity, Pos, Size};
use crate::grid::Grid;

/// The fewest steps from the nearest start to each cell of a grid, and a path that takes them.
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
/// # Ok::<(), gridlab_core::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distances {
    visits: Grid<Visit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Visit {
    distance: u32,
    /// The number of the cell that the search came from. At a start it means nothing.
    previous: u32,
}

const UNREACHED: Visit = Visit { distance: u32::MAX, previous: 0 };

impl Distances {
    /// Searches from all of `starts` at once, in O(cells + starts) time and 8 bytes a cell.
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
        mut can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> Self {
        assert!(u32::try_from(size.cells()).is_ok(), "too many cells");
        let mut visits = Grid::filled(size, UNREACHED);
        let mut queue = VecDeque::new();
        for start in starts {
            visits[start].distance = 0;
            queue.push_back(start);
        }
        while let Some(from) = queue.pop_front() {
            let distance = visits[from].distance + 1;
            let previous = size.index(from) as u32;
            for to in size.neighbours_by(from, connectivity) {
                if visits[to] == UNREACHED && can_step(from, to) {
                    visits[to] = Visit { distance, previous };
                    queue.push_back(to);
                }
            }
        }
        Self { visits }
    }

    /// The number of steps to `pos`, or `None` if it cannot be reached, in O(1).
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    pub fn get(&self, pos: Pos) -> Option<usize> {
        let visit = self.visits[pos];
        (visit != UNREACHED).then_some(visit.distance as usize)
    }

    /// A shortest path from a start to `goal`, with both ends, or `None` if there is none. It costs
    /// O(1) for each cell of the path.
    ///
    /// # Panics
    /// If `goal` is outside the grid.
    pub fn path_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        let steps = self.get(goal)?;
        let mut path = vec![goal];
        let mut pos = goal;
        for _ in 0..steps {
            pos = self.visits.size().pos(self.visits[pos].previous as usize);
            path.push(pos);
        }
        path.reverse();
        Some(path)
    }
}
