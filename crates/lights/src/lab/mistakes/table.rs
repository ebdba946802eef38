//! The mistakes that learners make, each as the programs that make it. Their causes and fixes are
//! in `mistakes.ftl`.

use gridlab_problem::Mistake;
use gridlab_problem::Remedy::{Condition, Missing, Name, Statement, Value};

use super::model::{Counts, EIGHT_WAYS, Moves, Program, RIGHT_AND_DOWN};
use super::single_pass::SinglePass;
use super::sweeps::{Spread, Sweeps};
use super::switch_table::Keeps;

const CORRECT: Program = Program::CORRECT;

pub(crate) const ALL: &[Mistake<Program>] = &[
    Mistake::new("counts-visited", "2 1\n1 1 2 2\n")
        .mended_by(&[Name, Statement])
        .made_by(&[Program { counts: Counts::Reached, ..CORRECT }]),
    Mistake::new("late-light", "2 3\n1 1 1 2\n1 2 2 1\n2 1 2 2\n").made_by(&single_passes()),
    Mistake::new("teleport", "2 2\n1 1 2 2\n2 2 1 2\n")
        .mended_by(&[Condition])
        .made_by(&[Program { moves: Moves::Anywhere, ..CORRECT }]),
    Mistake::new("double-count", "2 2\n1 1 1 2\n1 1 1 2\n").mended_by(&[Condition]).made_by(&[
        Program { counts: Counts::Switches { with_repeats: true }, ..CORRECT },
        Program { counts: Counts::Switches { with_repeats: false }, ..CORRECT },
    ]),
    Mistake::new("one-switch", "2 2\n1 1 1 2\n1 1 2 1\n").made_by(&[
        Program { keeps: Keeps::Last, ..CORRECT },
        Program { keeps: Keeps::First, ..CORRECT },
    ]),
    Mistake::new("start-uncounted", "2 1\n1 1 1 2\n").mended_by(&[Value, Missing]).made_by(&[
        Program { counts: Counts::LitButStart, ..CORRECT },
        Program { counts: Counts::Targets { start: 0 }, ..CORRECT },
    ]),
    Mistake::new("start-twice", "2 1\n1 1 1 1\n").mended_by(&[Value, Missing]).made_by(&[
        Program { counts: Counts::Targets { start: 1 }, ..CORRECT },
        Program { counts: Counts::LitAndStart, ..CORRECT },
    ]),
    Mistake::new("diagonal-steps", "2 2\n1 1 2 2\n2 2 1 2\n")
        .made_by(&[Program { moves: Moves::Steps(EIGHT_WAYS), ..CORRECT }]),
    Mistake::new("right-and-down", "3 5\n1 1 1 2\n1 1 2 2\n1 1 3 2\n1 1 3 1\n3 1 3 3\n")
        .mended_by(&[Value])
        .made_by(&[Program { moves: Moves::Steps(RIGHT_AND_DOWN), ..CORRECT }]),
    Mistake::new("two-way-switch", "2 1\n1 2 1 1\n")
        .mended_by(&[Statement])
        .made_by(&[Program { is_two_way: true, ..CORRECT }]),
    Mistake::new("stops-early", "2 3\n1 1 1 2\n1 1 2 2\n2 2 2 1\n").made_by(&[
        sweeping(Sweeps { spread: Spread::OneStep, switches_in_sweep: false }),
        sweeping(Sweeps { spread: Spread::Outward, switches_in_sweep: true }),
        sweeping(Sweeps { spread: Spread::Outward, switches_in_sweep: false }),
        sweeping(Sweeps { spread: Spread::Inward, switches_in_sweep: true }),
        sweeping(Sweeps { spread: Spread::Inward, switches_in_sweep: false }),
    ]),
    Mistake::new("dead-end", "2 3\n1 1 1 2\n1 1 2 2\n2 2 2 1\n")
        .mended_by(&[Statement])
        .made_by(&[Program { moves: Moves::FromRoomsWithSwitches, ..CORRECT }]),
];

const fn sweeping(sweeps: Sweeps) -> Program {
    Program { moves: Moves::Sweeps(sweeps), ..CORRECT }
}

/// A program for every way to search in a single pass.
const fn single_passes() -> [Program; SinglePass::COUNT] {
    let mut programs = [CORRECT; SinglePass::COUNT];
    // A `const fn` cannot use `for`.
    let mut number = 0;
    while number < programs.len() {
        programs[number].moves = Moves::SinglePass(SinglePass::numbered(number));
        number += 1;
    }
    programs
}
