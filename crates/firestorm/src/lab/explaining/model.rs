//! A learner's program, with a setting for each place where it can go wrong: the casts, the total,
//! and the search for the largest clump.

use gridlab_core::{Grid, Pos};

use super::cast::{self, Ice, Icy, Melt, Turn};
use crate::lab::case::Case;

#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub(super) turn: Turn,
    pub(super) melt: Melt,
    pub(super) melts_first: bool,
    pub(super) skips_level_zero: bool,
    /// The cells that go into the total.
    pub(super) sums: Icy,
    /// The cells that a clump spreads to.
    pub(super) clumps: Icy,
    pub(super) flood: Flood,
    /// What it prints for the largest clump when it finds none.
    pub(super) no_clump: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flood {
    Right,
    /// It counts a cell on coming to it from a neighbour, which never happens to a lone cell.
    MissesLoneCells,
    Diagonal,
    /// It starts from cells with no ice too.
    FromEmpty {
        counts_start: bool,
        forgets_visits: bool,
    },
}

/// What a program makes of the last grid.
pub(super) struct Ending {
    pub(super) total: i64,
    pub(super) clump: Vec<Pos>,
    pub(super) largest_clump: String,
}

impl Program {
    pub(super) const RIGHT: Self = Self {
        turn: Turn::Clockwise,
        melt: Melt::RIGHT,
        melts_first: false,
        skips_level_zero: false,
        sums: Icy::Positive,
        clumps: Icy::Positive,
        flood: Flood::Right,
        no_clump: "0",
    };

    /// Shows `watch` the first grid, and the grid after each half of each cast.
    pub(super) fn run(&self, case: &Case, mut watch: impl FnMut(&Ice)) -> Ending {
        let size = case.ice.size();
        let origins: Vec<_> =
            (0..=case.order() as u8).map(|level| self.turn.origins(size, level)).collect();
        let mut ice = Grid::from_fn(size, |pos| i16::from(case.ice[pos]));
        watch(&ice);
        for &level in &case.levels {
            for is_melt in [self.melts_first, !self.melts_first] {
                if !is_melt {
                    ice = cast::turn(&ice, &origins[usize::from(level)]);
                } else if level > 0 || !self.skips_level_zero {
                    ice = self.melt.apply(&ice);
                }
                watch(&ice);
            }
        }
        let counted = ice.cells().iter().filter(|&&amount| self.sums.holds(amount));
        let total = counted.map(|&amount| i64::from(amount)).sum();
        let clump = self.largest_clump(&ice);
        let largest_clump =
            if clump.is_empty() { self.no_clump.to_owned() } else { clump.len().to_string() };
        Ending { total, clump, largest_clump }
    }

    fn largest_clump(&self, ice: &Ice) -> Vec<Pos> {
        let (mut seen, mut largest) = (Grid::filled(ice.size(), false), Vec::new());
        for start in ice.size().positions() {
            let is_icy = self.clumps.holds(ice[start]);
            if seen[start] || !(is_icy || matches!(self.flood, Flood::FromEmpty { .. })) {
                continue;
            }
            let mut clump = self.spread(ice, start, &mut seen);
            match self.flood {
                Flood::MissesLoneCells if clump.len() == 1 => clump.clear(),
                Flood::FromEmpty { counts_start, forgets_visits } => {
                    if forgets_visits {
                        clump.iter().for_each(|&pos| seen[pos] = false);
                    }
                    if !is_icy && !counts_start {
                        clump.swap_remove(0);
                    }
                }
                _ => {}
            }
            if clump.len() > largest.len() {
                largest = clump;
            }
        }
        largest
    }

    /// The cells that a flood visits, `start` first.
    fn spread(&self, ice: &Ice, start: Pos, seen: &mut Grid<bool>) -> Vec<Pos> {
        const STEPS: [(isize, isize); 8] =
            [(0, -1), (-1, 0), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        let steps = if self.flood == Flood::Diagonal { &STEPS } else { &STEPS[..4] };
        let (mut clump, mut done) = (vec![start], 0);
        seen[start] = true;
        while let Some(&Pos { row, col }) = clump.get(done) {
            done += 1;
            for &(down, right) in steps {
                let next = Pos::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                if ice.get(next).is_some_and(|&amount| self.clumps.holds(amount)) && !seen[next] {
                    seen[next] = true;
                    clump.push(next);
                }
            }
        }
        clump
    }
}
