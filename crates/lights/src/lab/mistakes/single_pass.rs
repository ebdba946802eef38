//! A search that never goes back for a room lit after it was passed.
//!
//! Which rooms it misses depends on every detail of its order, so each detail is a setting.

use std::collections::VecDeque;

use gridlab_core::{Direction, Grid, Pos};

use super::switch_table::SwitchTable;
use crate::lab::cases::case::START;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SinglePass {
    search: Search,
    /// The order in which it looks at a room's neighbours.
    sides: [Direction; 4],
    /// Whether a room seen dark is marked as visited, and so is closed from its other sides too.
    marks_dark_rooms: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    Queue(SwitchTime),
    Stack(SwitchTime),
    /// A stack whose rooms are marked when they come off it, so a room can be on it twice.
    StackWithRepeats,
    Recursion,
}

/// When a room's switches are used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SwitchTime {
    OnPush,
    OnPop,
    /// Once the room's neighbours have been looked at.
    AfterMoves,
}

/// The most usual first.
const SEARCHES: [Search; 6] = [
    Search::Queue(SwitchTime::OnPop),
    Search::Recursion,
    Search::Queue(SwitchTime::OnPush),
    Search::Stack(SwitchTime::OnPop),
    Search::Stack(SwitchTime::OnPush),
    Search::StackWithRepeats,
];
const SIDE_ORDERS: usize = 4 * 3 * 2;
/// Every search in every order of the sides, with and without marking dark rooms.
const COMBINATIONS: usize = 2 * SEARCHES.len() * SIDE_ORDERS;

impl SinglePass {
    /// How many different passes there are.
    pub(crate) const COUNT: usize = COMBINATIONS + 1;

    /// The pass with this number, which must be below [`Self::COUNT`].
    pub(crate) const fn numbered(number: usize) -> Self {
        if number == COMBINATIONS {
            // It finds every neighbour of the start dark, so no other setting matters.
            return Self { search: Search::Queue(SwitchTime::AfterMoves), ..Self::numbered(0) };
        }
        Self {
            sides: side_order(number % SIDE_ORDERS),
            search: SEARCHES[(number / SIDE_ORDERS) % SEARCHES.len()],
            marks_dark_rooms: number >= COMBINATIONS / 2,
        }
    }

    /// The rooms that it enters, in order.
    pub(crate) fn entered_rooms(self, switches: &SwitchTable) -> Vec<Pos> {
        let mut walker = Walker {
            pass: self,
            switches,
            rooms: Grid::filled(switches.size(), RoomState::default()),
            entered: Vec::with_capacity(switches.size().cells()),
        };
        walker.rooms[START].is_marked = true;
        match self.search {
            Search::Queue(time) | Search::Stack(time) => walker.search_with_list(time),
            Search::StackWithRepeats => walker.search_with_list(SwitchTime::OnPop),
            Search::Recursion => walker.search_recursively(),
        }
        walker.entered
    }
}

/// One of the orders of the four sides. The digits of `number` choose one side of four, then one
/// of the three that are left, and so on.
const fn side_order(mut number: usize) -> [Direction; 4] {
    let mut sides = Direction::ALL;
    let mut place = 0;
    while place < sides.len() {
        let choices = sides.len() - place;
        sides.swap(place, place + number % choices);
        number /= choices;
        place += 1;
    }
    sides
}

#[derive(Clone, Copy, Default)]
struct RoomState {
    is_lit: bool,
    /// The program's "visited" mark. It never looks at a marked room again.
    is_marked: bool,
    is_entered: bool,
}

/// A pass on its way through one barn.
struct Walker<'a> {
    pass: SinglePass,
    switches: &'a SwitchTable,
    rooms: Grid<RoomState>,
    entered: Vec<Pos>,
}

impl Walker<'_> {
    /// Searches with a queue or a stack.
    fn search_with_list(&mut self, switch_time: SwitchTime) {
        let mut waiting = VecDeque::from([START]);
        while let Some(room) = self.take_next(&mut waiting) {
            let is_repeat = switch_time == SwitchTime::OnPop && self.rooms[room].is_entered;
            if is_repeat {
                continue;
            }
            if switch_time != SwitchTime::AfterMoves {
                self.enter(room);
            }
            for side in self.pass.sides {
                let Some(next) = self.look(room, side) else { continue };
                waiting.push_back(next);
                if switch_time == SwitchTime::OnPush {
                    self.enter(next);
                }
            }
            if switch_time == SwitchTime::AfterMoves {
                self.enter(room);
            }
        }
    }

    fn take_next(&self, waiting: &mut VecDeque<Pos>) -> Option<Pos> {
        match self.pass.search {
            Search::Queue(_) => waiting.pop_front(),
            _ => waiting.pop_back(),
        }
    }

    /// The calls are kept in a list, since they go as deep as the barn is large.
    fn search_recursively(&mut self) {
        self.enter(START);
        // Each call is a room, and the sides that it has still to look at.
        let mut calls = vec![(START, self.pass.sides.into_iter())];
        while let Some((room, sides_left)) = calls.last_mut() {
            let Some(side) = sides_left.next() else {
                calls.pop();
                continue;
            };
            if let Some(next) = self.look(*room, side) {
                self.enter(next);
                calls.push((next, self.pass.sides.into_iter()));
            }
        }
    }

    /// The room on that side, if the search goes there.
    fn look(&mut self, room: Pos, side: Direction) -> Option<Pos> {
        let next = self.rooms.size().step(room, side)?;
        let state = &mut self.rooms[next];
        if state.is_marked {
            return None;
        }
        if !state.is_lit {
            state.is_marked = self.pass.marks_dark_rooms;
            return None;
        }
        state.is_marked = !matches!(self.pass.search, Search::StackWithRepeats);
        Some(next)
    }

    /// Uses the switches of `room`, unless that has been done.
    fn enter(&mut self, room: Pos) {
        let state = &mut self.rooms[room];
        if state.is_entered {
            return;
        }
        state.is_entered = true;
        state.is_marked = true;
        self.entered.push(room);
        for &target in self.switches.targets(room) {
            self.rooms[target].is_lit = true;
        }
    }
}
