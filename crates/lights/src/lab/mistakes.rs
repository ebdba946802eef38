//! The mistakes that learners make, each as the programs that make it. Their causes and fixes are
//! in `mistakes.ftl`.

use gridlab_harness::explaining::Mistake;

use super::model::{Counts, EIGHT_WAYS, Moves, Program, RIGHT_AND_DOWN};
use super::single_pass::SinglePass;
use super::sweeps::{Spread, Sweeps};
use super::switch_table::Keeps;

const CORRECT: Program = Program::CORRECT;

pub(super) const ALL: &[Mistake<Program>] = &[
    Mistake {
        name: "counts-visited",
        cause: "counts-visited-cause",
        fix: "counts-visited-fix",
        example: "2 1\n1 1 2 2\n",
        variants: &[Program { counts: Counts::Reached, ..CORRECT }],
    },
    Mistake {
        name: "late-light",
        cause: "late-light-cause",
        fix: "late-light-fix",
        example: "2 3\n1 1 1 2\n1 2 2 1\n2 1 2 2\n",
        variants: &single_passes(),
    },
    Mistake {
        name: "teleport",
        cause: "teleport-cause",
        fix: "teleport-fix",
        example: "2 2\n1 1 2 2\n2 2 1 2\n",
        variants: &[Program { moves: Moves::Anywhere, ..CORRECT }],
    },
    Mistake {
        name: "double-count",
        cause: "double-count-cause",
        fix: "double-count-fix",
        example: "2 2\n1 1 1 2\n1 1 1 2\n",
        variants: &[
            Program { counts: Counts::Switches { with_repeats: true }, ..CORRECT },
            Program { counts: Counts::Switches { with_repeats: false }, ..CORRECT },
        ],
    },
    Mistake {
        name: "one-switch",
        cause: "one-switch-cause",
        fix: "one-switch-fix",
        example: "2 2\n1 1 1 2\n1 1 2 1\n",
        variants: &[
            Program { keeps: Keeps::Last, ..CORRECT },
            Program { keeps: Keeps::First, ..CORRECT },
        ],
    },
    Mistake {
        name: "start-uncounted",
        cause: "start-uncounted-cause",
        fix: "start-uncounted-fix",
        example: "2 1\n1 1 1 2\n",
        variants: &[
            Program { counts: Counts::LitButStart, ..CORRECT },
            Program { counts: Counts::Targets { start: 0 }, ..CORRECT },
        ],
    },
    Mistake {
        name: "start-twice",
        cause: "start-twice-cause",
        fix: "start-twice-fix",
        example: "2 1\n1 1 1 1\n",
        variants: &[
            Program { counts: Counts::Targets { start: 1 }, ..CORRECT },
            Program { counts: Counts::LitAndStart, ..CORRECT },
        ],
    },
    Mistake {
        name: "diagonal-steps",
        cause: "diagonal-steps-cause",
        fix: "diagonal-steps-fix",
        example: "2 2\n1 1 2 2\n2 2 1 2\n",
        variants: &[Program { moves: Moves::Steps(EIGHT_WAYS), ..CORRECT }],
    },
    Mistake {
        name: "right-and-down",
        cause: "right-and-down-cause",
        fix: "right-and-down-fix",
        example: "3 5\n1 1 1 2\n1 1 2 2\n1 1 3 2\n1 1 3 1\n3 1 3 3\n",
        variants: &[Program { moves: Moves::Steps(RIGHT_AND_DOWN), ..CORRECT }],
    },
    Mistake {
        name: "two-way-switch",
        cause: "two-way-switch-cause",
        fix: "two-way-switch-fix",
        example: "2 1\n1 2 1 1\n",
        variants: &[Program { is_two_way: true, ..CORRECT }],
    },
    Mistake {
        name: "stops-early",
        cause: "stops-early-cause",
        fix: "stops-early-fix",
        example: "2 3\n1 1 1 2\n1 1 2 2\n2 2 2 1\n",
        variants: &[
            sweeping(Sweeps { spread: Spread::OneStep, switches_in_sweep: false }),
            sweeping(Sweeps { spread: Spread::Outward, switches_in_sweep: true }),
            sweeping(Sweeps { spread: Spread::Outward, switches_in_sweep: false }),
            sweeping(Sweeps { spread: Spread::Inward, switches_in_sweep: true }),
            sweeping(Sweeps { spread: Spread::Inward, switches_in_sweep: false }),
        ],
    },
    Mistake {
        name: "dead-end",
        cause: "dead-end-cause",
        fix: "dead-end-fix",
        example: "2 3\n1 1 1 2\n1 1 2 2\n2 2 2 1\n",
        variants: &[Program { moves: Moves::FromRoomsWithSwitches, ..CORRECT }],
    },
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
