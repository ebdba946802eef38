//! A learner's program, with a setting for each place where it can go wrong: it reads the grid,
//! floods the rooms, and tries the walls.

use std::cmp::Reverse;

use gridlab_core::Direction::{self, East, North};
use gridlab_core::{Grid, Pos, Size};
use gridlab_problem::combined;

use super::area::Area;
use super::reflood;
use super::wall_order::WallOrder;
use crate::lab::cases::case::{Case, wall_bit};
use crate::lab::statement::answers::{Answers, Wall};
use crate::lab::statement::reference::{self, Rooms};

#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub(crate) swaps_header: bool,
    /// The sides of a cell whose bits say where a room goes on. All four are a flood; two are
    /// disjoint sets. They differ only in a misread grid, where neighbours disagree about walls.
    pub(crate) joins: &'static [Direction],
    /// The cells at which it tries a removal.
    pub(crate) visits: Area,
    /// The sides of each cell at which it tries a removal.
    pub(crate) tries: &'static [Direction],
    /// Whether it looks for a wall there, or only at the rooms on the two sides.
    pub(crate) needs_wall: bool,
    pub(crate) pairs: Pairs,
    /// Whether it measures a removal by flooding again, or by adding two sizes.
    pub(crate) refloods: bool,
    /// Whether the best size so far starts at the largest room's, or at 0.
    pub(crate) starts_at_largest: bool,
    /// Whether a cell past the south or east edge, if it is visited, passes for a room of size 0.
    pub(crate) adds_outside: bool,
    pub(crate) wall_order: WallOrder,
}

/// Which two rooms a removal may join.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pairs {
    /// Two different rooms, which is correct.
    Different,
    /// Even a room and itself.
    Any,
    DifferentSizes,
    /// The two largest, even if they do not touch.
    TwoLargest,
    WithFirstLargest,
    WithLastLargest,
    WithAnyLargest,
}

/// What a program did with one castle.
pub(crate) struct Trace {
    /// The castle as the program read it.
    pub(crate) castle: Case,
    pub(crate) rooms: Rooms,
    /// The rooms whose sizes it adds for the last answer.
    pub(crate) joined_rooms: Option<[usize; 2]>,
    pub(crate) answers: Answers,
}

/// Two rooms whose sizes a program adds.
#[derive(Clone, Copy)]
struct Merge {
    rooms: [usize; 2],
    size: usize,
    /// The wall between them, if the program looked at one.
    wall: Option<Wall>,
}

impl Program {
    pub(crate) const CORRECT: Self = Self {
        swaps_header: false,
        joins: &Direction::ALL,
        visits: Area::Whole,
        tries: &Direction::ALL,
        needs_wall: true,
        pairs: Pairs::Different,
        refloods: false,
        starts_at_largest: true,
        adds_outside: false,
        wall_order: WallOrder::CORRECT,
    };

    /// Follows the program through `case`.
    pub(crate) fn trace(&self, case: &Case) -> Trace {
        let castle = self.read(case);
        let rooms = self.find_rooms(&castle);
        let merge = self.best_merge(&castle, &rooms);

        let largest = rooms.largest();
        let mut largest_after_removal = if self.refloods {
            reflood::largest_flood(&castle, self.tries)
        } else {
            merge.map_or(0, |merge| merge.size)
        };
        if self.starts_at_largest {
            largest_after_removal = largest_after_removal.max(largest);
        }
        if self.adds_outside {
            let with_outside = self.largest_beside_outside(&rooms);
            largest_after_removal = largest_after_removal.max(with_outside);
        }

        let best_wall = merge.and_then(|merge| merge.wall);
        let wall = best_wall.map(|wall| self.wall_order.name(castle.size(), wall));
        let answers = Answers { rooms: rooms.sizes.len(), largest, largest_after_removal, wall };
        Trace { castle, rooms, joined_rooms: merge.map(|merge| merge.rooms), answers }
    }

    /// With the header swapped, the same numbers fall into rows of another length.
    fn read(&self, case: &Case) -> Case {
        if !self.swaps_header {
            return case.clone();
        }
        let Size { width, height } = case.size();
        let swapped = Size { width: height, height: width };
        Case { cells: Grid::from_vec(swapped, case.cells.cells().to_vec()) }
    }

