//! A search that sweeps the barn in reading order, and stops after a sweep that lights nothing.
//!
//! That is too soon if the sweep has brought a new room into reach. How far one sweep gets depends
//! on how it is written, so each usual way is a setting.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use gridlab_core::{Grid, Pos};

use super::switch_table::SwitchTable;
use crate::lab::cases::case::START;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sweeps {
    pub(crate) spread: Spread,
    /// Whether a room's switches are used as the sweep passes it, or all together before a sweep.
    pub(crate) switches_in_sweep: bool,
}

/// How a sweep finds the rooms that are in reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spread {
    /// At a reached room, it marks the lit neighbours.
    Outward,
    /// At a lit room, it looks for a reached neighbour.
    Inward,
    /// As `Outward`, but only from the rooms whose switches have been used.
    OneStep,
}

impl Sweeps {
    /// The rooms whose switches it uses, in order.
    pub(crate) fn entered_rooms(self, switches: &SwitchTable) -> Vec<Pos> {
        let mut sweeper = Sweeper {
            sweeps: self,
            switches,
            rooms: Grid::filled(switches.size(), RoomState::default()),
            lights: 0,
            newly_reached: Vec::new(),
            to_visit: BTreeSet::new(),
            entered: Vec::new(),
        };
        sweeper.light(START);
        sweeper.reach(START);
        loop {
            let lights_before = sweeper.lights;
            if !self.switches_in_sweep {
                for room in std::mem::take(&mut sweeper.newly_reached) {
                    sweeper.enter(room);
                }
            }
            sweeper.sweep();
            if sweeper.lights == lights_before {
                return sweeper.entered;
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
struct RoomState {
    is_lit: bool,
    is_reached: bool,
    /// Whether its switches have been used.
    is_entered: bool,
}

/// The sweeps on their way through one barn.
struct Sweeper<'a> {
    sweeps: Sweeps,
    switches: &'a SwitchTable,
    rooms: Grid<RoomState>,
    /// How many rooms are lit.
    lights: usize,
    newly_reached: Vec<Pos>,
    /// The rooms at or beside a change. There may be thousands of sweeps, so they skip the others.
    to_visit: BTreeSet<Pos>,
    entered: Vec<Pos>,
}

impl Sweeper<'_> {
    /// A change ahead of the sweep is met in this sweep, and one behind it in the next.
    fn sweep(&mut self) {
        let mut next = self.to_visit.first().copied();
        while let Some(room) = next {
            self.to_visit.remove(&room);
            self.visit(room);
            next = self.to_visit.range((Excluded(room), Unbounded)).next().copied();
        }
    }

    fn visit(&mut self, room: Pos) {
        let size = self.rooms.size();
        let is_beside_reached = size.neighbours(room).any(|next| self.rooms[next].is_reached);
        if self.sweeps.spread == Spread::Inward && is_beside_reached {
            self.reach(room);
        }
        if self.sweeps.switches_in_sweep && self.rooms[room].is_reached {
            self.enter(room);
        }
        let marks_neighbours = match self.sweeps.spread {
            Spread::Outward => self.rooms[room].is_reached,
            Spread::OneStep => self.rooms[room].is_entered,
            Spread::Inward => false,
        };
        if marks_neighbours {
            for next in size.neighbours(room) {
                self.reach(next);
            }
        }
    }

    /// Marks `room` as reached, if it is lit.
    fn reach(&mut self, room: Pos) {
        let state = &mut self.rooms[room];
        if state.is_lit && !state.is_reached {
            state.is_reached = true;
            self.newly_reached.push(room);
            self.note_change(room);
        }
    }

    /// Uses the switches of `room`, unless that has been done.
    fn enter(&mut self, room: Pos) {
        if self.rooms[room].is_entered {
            return;
        }
        self.rooms[room].is_entered = true;
        self.entered.push(room);
        self.note_change(room);
        for &target in self.switches.targets(room) {
            self.light(target);
        }
    }

    fn light(&mut self, room: Pos) {
        if !self.rooms[room].is_lit {
            self.rooms[room].is_lit = true;
            self.lights += 1;
            self.note_change(room);
        }
    }

    fn note_change(&mut self, room: Pos) {
        self.to_visit.insert(room);
        self.to_visit.extend(self.rooms.size().neighbours(room));
    }
}
