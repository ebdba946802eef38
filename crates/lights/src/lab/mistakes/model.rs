//! A learner's program, with a setting for each place where it can go wrong: which switches it
//! keeps, where it walks, and what it counts.
//!
//! The walk goes in waves. A wave enters every lit room that is in reach, and uses its switches.

use std::ops::Range;

use gridlab_core::{Grid, Pos};
use gridlab_problem::combined;
use lights::Switch;

use super::single_pass::SinglePass;
use super::sweeps::Sweeps;
use super::switch_table::{Keeps, SwitchTable};
use crate::lab::cases::case::{Case, START};

/// The wave of something that does not happen. It is later than every real wave.
pub(crate) const NEVER: usize = usize::MAX;

/// A move by so many rows down and so many columns right.
pub(crate) type Step = (isize, isize);
const FOUR_SIDES: &[Step] = &[(0, -1), (-1, 0), (0, 1), (1, 0)];
pub(crate) const EIGHT_WAYS: &[Step] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
pub(crate) const RIGHT_AND_DOWN: &[Step] = &[(0, 1), (1, 0)];

#[derive(Clone, Copy)]
pub(crate) struct Program {
    /// Whether it stores each switch in the room that it lights as well, pointing back.
    pub(crate) is_two_way: bool,
    pub(crate) keeps: Keeps,
    pub(crate) moves: Moves,
    pub(crate) counts: Counts,
}

/// How a program gets from room to room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moves {
    /// By these steps, from any room that it has entered.
    Steps(&'static [Step]),
    /// To the four sides, but only from a room that has a switch.
    FromRoomsWithSwitches,
    /// Straight to any lit room.
    Anywhere,
    SinglePass(SinglePass),
    Sweeps(Sweeps),
}

/// What a program's answer counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counts {
    /// The lit rooms, which is correct.
    Lit,
    Reached,
    LitButStart,
    /// The lit rooms, and the start once more.
    LitAndStart,
    /// The rooms that a switch lights, and then the start this many times.
    Targets {
        start: usize,
    },
    /// The start, and a room for every switch used.
    Switches {
        with_repeats: bool,
    },
}

/// What a program did with one barn.
pub(crate) struct Trace {
    pub(crate) switches: SwitchTable,
    pub(crate) walk: Walk,
    /// How many times each room counts toward the answer.
    pub(crate) times_counted: Grid<usize>,
    pub(crate) answer: usize,
}

/// When each room was lit and entered. Waves count from 1.
pub(crate) struct Walk {
    /// The rooms in the order of entry.
    pub(crate) entered: Vec<Pos>,
    /// Each wave's part of `entered`.
    pub(crate) waves: Vec<Range<usize>>,
    /// The wave that lights each room. The start has 0.
    pub(crate) lit_in: Grid<usize>,
    /// The wave that enters each room.
    pub(crate) entered_in: Grid<usize>,
}

impl Program {
    pub(crate) const CORRECT: Self = Self {
        is_two_way: false,
        keeps: Keeps::All,
        moves: Moves::Steps(FOUR_SIDES),
        counts: Counts::Lit,
    };

    /// What the program prints. This is cheaper than a whole [`Self::trace`].
    pub(crate) fn answer(&self, case: &Case) -> usize {
        let switches = self.read(case);
        let entered = match self.rooms_in_own_order(&switches) {
            Some(rooms) => rooms,
            None => self.walk(&switches).entered,
        };
        self.times_counted(&switches, &entered).cells().iter().sum()
    }

    /// Follows the program through `case`, wave by wave.
    pub(crate) fn trace(&self, case: &Case) -> Trace {
        let switches = self.read(case);
        let walk = self.walk(&switches);
        let times_counted = self.times_counted(&switches, &walk.entered);
        let answer = times_counted.cells().iter().sum();
        Trace { switches, walk, times_counted, answer }
    }

    fn read(&self, case: &Case) -> SwitchTable {
        if !self.is_two_way {
            return SwitchTable::new(case, self.keeps);
        }
        let mut switches = Vec::new();
        for &Switch { from, to } in &case.switches {
            switches.push(Switch { from, to });
            switches.push(Switch { from: to, to: from });
        }
        SwitchTable::new(&Case { side: case.side, switches }, self.keeps)
    }

