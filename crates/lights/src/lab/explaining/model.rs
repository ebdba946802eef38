//! A learner's program, with a setting for each place where it can go wrong: which switches it
//! keeps, where it walks, and what it counts.
//!
//! The walk goes in waves. A wave enters every lit room that is in reach, and uses its switches.

use std::ops::Range;

use gridlab_core::{Grid, Pos};
use lights::Switch;

use super::single_pass::SinglePass;
use crate::lab::case::Case;

pub(super) const START: Pos = Pos::new(0, 0);
/// The wave of something that does not happen.
pub(super) const NEVER: usize = usize::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub(super) keeps: Keeps,
    pub(super) walk: Walk,
    pub(super) counts: Counts,
}

/// Which of a room's switches are kept.
#[derive(Clone, Copy)]
pub(super) enum Keeps {
    All,
    First,
    Last,
}

#[derive(Clone, Copy)]
pub(super) enum Walk {
    /// By these steps, in rows and columns.
    Steps(&'static [(isize, isize)]),
    Anywhere,
    Once(SinglePass),
}

#[derive(Clone, Copy)]
pub(super) enum Counts {
    Lit,
    Reached,
    LitButStart,
    /// The rooms that a switch lights, and then the start this many times.
    Targets {
        start: usize,
    },
    /// The start, and a room for every switch used.
    Switches {
        with_repeats: bool,
    },
}

pub(super) struct Run {
    pub(super) wiring: Wiring,
    /// The rooms in the order of entry.
    pub(super) entered: Vec<Pos>,
    /// Each wave's part of `entered`.
    pub(super) waves: Vec<Range<usize>>,
    /// The wave, from 1, that lights each room. The start has 0.
    pub(super) lit_in: Grid<usize>,
    pub(super) entered_in: Grid<usize>,
    /// How many times each room counts toward the answer.
    pub(super) tally: Grid<usize>,
}

/// The rooms that each room's switches light.
pub(super) type Wiring = Grid<Vec<Pos>>;

impl Program {
    pub(super) const SIDES: &[(isize, isize)] = &[(0, -1), (-1, 0), (0, 1), (1, 0)];
    pub(super) const RIGHT: Self =
        Self { keeps: Keeps::All, walk: Walk::Steps(Self::SIDES), counts: Counts::Lit };

    pub(super) fn run(&self, case: &Case) -> Run {
        let size = case.size();
        let mut run = Run {
            wiring: self.wire(case),
            entered: vec![START],
            waves: Vec::new(),
            lit_in: Grid::filled(size, NEVER),
            entered_in: Grid::filled(size, NEVER),
            tally: Grid::filled(size, 0),
        };
        (run.lit_in[START], run.entered_in[START]) = (0, 1);
        self.walk(&mut run);
        self.count(&mut run);
        run
    }

    fn wire(&self, case: &Case) -> Wiring {
        let mut wiring = Grid::filled(case.size(), Vec::new());
        for &Switch { from, to } in &case.switches {
            match (self.keeps, wiring[from].first_mut()) {
                (Keeps::First, Some(_)) => {}
                (Keeps::Last, Some(kept)) => *kept = to,
                _ => wiring[from].push(to),
            }
        }
        wiring
    }

    fn walk(&self, run: &mut Run) {
        let size = run.wiring.size();
        // A single pass has an order of its own. Replaying its rooms in waves lets it be compared
        // with the right walk step by step.
        let (steps, mut in_reach) = match self.walk {
            Walk::Steps(steps) => (steps, Grid::filled(size, false)),
            Walk::Anywhere => (&[][..], Grid::filled(size, true)),
            Walk::Once(_) => (Self::SIDES, Grid::filled(size, false)),
        };
        let allowed =
            if let Walk::Once(pass) = self.walk { Some(pass.rooms(&run.wiring)) } else { None };
        let (mut rooms, mut to_try) = (0..1, Vec::new());
        while !rooms.is_empty() {
            run.waves.push(rooms.clone());
            let wave = run.waves.len();
            for &room in &run.entered[rooms.clone()] {
                for &target in &run.wiring[room] {
                    run.lit_in[target] = run.lit_in[target].min(wave);
                    to_try.push(target);
                }
                for next in steps.iter().filter_map(|&step| moved(room, step)) {
                    if size.contains(next) {
                        in_reach[next] = true;
                        to_try.push(next);
                    }
                }
            }
            for room in to_try.drain(..) {
                let is_open = run.lit_in[room] != NEVER && run.entered_in[room] == NEVER;
                if is_open && in_reach[room] && allowed.as_ref().is_none_or(|rooms| rooms[room]) {
                    run.entered_in[room] = wave + 1;
                    run.entered.push(room);
                }
            }
            rooms = rooms.end..run.entered.len();
        }
    }

    fn count(&self, run: &mut Run) {
        let mut last_source = Grid::filled(run.wiring.size(), None);
        for &room in &run.entered {
            for &target in &run.wiring[room] {
                let is_repeat = last_source[target].replace(room) == Some(room);
                run.tally[target] = match self.counts {
                    Counts::Reached => usize::from(run.entered_in[target] != NEVER),
                    Counts::Switches { with_repeats } => {
                        run.tally[target] + usize::from(with_repeats || !is_repeat)
                    }
                    _ => 1,
                };
            }
        }
        run.tally[START] = match self.counts {
            Counts::Lit | Counts::Reached => 1,
            Counts::LitButStart => 0,
            Counts::Targets { start } => run.tally[START] + start,
            Counts::Switches { .. } => run.tally[START] + 1,
        };
    }
}

impl Run {
    pub(super) fn answer(&self) -> usize {
        self.tally.cells().iter().sum()
    }
}

fn moved(room: Pos, (down, right): (isize, isize)) -> Option<Pos> {
    Some(Pos::new(room.row.checked_add_signed(down)?, room.col.checked_add_signed(right)?))
}
