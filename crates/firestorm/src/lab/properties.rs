//! What may set the storms that a program fails apart from the others, the simplest first.

use gridlab_harness::judging::Property;

use super::case::Case;
use super::extremes::{MAX_CASTS, MAX_SIDE};
use super::reference;

pub(super) fn all() -> Vec<Property<Case>> {
    vec![
        // The header.
        Property::new("N is 3 or more", |case| case.order() >= 3),
        Property::new("N is 5 or more", |case| case.order() >= 5),
        Property::new("N is 6", |case| case.side() == MAX_SIDE),
        Property::new("there is more than one cast", |case| case.levels.len() > 1),
        Property::new("there are more than 100 casts", |case| case.levels.len() > 100),
        Property::new("there are 1,000 casts", |case| case.levels.len() == MAX_CASTS),
        // The levels.
        Property::new("a cast has level 0", |case| case.levels.contains(&0)),
        Property::new("a cast has level 1", |case| case.levels.contains(&1)),
        Property::new("a cast has level 1 or more", |case| highest_level(case) >= 1),
        Property::new("a cast has level 2 or more", |case| highest_level(case) >= 2),
        Property::new("a cast has level 3 or more", |case| highest_level(case) >= 3),
        Property::new("a cast turns the whole grid", |case| highest_level(case) == case.order()),
        // The ice.
        Property::new("a cell starts with no ice", |case| case.ice.cells().contains(&0)),
        Property::new("a cell ends with no ice", |case| {
            icy_cells_left(case) < case.ice.size().cells()
        }),
        Property::new("some ice is left", |case| icy_cells_left(case) > 0),
        Property::new("no ice is left", |case| icy_cells_left(case) == 0),
        Property::new("more than 32,767 units of ice are left", |case| {
            reference::solve(case).total > 32_767
        }),
        Property::new("the largest clump is one cell", |case| largest_clump(case) == 1),
        Property::new("a clump has more than 900 cells", |case| largest_clump(case) > 900),
        Property::new("several clumps are left", |case| largest_clump(case) < icy_cells_left(case)),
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
