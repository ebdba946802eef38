//! A learner's program, with a setting for each place where it can go wrong: the casts, the total,
//! and the search for the largest clump.

use gridlab_core::Pos;
use gridlab_problem::combined;

use super::cast::{self, Ice, IceTest, Melt, Turn};
use super::flood::Flood;
use crate::lab::cases::case::Case;

#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub(crate) turn: Turn,
    pub(crate) melt: Melt,
    pub(crate) melts_first: bool,
    pub(crate) skips_level_zero: bool,
    /// Which cells go into the total.
    pub(crate) total_test: IceTest,
    /// Which cells a clump spreads to.
    pub(crate) clump_test: IceTest,
    pub(crate) flood: Flood,
    /// What it prints for the largest clump when it finds none.
    pub(crate) no_clump: &'static str,
}

/// What a program makes of the last grid.
pub(crate) struct Outcome {
    pub(crate) total: i64,
    /// The cells of the largest clump, each as many times as the program counts it.
    pub(crate) clump: Vec<Pos>,
    /// Its size, as the program prints it.
    pub(crate) largest_clump: String,
}

/// What a program did with one storm.
pub(crate) struct Trace {
    /// The first grid, and then the grid after each half of each cast.
    pub(crate) grids: Vec<Ice>,
    pub(crate) outcome: Outcome,
}

impl Program {
    pub(crate) const CORRECT: Self = Self {
        turn: Turn::Clockwise,
        melt: Melt::CORRECT,
        melts_first: false,
        skips_level_zero: false,
        total_test: IceTest::Positive,
        clump_test: IceTest::Positive,
        flood: Flood::CORRECT,
        no_clump: "0",
    };

    /// How the program ends. This is cheaper than a whole [`Self::trace`].
    pub(crate) fn outcome(&self, case: &Case) -> Outcome {
        let ice = self.cast_all(case, |_| {});
        self.measure(&ice)
    }

    /// Follows the program through `case`, and keeps every grid.
    pub(crate) fn trace(&self, case: &Case) -> Trace {
        let mut grids = Vec::new();
        let ice = self.cast_all(case, |ice| grids.push(ice.clone()));
        Trace { grids, outcome: self.measure(&ice) }
    }

    /// The last grid. `watch` sees the first grid, and the grid after each half of each cast.
    fn cast_all(&self, case: &Case, mut watch: impl FnMut(&Ice)) -> Ice {
        let size = case.ice.size();
        let origins_by_level: Vec<Vec<usize>> =
            (0..=case.order() as u8).map(|level| self.turn.origins(size, level)).collect();
        let mut ice = case.ice.map(|&amount| i16::from(amount));
        watch(&ice);
        for &level in &case.levels {
            let origins = &origins_by_level[usize::from(level)];
            if self.melts_first {
                ice = self.melted(ice, level);
                watch(&ice);
                ice = cast::turn(&ice, origins);
            } else {
                ice = cast::turn(&ice, origins);
                watch(&ice);
                ice = self.melted(ice, level);
            }
            watch(&ice);
        }
        ice
    }

    fn melted(&self, ice: Ice, level: u8) -> Ice {
        if level == 0 && self.skips_level_zero { ice } else { self.melt.apply(&ice) }
    }

    fn measure(&self, ice: &Ice) -> Outcome {
        let mut total = 0;
        for &amount in ice.cells() {
            if self.total_test.is_icy(amount) {
                total += i64::from(amount);
            }
        }
        let is_icy = ice.map(|&amount| self.clump_test.is_icy(amount));
        let clump = self.flood.largest_clump(&is_icy);
        let largest_clump =
            if clump.is_empty() { self.no_clump.to_owned() } else { clump.len().to_string() };
        Outcome { total, clump, largest_clump }
    }

    /// One program with the mistakes of both, unless they change the same setting.
    pub(crate) fn combine(&self, other: &Self) -> Option<Self> {
        Some(Self {
            melt: self.melt.combine(other.melt)?,
            flood: self.flood.combine(other.flood)?,
            ..combined!(self, other: turn, melts_first, skips_level_zero, total_test, clump_test, no_clump)
        })
    }
}
