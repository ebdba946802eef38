//! The mistakes that learners make, each as the programs that make it.

use gridlab_harness::explaining::Mistake;

use super::model::{Counts, EIGHT_WAYS, Moves, Program, RIGHT_AND_DOWN};
use super::single_pass::SinglePass;
use super::sweeps::{Spread, Sweeps};
use super::switch_table::Keeps;

const CORRECT: Program = Program::CORRECT;

pub(super) const ALL: &[Mistake<Program>] = &[
    Mistake {
        name: "counts-visited",
        cause: "the rooms reached are counted, not the rooms lit",
        fix: "Count a room when its light comes on, whether or not she can get there.",
        example: "2 1\n1 1 2 2\n",
        variants: &[Program { counts: Counts::Reached, ..CORRECT }],
    },
    Mistake {
        name: "late-light",
        cause: "the walk never goes back for a room that is lit after it was passed",
        fix: "When a switch lights a room beside one already visited, add that room to the search.",
        example: "2 3\n1 1 1 2\n1 2 2 1\n2 1 2 2\n",
        variants: &single_passes(),
    },
    Mistake {
        name: "teleport",
        cause: "every lit room is entered, whether or not it can be reached",
        fix: "Enter a lit room only once it shares a side with a room already visited.",
        example: "2 2\n1 1 2 2\n2 2 1 2\n",
        variants: &[Program { moves: Moves::Anywhere, ..CORRECT }],
    },
    Mistake {
        name: "double-count",
        cause: "a room is counted again for each switch that lights it",
        fix: "Add to the count only when the room was dark before the switch.",
        example: "2 2\n1 1 1 2\n1 1 1 2\n",
        variants: &[
            Program { counts: Counts::Switches { with_repeats: true }, ..CORRECT },
            Program { counts: Counts::Switches { with_repeats: false }, ..CORRECT },
        ],
    },
    Mistake {
        name: "one-switch",
        cause: "only one switch is kept for each room",
        fix: "Keep a list of switches for each room, and use them all.",
        example: "2 2\n1 1 1 2\n1 1 2 1\n",
        variants: &[
            Program { keeps: Keeps::Last, ..CORRECT },
            Program { keeps: Keeps::First, ..CORRECT },
        ],
    },
    Mistake {
        name: "start-uncounted",
        cause: "the first room, which is lit from the start, is left out of the count",
        fix: "Mark (1, 1) as lit, and start the count at 1.",
        example: "2 1\n1 1 1 2\n",
        variants: &[
            Program { counts: Counts::LitButStart, ..CORRECT },
            Program { counts: Counts::Targets { start: 0 }, ..CORRECT },
        ],
    },
    Mistake {
        name: "start-twice",
        cause: "the first room is counted at the start, and again by a switch or at the end",
        fix: "Mark (1, 1) as lit before the walk begins, and count it only once.",
        example: "2 1\n1 1 1 1\n",
        variants: &[
            Program { counts: Counts::Targets { start: 1 }, ..CORRECT },
            Program { counts: Counts::LitAndStart, ..CORRECT },
        ],
    },
    Mistake {
        name: "diagonal-steps",
        cause: "the walk steps to rooms that share only a corner",
        fix: "Step only up, down, left and right.",
        example: "2 2\n1 1 2 2\n2 2 1 2\n",
        variants: &[Program { moves: Moves::Steps(EIGHT_WAYS), ..CORRECT }],
    },
    Mistake {
        name: "right-and-down",
        cause: "the walk only ever goes right or down",
        fix: "Try all four sides: the way to a room may lead up or left.",
        example: "3 5\n1 1 1 2\n1 1 2 2\n1 1 3 2\n1 1 3 1\n3 1 3 3\n",
        variants: &[Program { moves: Moves::Steps(RIGHT_AND_DOWN), ..CORRECT }],
    },
    Mistake {
        name: "two-way-switch",
        cause: "each switch is stored both ways, so the room that it lights can light it back",
        fix: "Store `x y a b` only in the list of room (x, y).",
        example: "2 1\n1 2 1 1\n",
        variants: &[Program { is_two_way: true, ..CORRECT }],
    },
    Mistake {
        name: "stops-early",
        cause: "the search stops when a sweep lights nothing, though new rooms came into reach",
        fix: "Sweep again whenever a room was lit or a room was reached.",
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
        cause: "a room with no switch is skipped, so the walk never goes on from it",
        fix: "Look at a room's neighbours even when its list of switches is empty.",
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
