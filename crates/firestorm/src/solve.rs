//! Count the turns instead of making them, melt 256 cells at a time, and label the clumps once.

use std::num::NonZeroUsize;

use fearless_simd::dispatch;
use gridlab_core::{Components, Engine, Grid};

use crate::ice::Ice;
use crate::melt::Melter;
use crate::storm::Storm;

/// About how many cells are melted between two reports of progress.
const REPORT_CELLS: usize = 1 << 26;

/// The fewest cells that are worth starting threads for.
const THREAD_CELLS: usize = 1 << 22;

/// What the problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The ice left after the last cast.
    pub total: u64,
    /// The cells in the largest side-connected clump of ice, or 0 if no ice is left.
    pub largest_clump: usize,
}

/// Solves `storm`, in O(cells + casts · cells / 256).
pub fn solve(storm: &Storm, engine: &Engine) -> Answer {
    let engine = &engine_for(storm, engine);
    let ice = cast_all(storm, engine);
    if ice.is_all_gone() {
        return Answer { total: 0, largest_clump: 0 };
    }
    let (total, icy) = dispatch!(engine.level(), _ => (ice.total(), ice.mask()));
    drop(ice);
    Answer { total, largest_clump: Components::of_mask(&icy, engine).largest() }
}

/// The amount in each cell after the last cast, in O(cells + casts · cells / 256).
pub fn final_ice(storm: &Storm, engine: &Engine) -> Grid<u8> {
    let ice = cast_all(storm, &engine_for(storm, engine));
    let mut grid = ice.amounts(storm.ice().size());
    // Casting leaves out the turns of the whole grid. They can be made last, since the order of the
    // turns does not matter, and melting is the same in every direction.
    let whole_turns = storm.levels().iter().filter(|&&level| ice.turns.leaves_out(level)).count();
    for _ in 0..whole_turns % 4 {
        grid = grid.turned_clockwise();
    }
    grid
}

fn engine_for(storm: &Storm, engine: &Engine) -> Engine {
    let is_small = storm.ice().size().cells() < engine.grain(THREAD_CELLS);
    if is_small { engine.clone().with_threads(NonZeroUsize::MIN) } else { engine.clone() }
}

fn cast_all(storm: &Storm, engine: &Engine) -> Ice {
    let mut ice = Ice::new(storm.ice(), engine);
    let mut melter = Melter::new(&ice);
    // A power of two, so that a mask can stand in for a division.
    let per_report = REPORT_CELLS.div_ceil(storm.ice().size().cells());
    for (cast, &level) in storm.levels().iter().enumerate() {
        ice.turns.cast(level);
        if !melter.melt(&mut ice, engine) {
            break;
        }
        if (cast & (per_report - 1)) == 0 {
            engine.report("casting", cast, storm.levels().len());
        }
    }
    ice
}
