//! One program with the mistakes of two.

use gridlab_harness::explaining::changed;

use super::cast::Melt;
use super::flood::Flood;
use super::model::Program;

/// Takes each setting from the program that changes it. `None` if both change the same one.
pub(super) fn programs(first: &Program, second: &Program) -> Option<Program> {
    let correct = Program::CORRECT;
    Some(Program {
        turn: changed(correct.turn, first.turn, second.turn)?,
        melt: melts(first.melt, second.melt)?,
        melts_first: changed(correct.melts_first, first.melts_first, second.melts_first)?,
        skips_level_zero: changed(
            correct.skips_level_zero,
            first.skips_level_zero,
            second.skips_level_zero,
        )?,
        total_test: changed(correct.total_test, first.total_test, second.total_test)?,
        clump_test: changed(correct.clump_test, first.clump_test, second.clump_test)?,
        flood: floods(first.flood, second.flood)?,
        no_clump: changed(correct.no_clump, first.no_clump, second.no_clump)?,
    })
}

fn melts(first: Melt, second: Melt) -> Option<Melt> {
    let correct = Melt::CORRECT;
    Some(Melt {
        in_place: changed(correct.in_place, first.in_place, second.in_place)?,
        melts_empty: changed(correct.melts_empty, first.melts_empty, second.melts_empty)?,
        neighbour_test: changed(
            correct.neighbour_test,
            first.neighbour_test,
            second.neighbour_test,
        )?,
        outside_is_icy: changed(
            correct.outside_is_icy,
            first.outside_is_icy,
            second.outside_is_icy,
        )?,
    })
}

fn floods(first: Flood, second: Flood) -> Option<Flood> {
    let correct = Flood::CORRECT;
    Some(Flood {
        start: changed(correct.start, first.start, second.start)?,
        starts_from_empty: changed(
            correct.starts_from_empty,
            first.starts_from_empty,
            second.starts_from_empty,
        )?,
        forgets_visits: changed(
            correct.forgets_visits,
            first.forgets_visits,
            second.forgets_visits,
        )?,
        is_diagonal: changed(correct.is_diagonal, first.is_diagonal, second.is_diagonal)?,
        queues_neighbours: changed(
            correct.queues_neighbours,
            first.queues_neighbours,
            second.queues_neighbours,
        )?,
    })
}

#[cfg(test)]
mod tests {
    use gridlab_core::{Grid, Size};

    use super::*;
    use crate::lab::case::Case;
    use crate::lab::mistakes;

    /// The most usual program with the mistake of this name.
    fn program(name: &str) -> Program {
        let mistake = mistakes::ALL.iter().find(|mistake| mistake.name == name).unwrap();
        mistake.variants[0]
    }

    #[test]
    fn both_mistakes_show() {
        // Two cells that touch at a corner, and that one cast would melt away.
        let ice = Grid::from_vec(Size::square(2), vec![1, 0, 0, 1]);
        let both = programs(&program("skip-level-zero"), &program("diagonal-clumps")).unwrap();
        assert_eq!(both.outcome(&Case { ice, levels: vec![0] }).largest_clump, "2");
    }

    #[test]
    fn mistakes_in_the_same_setting_rule_each_other_out() {
        assert!(programs(&program("counter-clockwise"), &program("mirrored")).is_none());
    }
}
