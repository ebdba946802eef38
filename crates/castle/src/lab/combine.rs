//! One program with the mistakes of two.

use super::model::Program;

/// Takes each setting from the program that changes it. `None` if both change the same one.
pub(super) fn programs(first: &Program, second: &Program) -> Option<Program> {
    let correct = Program::CORRECT;
    Some(Program {
        swaps_header: changed(correct.swaps_header, first.swaps_header, second.swaps_header)?,
        joins: changed(correct.joins, first.joins, second.joins)?,
        tries: changed(correct.tries, first.tries, second.tries)?,
        pairs: changed(correct.pairs, first.pairs, second.pairs)?,
        // These are no mistakes by themselves, so both programs may change them.
        needs_wall: first.needs_wall && second.needs_wall,
        refloods: first.refloods || second.refloods,
        starts_at_largest: first.starts_at_largest && second.starts_at_largest,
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
