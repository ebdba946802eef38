//! The mistakes that learners make, each as the programs that make it.

use gridlab_harness::explaining::Mistake;

use super::model::{Counts, Keeps, Program, Walk};
use super::single_pass::SinglePass;

const RIGHT: Program = Program::RIGHT;
const KING: &[(isize, isize)] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub(super) const ALL: &[Mistake<Program>] = &[
    Mistake {
        name: "counts-visited",
        cause: "the rooms reached are counted, not the rooms lit",
        fix: "Count a room when its light comes on, whether or not she can get there.",
        example: "2 1\n1 1 2 2\n",
        variants: &[Program { counts: Counts::Reached, ..RIGHT }],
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
        variants: &[Program { walk: Walk::Anywhere, ..RIGHT }],
    },
    Mistake {
        name: "double-count",
        cause: "a room is counted again for each switch that lights it",
        fix: "Add to the count only when the room was dark before the switch.",
        example: "2 2\n1 1 1 2\n1 1 1 2\n",
        variants: &[
            Program { counts: Counts::Switches { with_repeats: true }, ..RIGHT },
            Program { counts: Counts::Switches { with_repeats: false }, ..RIGHT },
        ],
    },
    Mistake {
        name: "one-switch",
        cause: "only one switch is kept for each room",
        fix: "Keep a list of switches for each room, and use them all.",
        example: "2 2\n1 1 1 2\n1 1 2 1\n",
        variants: &[
            Program { keeps: Keeps::Last, ..RIGHT },
            Program { keeps: Keeps::First, ..RIGHT },
        ],
    },
    Mistake {
        name: "start-uncounted",
        cause: "the first room, which is lit from the start, is left out of the count",
        fix: "Mark (1, 1) as lit, and start the count at 1.",
        example: "2 1\n1 1 1 2\n",
        variants: &[
            Program { counts: Counts::LitButStart, ..RIGHT },
            Program { counts: Counts::Targets { start: 0 }, ..RIGHT },
        ],
    },
    Mistake {
        name: "start-twice",
        cause: "the first room is counted but not marked as lit, so a switch can count it again",
        fix: "Mark (1, 1) as lit before the walk begins.",
        example: "2 1\n1 1 1 1\n",
        variants: &[Program { counts: Counts::Targets { start: 1 }, ..RIGHT }],
    },
    Mistake {
        name: "diagonal-steps",
        cause: "the walk steps to rooms that share only a corner",
        fix: "Step only up, down, left and right.",
        example: "2 2\n1 1 2 2\n2 2 1 2\n",
        variants: &[Program { walk: Walk::Steps(KING), ..RIGHT }],
    },
    Mistake {
        name: "right-and-down",
        cause: "the walk only ever goes right or down",
        fix: "Try all four sides: the way to a room may lead up or left.",
        example: "3 5\n1 1 1 2\n1 1 2 2\n1 1 3 2\n1 1 3 1\n3 1 3 3\n",
        variants: &[Program { walk: Walk::Steps(&[(0, 1), (1, 0)]), ..RIGHT }],
    },
];

const fn single_passes() -> [Program; SinglePass::KINDS] {
    let mut programs = [RIGHT; SinglePass::KINDS];
    let mut kind = 0;
    while kind < programs.len() {
        programs[kind].walk = Walk::Once(SinglePass::kind(kind));
        kind += 1;
    }
    programs
}
