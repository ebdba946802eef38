//! One program with the mistakes of two.

use super::cast::Melt;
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
        flood: changed(correct.flood, first.flood, second.flood)?,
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

/// The value of a setting that is not `correct`, if any is. `None` if both programs change it.
fn changed<T: PartialEq>(correct: T, first: T, second: T) -> Option<T> {
    if first == correct {
        Some(second)
    } else if second == correct {
        Some(first)
    } else {
        None
    }
}
