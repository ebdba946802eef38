//! A search that never goes back for a room lit after it was passed.
//!
//! Which rooms it misses depends on every detail of its order, so each detail is a setting.

use std::collections::VecDeque;

use gridlab_core::{Direction, Grid, Pos};

use super::model::{START, Wiring};

#[derive(Clone, Copy)]
pub(super) struct SinglePass {
    search: Search,
    sides: [Direction; 4],
    /// Whether a room seen dark is marked as visited, and so is closed from its other sides too.
    closes_dark: bool,
}

#[derive(Clone, Copy)]
enum Search {
    Queue(Switching),
    Stack(Switching),
    /// A stack whose rooms are marked when they come off it.
    StackOfRepeats,
    Recursion,
}

/// When a room's switches are used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Switching {
    OnPush,
    OnPop,
    AfterMoves,
}

const SEARCHES: [Search; 6] = [
    Search::Queue(Switching::OnPop),
    Search::Recursion,
    Search::Queue(Switching::OnPush),
    Search::Stack(Switching::OnPop),
    Search::Stack(Switching::OnPush),
    Search::StackOfRepeats,
];
const SIDE_ORDERS: usize = 4 * 3 * 2;

impl SinglePass {
    pub(super) const KINDS: usize = 2 * SEARCHES.len() * SIDE_ORDERS + 1;

    /// One of the [`Self::KINDS`] passes.
    pub(super) const fn kind(number: usize) -> Self {
        if number + 1 == Self::KINDS {
            // It finds every neighbour of the start dark, so no other setting matters.
            return Self { search: Search::Queue(Switching::AfterMoves), ..Self::kind(0) };
        }
        let (mut order, rest) = (number % SIDE_ORDERS, number / SIDE_ORDERS);
        let (mut sides, mut at) = (Direction::ALL, 0);
        while at < sides.len() {
            let choices = sides.len() - at;
            sides.swap(at, at + order % choices);
            (order, at) = (order / choices, at + 1);
        }
        Self { search: SEARCHES[rest % SEARCHES.len()], sides, closes_dark: rest >= SEARCHES.len() }
    }

    /// Which rooms it enters.
    pub(super) fn rooms(self, wiring: &Wiring) -> Grid<bool> {
        let nowhere = Grid::filled(wiring.size(), false);
        let (lit, closed, entered) = (nowhere.clone(), nowhere.clone(), nowhere);
        let mut walker = Walker { pass: self, wiring, lit, closed, entered };
        walker.closed[START] = true;
        match self.search {
            Search::Queue(switching) => walker.work_through(VecDeque::pop_front, switching),
            Search::Stack(switching) => walker.work_through(VecDeque::pop_back, switching),
            Search::StackOfRepeats => walker.work_through(VecDeque::pop_back, Switching::OnPop),
            Search::Recursion => walker.recurse(),
        }
        walker.entered
    }
}

struct Walker<'a> {
    pass: SinglePass,
    wiring: &'a Wiring,
    lit: Grid<bool>,
    closed: Grid<bool>,
    entered: Grid<bool>,
}

impl Walker<'_> {
    fn work_through(&mut self, pop: fn(&mut VecDeque<Pos>) -> Option<Pos>, switching: Switching) {
        let mut waiting = VecDeque::from([START]);
        while let Some(room) = pop(&mut waiting) {
            if self.entered[room] && switching == Switching::OnPop {
                continue;
            }
            if switching != Switching::AfterMoves {
                self.enter(room);
            }
            for side in self.pass.sides {
                let Some(next) = self.look(room, side) else { continue };
                waiting.push_back(next);
                if switching == Switching::OnPush {
                    self.enter(next);
                }
            }
            self.enter(room);
        }
    }

    /// The calls are kept in a list, since they go as deep as the barn is large.
    fn recurse(&mut self) {
        self.enter(START);
        let mut calls = vec![(START, self.pass.sides.into_iter())];
        while let Some((room, sides)) = calls.last_mut() {
            if let Some(next) = sides.find_map(|side| self.look(*room, side)) {
                self.enter(next);
                calls.push((next, self.pass.sides.into_iter()));
            } else {
                calls.pop();
            }
        }
    }

    /// The room on that side, if the search goes there.
    fn look(&mut self, room: Pos, side: Direction) -> Option<Pos> {
        let next = self.lit.size().step(room, side).filter(|&next| !self.closed[next])?;
        let closes_lit = !matches!(self.pass.search, Search::StackOfRepeats);
        self.closed[next] = if self.lit[next] { closes_lit } else { self.pass.closes_dark };
        self.lit[next].then_some(next)
    }

    fn enter(&mut self, room: Pos) {
        if !self.entered[room] {
            (self.entered[room], self.closed[room]) = (true, true);
            self.wiring[room].iter().for_each(|&target| self.lit[target] = true);
        }
    }
}
