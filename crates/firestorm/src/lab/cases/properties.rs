//! What may set the storms that a program fails apart from the others, the simplest first; and
//! the answers that take no work.

use gridlab_problem::{Property, TrivialAnswer};

use super::case::Case;
use super::extremes::{MAX_CASTS, MAX_SIDE};
use crate::lab::statement::reference;

pub(crate) fn all() -> Vec<Property<Case>> {
    vec![
        // The header.
        Property::new("when-order-3", |case| case.order() >= 3),
        Property::new("when-order-5", |case| case.order() >= 5),
        Property::new("when-order-6", |case| case.side() == MAX_SIDE),
        Property::new("when-several-casts", |case| case.levels.len() > 1),
        Property::new("when-over-100-casts", |case| case.levels.len() > 100),
        Property::new("when-most-casts", |case| case.levels.len() == MAX_CASTS),
        // The levels.
        Property::new("when-level-0", |case| case.levels.contains(&0)),
        Property::new("when-level-1", |case| case.levels.contains(&1)),
        Property::new("when-level-from-1", |case| highest_level(case) >= 1),
        Property::new("when-level-from-2", |case| highest_level(case) >= 2),
        Property::new("when-level-from-3", |case| highest_level(case) >= 3),
        Property::new("when-whole-grid-turns", |case| highest_level(case) == case.order()),
        // The ice.
        Property::new("when-cell-starts-empty", |case| case.ice.cells().contains(&0)),
        Property::new("when-cell-ends-empty", |case| {
            icy_cells_left(case) < case.ice.size().cells()
        }),
        Property::new("when-ice-left", |case| icy_cells_left(case) > 0),
        Property::new("when-no-ice-left", |case| icy_cells_left(case) == 0),
        Property::new("when-much-ice-left", |case| reference::solve(case).total > 32_767),
        Property::new("when-lone-cell", |case| largest_clump(case) == 1),
        Property::new("when-large-clump", |case| largest_clump(case) > 900),
        Property::new("when-several-clumps", |case| largest_clump(case) < icy_cells_left(case)),
    ]
}

pub(crate) fn trivial_answers() -> Vec<TrivialAnswer<Case>> {
    vec![
        TrivialAnswer::new("line-total-ice", "trivial-first-total", |case| {
            case.ice.cells().iter().map(|&amount| usize::from(amount)).sum()
        }),
        TrivialAnswer::new("line-largest-clump", "trivial-icy-cells", icy_cells_left),
    ]
}

fn highest_level(case: &Case) -> usize {
    let level = case.levels.iter().copied().max().unwrap_or(0);
    usize::from(level)
}

fn icy_cells_left(case: &Case) -> usize {
    let ice = reference::after_casts(&case.ice, &case.levels);
    ice.cells().iter().filter(|&&amount| amount > 0).count()
}

fn largest_clump(case: &Case) -> usize {
    reference::solve(case).largest_clump
}
