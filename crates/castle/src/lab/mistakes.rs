//! The mistakes that learners make, each as the programs that make it.

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_harness::explaining::Mistake;

use super::area::Area;
use super::model::{Pairs, Program};
use super::wall_order::WallOrder;

const CORRECT: Program = Program::CORRECT;
/// Its best size starts at 0, which does no harm until another mistake finds no wall.
const FROM_ZERO: Program = Program { starts_at_largest: false, ..CORRECT };

pub(super) const ALL: &[Mistake<Program>] = &[
    Mistake {
        name: "same-room",
        cause: "a wall with the same room on both sides is removed, and that room counts twice",
        fix: "Add two sizes only when the cells on the two sides have different room numbers.",
        example: "3 2\n11 6 7\n11 12 13\n",
        variants: &[
            Program { pairs: Pairs::Any, ..CORRECT },
            Program { pairs: Pairs::Any, needs_wall: false, ..CORRECT },
        ],
    },
    Mistake {
        name: "two-largest",
        cause: "the two largest rooms are added, whether or not they touch",
        fix: "Go through the walls, and add the sizes of the two rooms that each one parts.",
        example: "5 1\n11 14 15 11 14\n",
        variants: &[Program { pairs: Pairs::TwoLargest, ..CORRECT }],
    },
    Mistake {
        name: "rooms-by-size",
        cause: "rooms are told apart by their sizes, so two equal rooms never merge",
        fix: "Give each room a number of its own, and compare the numbers.",
        example: "2 1\n15 15\n",
        variants: &[
            Program { pairs: Pairs::DifferentSizes, ..FROM_ZERO },
            Program { pairs: Pairs::DifferentSizes, ..CORRECT },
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
            Program { tries: &[East], ..CORRECT },
            Program { tries: &[South], ..FROM_ZERO },
            Program { tries: &[South], ..CORRECT },
        ],
    },
    Mistake {
        name: "largest-only",
        cause: "only the largest room's walls are tried, though two other rooms may give more",
        fix: "Try every wall between two different rooms.",
        example: "7 1\n11 14 15 11 14 11 14\n",
        variants: &[
            Program { pairs: Pairs::WithFirstLargest, ..CORRECT },
            Program { pairs: Pairs::WithLastLargest, ..CORRECT },
            Program { pairs: Pairs::WithAnyLargest, ..CORRECT },
        ],
    },
    Mistake {
        name: "last-line-skipped",
        cause: "both loops stop one short, so walls within the last row or column are never tried",
        fix: "Visit every cell, and test the bounds of its east and south neighbours separately.",
        example: "2 1\n15 15\n",
        variants: &[
            Program { visits: Area::BeforeLastLines, tries: &[East, South], ..FROM_ZERO },
            Program { visits: Area::BeforeLastLines, tries: &[East, South], ..CORRECT },
        ],
    },
    Mistake {
        name: "top-row-skipped",
        cause: "the loop over the rows leaves out the top one, so walls within it are never tried",
        fix: "Visit the top row too: its cells have no north neighbour, but an east one.",
        example: "2 1\n15 15\n",
        variants: &[
            Program { visits: Area::BelowTopRow, ..FROM_ZERO },
            Program { visits: Area::BelowTopRow, ..CORRECT },
            Program { visits: Area::BelowTopRowOfSeveral, ..FROM_ZERO },
            Program { visits: Area::BelowTopRowOfSeveral, ..CORRECT },
        ],
    },
    Mistake {
        name: "width-for-height",
        cause: "the search for a wall mixes up width and height, so it misses part of the castle",
        fix: "In each loop and bounds test, rows go with height and columns with width.",
        example: "1 3\n7\n13\n15\n",
        variants: &[
            Program { visits: Area::RowsToWidth, ..FROM_ZERO },
            Program { visits: Area::RowsToWidth, ..CORRECT },
            Program { visits: Area::RowsToWidth, tries: &[North, East], ..FROM_ZERO },
            Program { visits: Area::RowsToWidth, tries: &[North, East], ..CORRECT },
            Program { visits: Area::ColumnsToHeight, ..FROM_ZERO },
            Program { visits: Area::ColumnsToHeight, ..CORRECT },
            Program { visits: Area::ColumnsToHeight, tries: &[West, North], ..FROM_ZERO },
            Program { visits: Area::ColumnsToHeight, tries: &[West, North], ..CORRECT },
            Program { visits: Area::BoundsSwapped, ..FROM_ZERO },
            Program { visits: Area::BoundsSwapped, ..CORRECT },
            Program { visits: Area::BoundsSwapped, adds_outside: true, ..FROM_ZERO },
            Program { visits: Area::BoundsSwapped, tries: &[North, East], ..FROM_ZERO },
            Program { visits: Area::BoundsSwapped, tries: &[North, East], ..CORRECT },
            Program { visits: Area::BoundsSwapped, tries: &[West, North], ..FROM_ZERO },
            Program { visits: Area::BoundsSwapped, tries: &[West, North], ..CORRECT },
        ],
    },
    Mistake {
        name: "wrong-tie",
        cause: "of equally good walls the wrong one is chosen, or it is named from the wrong side",
        fix: "Name only N or E walls. Prefer the westmost cell, then southmost, then N.",
        example: "1 3\n15\n15\n15\n",
        variants: &wrong_ties(),
    },
];

/// A program for every order of the walls but the right one.
const fn wrong_ties() -> [Program; WallOrder::COUNT - 1] {
    let mut programs = [CORRECT; WallOrder::COUNT - 1];
    // A `const fn` cannot use `for`.
    let mut index = 0;
    while index < programs.len() {
        programs[index].wall_order = WallOrder::numbered(index + 1);
        index += 1;
    }
    programs
}

/// The sides that a program may look at: all four, or one of each opposite pair.
const SIDE_CHOICES: [&[Direction]; 3] = [&Direction::ALL, &[East, South], &[West, North]];
/// The arms of the `match` in [`swapped_header`].
const METHODS: usize = 5;
/// The best size starts at 0, or at the largest room's.
const STARTS: usize = 2;
const SWAPPED_HEADERS: usize = METHODS * SIDE_CHOICES.len() * STARTS;

/// In a misread grid neighbours disagree about their walls, so choices that are otherwise harmless
/// change the answers. This is every combination of them.
const fn swapped_headers() -> [Program; SWAPPED_HEADERS] {
    let mut programs = [CORRECT; SWAPPED_HEADERS];
    let mut number = 0;
    while number < programs.len() {
        programs[number] = swapped_header(number);
        number += 1;
    }
    programs
}

/// Reads `number` as three digits, from the lowest: the start, the sides and the method.
const fn swapped_header(number: usize) -> Program {
    let starts_at_largest = number % STARTS == 1;
    let sides = SIDE_CHOICES[(number / STARTS) % SIDE_CHOICES.len()];
    let method = number / STARTS / SIDE_CHOICES.len();

    let base = Program { swaps_header: true, starts_at_largest, ..CORRECT };
    match method {
        // Where no wall is needed, the sides tried make no difference.
        0 => Program { needs_wall: false, joins: sides, ..base },
        1 => Program { joins: &Direction::ALL, tries: sides, ..base },
        2 => Program { joins: &[East, South], tries: sides, ..base },
        3 => Program { joins: &[West, North], tries: sides, ..base },
        _ => Program { refloods: true, tries: sides, ..base },
    }
}
