//! One program with the mistakes of two.

use super::model::Program;

/// Takes each setting from the program that changes it. `None` if both change the same one.
pub(super) fn programs(first: &Program, second: &Program) -> Option<Program> {
    let correct = Program::CORRECT;
    Some(Program {
        keeps: changed(correct.keeps, first.keeps, second.keeps)?,
        moves: changed(correct.moves, first.moves, second.moves)?,
        counts: changed(correct.counts, first.counts, second.counts)?,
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
