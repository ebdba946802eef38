//! A learner's program, with a setting for each place where it can go wrong: it reads the grid,
//! floods the rooms, and tries the walls.

use std::cmp::Reverse;

use gridlab_core::Direction::{self, East, North};
use gridlab_core::{Grid, Pos, Size};

use super::reflood;
use crate::lab::case::Case;
use crate::lab::editions::{Answers, Wall};
use crate::lab::reference::Rooms;

#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub(super) swaps_header: bool,
    /// The sides of a cell whose bits say where a room goes on. All four are a flood; two are
    /// disjoint sets. They differ only in a misread grid, where neighbours disagree about walls.
    pub(super) joins: &'static [Direction],
    /// The sides of each cell at which it tries a removal.
    pub(super) tries: &'static [Direction],
    /// Whether it looks for a wall there, or only at the rooms on the two sides.
    pub(super) needs_wall: bool,
    pub(super) pairs: Pairs,
    /// Whether it measures a removal by flooding again, or by adding two sizes.
    pub(super) refloods: bool,
    /// Whether the best size so far starts at the largest room's, or at 0.
    pub(super) starts_at_largest: bool,
}

/// Which two rooms a removal may join.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pairs {
    Different,
    Any,
    DifferentSizes,
    TwoLargest,
    WithFirstLargest,
    WithLastLargest,
    WithAnyLargest,
    /// Different rooms, tried from cells outside the last row and the last column.
    BeforeLastLines,
}

pub(super) struct Run {
    /// The castle as the program read it.
    pub(super) castle: Case,
    pub(super) rooms: Rooms,
    /// The rooms whose sizes it adds for the last answer.
    pub(super) joined: Option<[usize; 2]>,
    pub(super) answers: Answers,
}

impl Program {
    pub(super) const RIGHT: Self = Self {
        swaps_header: false,
        joins: &Direction::ALL,
        tries: &Direction::ALL,
        needs_wall: true,
        pairs: Pairs::Different,
        refloods: false,
        starts_at_largest: true,
    };

    pub(super) fn run(&self, case: &Case) -> Run {
        let Size { width, height } = case.size();
        let size =
            if self.swaps_header { Size { width: height, height: width } } else { case.size() };
        let castle = Case { cells: Grid::from_vec(size, case.cells.cells().to_vec()) };
        let rooms = self.flood(&castle);
        let largest = rooms.sizes.iter().copied().max().unwrap_or(0);
        let sum =
            |pair: Option<[usize; 2]>| pair.map_or(0, |[a, b]| rooms.sizes[a] + rooms.sizes[b]);
        let (mut joined, mut wall) = self.best_removal(&castle, &rooms, largest).unzip();
        if self.pairs == Pairs::TwoLargest {
            let mut by_size: Vec<usize> = (0..rooms.sizes.len()).collect();
            by_size.sort_by_key(|&room| Reverse(rooms.sizes[room]));
            let two_largest = by_size.first_chunk().copied();
            if sum(two_largest) > sum(joined) {
                (joined, wall) = (two_largest, None);
            }
        }
        let floor = if self.starts_at_largest { largest } else { 0 };
        let best = if self.refloods { reflood::best(&castle, self.tries) } else { sum(joined) };
        let largest_after_removal = best.max(floor);
        let answers = Answers { rooms: rooms.sizes.len(), largest, largest_after_removal, wall };
        Run { castle, rooms, joined, answers }
    }

    fn flood(&self, castle: &Case) -> Rooms {
        const UNSEEN: usize = usize::MAX;
        let size = castle.size();
        let mut rooms = Rooms { of: Grid::filled(size, UNSEEN), sizes: Vec::new() };
        let way_on = |pos: Pos, side: Direction| {
            let next = size.step(pos, side)?;
            let (cell, side) =
                if self.joins.contains(&side) { (pos, side) } else { (next, side.opposite()) };
            (!castle.has_wall(cell, side)).then_some(next)
        };
        let mut stack = Vec::new();
        for start in size.positions() {
            let mut cells = 0;
            stack.push(start);
            while let Some(pos) = stack.pop() {
                if rooms.of[pos] == UNSEEN {
                    rooms.of[pos] = rooms.sizes.len();
                    cells += 1;
                    stack.extend(Direction::ALL.into_iter().filter_map(|side| way_on(pos, side)));
                }
            }
            rooms.sizes.extend((cells > 0).then_some(cells));
        }
        rooms
    }

    fn best_removal(
        &self,
        castle: &Case,
        rooms: &Rooms,
        largest: usize,
    ) -> Option<([usize; 2], Wall)> {
        let (size, sizes) = (castle.size(), &rooms.sizes);
        let first_largest = sizes.iter().position(|&cells| cells == largest)?;
        let last_largest = sizes.iter().rposition(|&cells| cells == largest)?;
        let is_tried = |cell: Pos, side: Direction| {
            let is_last = cell.row + 1 == size.height || cell.col + 1 == size.width;
            self.tries.contains(&side)
                && (castle.has_wall(cell, side) || !self.needs_wall)
                && !(is_last && self.pairs == Pairs::BeforeLastLines)
        };
        let removal = |wall: Wall| {
            let next = size.step(wall.cell, wall.side)?;
            let pair @ [a, b] = [rooms.of[wall.cell], rooms.of[next]];
            let may_join = match self.pairs {
                Pairs::Any => true,
                Pairs::DifferentSizes => sizes[a] != sizes[b],
                Pairs::WithFirstLargest => a != b && pair.contains(&first_largest),
                Pairs::WithLastLargest => a != b && pair.contains(&last_largest),
                Pairs::WithAnyLargest => a != b && sizes[a].max(sizes[b]) == largest,
                Pairs::Different | Pairs::TwoLargest | Pairs::BeforeLastLines => a != b,
            };
            let tried = is_tried(wall.cell, wall.side) || is_tried(next, wall.side.opposite());
            (may_join && tried).then_some((pair, wall))
        };
        let walls = size.positions().flat_map(|cell| [North, East].map(|side| Wall { cell, side }));
        walls.filter_map(removal).min_by_key(|&([a, b], Wall { cell, side })| {
            (Reverse(sizes[a] + sizes[b]), cell.col, Reverse(cell.row), side)
        })
    }
}