    fn find_rooms(&self, castle: &Case) -> Rooms {
        if self.joins == Direction::ALL {
            return reference::find_rooms(castle);
        }
        // On a side whose bit it never reads, the neighbour's bit decides.
        let size = castle.size();
        let is_blocked = |pos: Pos, side: Direction| match size.step(pos, side) {
            Some(next) if !self.joins.contains(&side) => castle.has_wall(next, side.opposite()),
            _ => castle.has_wall(pos, side),
        };
        let cells = Grid::from_fn(size, |pos| {
            let blocked_sides = Direction::ALL.into_iter().filter(|&side| is_blocked(pos, side));
            blocked_sides.map(wall_bit).sum()
        });
        reference::find_rooms(&Case { cells })
    }

    fn best_merge(&self, castle: &Case, rooms: &Rooms) -> Option<Merge> {
        let at_wall = self.best_merge_at_wall(castle, rooms);
        if self.pairs != Pairs::TwoLargest {
            return at_wall;
        }
        // If some wall gives as much as the two largest rooms, the picture can show that wall.
        let size_at_wall = at_wall.map_or(0, |merge| merge.size);
        match two_largest(rooms) {
            Some(merge) if merge.size > size_at_wall => Some(merge),
            _ => at_wall,
        }
    }

    fn best_merge_at_wall(&self, castle: &Case, rooms: &Rooms) -> Option<Merge> {
        let sizes = &rooms.sizes;
        let largest = rooms.largest();
        let first_largest = sizes.iter().position(|&size| size == largest)?;
        let last_largest = sizes.iter().rposition(|&size| size == largest)?;
        let may_join = |a: usize, b: usize| match self.pairs {
            Pairs::Any => true,
            Pairs::DifferentSizes => sizes[a] != sizes[b],
            Pairs::WithFirstLargest => a != b && [a, b].contains(&first_largest),
            Pairs::WithLastLargest => a != b && [a, b].contains(&last_largest),
            Pairs::WithAnyLargest => a != b && sizes[a].max(sizes[b]) == largest,
            Pairs::Different | Pairs::TwoLargest => a != b,
        };

        let mut merges = Vec::new();
        for cell in castle.size().positions() {
            for side in [North, East] {
                let Some(next) = castle.size().step(cell, side) else { continue };
                let near = rooms.room_of[cell];
                let far = rooms.room_of[next];
                let is_tried = self.tries_wall(castle, cell, side)
                    || self.tries_wall(castle, next, side.opposite());
                if is_tried && may_join(near, far) {
                    let size = sizes[near] + sizes[far];
                    let wall = Some(Wall { cell, side });
                    merges.push(Merge { rooms: [near, far], size, wall });
                }
            }
        }
        let wall_rank = |wall: Wall| self.wall_order.rank(castle.size(), wall);
        merges.into_iter().min_by_key(|merge| (Reverse(merge.size), merge.wall.map(wall_rank)))
    }

    /// The size of the largest room that touches a visited cell outside the castle.
    fn largest_beside_outside(&self, rooms: &Rooms) -> usize {
        let size = rooms.room_of.size();
        let mut largest = 0;
        for cell in size.positions() {
            for next in [Pos::new(cell.row + 1, cell.col), Pos::new(cell.row, cell.col + 1)] {
                if !size.contains(next) && self.visits.contains(size, next) {
                    largest = largest.max(rooms.sizes[rooms.room_of[cell]]);
                }
            }
        }
        largest
    }

    /// Whether the program, when it comes to `cell`, tries a removal on that side.
    fn tries_wall(&self, castle: &Case, cell: Pos, side: Direction) -> bool {
        if !self.visits.contains(castle.size(), cell) {
            return false;
        }
        if self.needs_wall && !castle.has_wall(cell, side) {
            return false;
        }
        self.tries.contains(&side)
    }

    /// One program with the mistakes of both, unless they change the same setting.
    pub(crate) fn combine(&self, other: &Self) -> Option<Self> {
        Some(Self {
            // These are no mistakes by themselves, so both programs may change them.
            needs_wall: self.needs_wall && other.needs_wall,
            refloods: self.refloods || other.refloods,
            adds_outside: self.adds_outside || other.adds_outside,
            starts_at_largest: self.starts_at_largest && other.starts_at_largest,
            ..combined!(self, other: swaps_header, joins, visits, tries, pairs, wall_order)
        })
    }
}

/// The two largest rooms, wherever they are.
fn two_largest(rooms: &Rooms) -> Option<Merge> {
    let mut by_size: Vec<usize> = (0..rooms.sizes.len()).collect();
    by_size.sort_by_key(|&room| Reverse(rooms.sizes[room]));
    let [first, second, ..] = by_size[..] else { return None };
    let size = rooms.sizes[first] + rooms.sizes[second];
    Some(Merge { rooms: [first, second], size, wall: None })
}
