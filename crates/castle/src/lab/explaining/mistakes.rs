//! The mistakes that learners make, each as the programs that make it.

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_harness::explaining::Mistake;

use super::model::{Pairs, Program};

const RIGHT: Program = Program::RIGHT;
const FROM_ZERO: Program = Program { starts_at_largest: false, ..RIGHT };

pub(super) const ALL: &[Mistake<Program>] = &[
    Mistake {
        name: "same-room",
        cause: "a wall with the same room on both sides is removed, and that room counts twice",
        fix: "Add two sizes only when the cells on the two sides have different room numbers.",
        example: "3 2\n11 6 7\n11 12 13\n",
        variants: &[
            Program { pairs: Pairs::Any, ..RIGHT },
            Program { pairs: Pairs::Any, needs_wall: false, ..RIGHT },
        ],
    },
    Mistake {
        name: "two-largest",
        cause: "the two largest rooms are added, whether or not they touch",
        fix: "Go through the walls, and add the sizes of the two rooms that each one parts.",
        example: "5 1\n11 14 15 11 14\n",
        variants: &[Program { pairs: Pairs::TwoLargest, ..RIGHT }],
    },
    Mistake {
        name: "rooms-by-size",
        cause: "rooms are told apart by their sizes, so two equal rooms never merge",
        fix: "Give each room a number of its own, and compare the numbers.",
        example: "2 1\n15 15\n",
        variants: &[
            Program { pairs: Pairs::DifferentSizes, ..FROM_ZERO },
            Program { pairs: Pairs::DifferentSizes, ..RIGHT },
        ],
    },
    Mistake {
        name: "header-swapped",
        cause: "the header's two numbers are read the wrong way round",
        fix: "Read the width first for boj and usaco, and the height first for ioi and openjudge.",
        example: "3 1\n11 14 15\n",
        variants: &swapped_headers(),
    },
    Mistake {
        name: "one-direction",
        cause: "only the walls that run one way are tried",
        fix: "Try both the east wall and the south wall of every cell.",
        example: "1 2\n15\n15\n",
        variants: &[
            Program { tries: &[East], ..FROM_ZERO },
            Program { tries: &[East], ..RIGHT },
            Program { tries: &[South], ..FROM_ZERO },
            Program { tries: &[South], ..RIGHT },
        ],
    },
    Mistake {
        name: "largest-only",
        cause: "only the largest room's walls are tried, though two other rooms may give more",
        fix: "Try every wall between two different rooms.",
        example: "7 1\n11 14 15 11 14 11 14\n",
        variants: &[
            Program { pairs: Pairs::WithFirstLargest, ..RIGHT },
            Program { pairs: Pairs::WithLastLargest, ..RIGHT },
            Program { pairs: Pairs::WithAnyLargest, ..RIGHT },
        ],
    },
    Mistake {
        name: "last-line-skipped",
        cause: "both loops stop one short, so walls within the last row or column are never tried",
        fix: "Visit every cell, and test the bounds of its east and south neighbours separately.",
        example: "2 1\n15 15\n",
        variants: &[
            Program { pairs: Pairs::BeforeLastLines, tries: &[East, South], ..FROM_ZERO },
            Program { pairs: Pairs::BeforeLastLines, tries: &[East, South], ..RIGHT },
        ],
    },
];

/// In a misread grid neighbours disagree about their walls, so choices that are otherwise harmless
/// change the answers. This is every combination of them.
const fn swapped_headers() -> [Program; 30] {
    const SIDES: [&[Direction]; 3] = [&Direction::ALL, &[East, South], &[West, North]];
    let mut programs = [Program { swaps_header: true, ..FROM_ZERO }; 30];
    let mut at = 0;
    while at < programs.len() {
        let (program, kind) = (&mut programs[at], at / 2);
        let (method, sides) = (kind / SIDES.len(), SIDES[kind % SIDES.len()]);
        program.starts_at_largest = at % 2 == 1;
        match method {
            // Where no wall is needed, the sides tried make no difference.
            0 => (program.needs_wall, program.joins) = (false, sides),
            1..=3 => (program.joins, program.tries) = (SIDES[method - 1], sides),
            _ => (program.refloods, program.tries) = (true, sides),
        }
        at += 1;
    }
    programs
}