    /// The rooms that it enters, if it does not go in waves.
    fn rooms_in_own_order(&self, switches: &SwitchTable) -> Option<Vec<Pos>> {
        match self.moves {
            Moves::SinglePass(pass) => Some(pass.entered_rooms(switches)),
            Moves::Sweeps(sweeps) => Some(sweeps.entered_rooms(switches)),
            Moves::Steps(_) | Moves::FromRoomsWithSwitches | Moves::Anywhere => None,
        }
    }

    fn walk(&self, switches: &SwitchTable) -> Walk {
        let size = switches.size();
        let is_allowed = self.allowed_rooms(switches);
        let mut is_in_reach = Grid::filled(size, matches!(self.moves, Moves::Anywhere));

        let mut lit_in = Grid::filled(size, NEVER);
        let mut entered_in = Grid::filled(size, NEVER);
        lit_in[START] = 0;
        entered_in[START] = 1;
        let mut entered = vec![START];
        let mut waves = Vec::new();
        let mut to_try = Vec::new();

        let mut wave_start = 0;
        while wave_start < entered.len() {
            let wave_end = entered.len();
            waves.push(wave_start..wave_end);
            let wave = waves.len();

            // This wave's rooms light some rooms, and bring some into reach.
            for &room in &entered[wave_start..wave_end] {
                for &target in switches.targets(room) {
                    lit_in[target] = lit_in[target].min(wave);
                    to_try.push(target);
                }
                for &step in self.steps_from(room, switches) {
                    if let Some(next) = moved(room, step)
                        && size.contains(next)
                    {
                        is_in_reach[next] = true;
                        to_try.push(next);
                    }
                }
            }

            // Those that are now both lit and in reach make the next wave.
            for room in to_try.drain(..) {
                let is_lit = lit_in[room] != NEVER;
                let is_new = entered_in[room] == NEVER;
                if is_lit && is_new && is_in_reach[room] && is_allowed[room] {
                    entered_in[room] = wave + 1;
                    entered.push(room);
                }
            }
            wave_start = wave_end;
        }
        Walk { entered, waves, lit_in, entered_in }
    }

    fn steps_from(&self, room: Pos, switches: &SwitchTable) -> &'static [Step] {
        match self.moves {
            Moves::Steps(steps) => steps,
            Moves::Anywhere => &[],
            Moves::FromRoomsWithSwitches if switches.targets(room).is_empty() => &[],
            Moves::FromRoomsWithSwitches | Moves::SinglePass(_) | Moves::Sweeps(_) => FOUR_SIDES,
        }
    }

    /// A search may have an order of its own. Replaying only its rooms in waves lets it be compared
    /// with the correct walk step by step. Any other program may enter every room.
    fn allowed_rooms(&self, switches: &SwitchTable) -> Grid<bool> {
        let Some(entered) = self.rooms_in_own_order(switches) else {
            return Grid::filled(switches.size(), true);
        };
        let mut is_allowed = Grid::filled(switches.size(), false);
        for room in entered {
            is_allowed[room] = true;
        }
        is_allowed
    }

    /// How many times each room counts toward the answer, once the rooms `entered` are entered.
    fn times_counted(&self, switches: &SwitchTable, entered: &[Pos]) -> Grid<usize> {
        let mut times = Grid::filled(switches.size(), 0);
        for &room in entered {
            let targets = switches.targets(room);
            match self.counts {
                Counts::Reached => times[room] = 1,
                Counts::Lit
                | Counts::LitButStart
                | Counts::LitAndStart
                | Counts::Targets { .. } => {
                    for &target in targets {
                        times[target] = 1;
                    }
                }
                Counts::Switches { with_repeats } => {
                    let mut targets = targets.to_vec();
                    if !with_repeats {
                        targets.sort_unstable();
                        targets.dedup();
                    }
                    for target in targets {
                        times[target] += 1;
                    }
                }
            }
        }
        match self.counts {
            Counts::Lit | Counts::Reached => times[START] = 1,
            Counts::LitButStart => times[START] = 0,
            Counts::LitAndStart => times[START] = 2,
            Counts::Targets { start } => times[START] += start,
            Counts::Switches { .. } => times[START] += 1,
        }
        times
    }

    /// One program with the mistakes of both, unless they change the same setting.
    pub(crate) fn combine(&self, other: &Self) -> Option<Self> {
        Some(combined!(self, other: is_two_way, keeps, moves, counts))
    }
}

/// Where `step` leads from `room`, unless that is above the first row or left of the first column.
fn moved(room: Pos, (down, right): Step) -> Option<Pos> {
    let row = room.row.checked_add_signed(down)?;
    let col = room.col.checked_add_signed(right)?;
    Some(Pos::new(row, col))
}
