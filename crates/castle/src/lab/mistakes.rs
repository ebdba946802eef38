//! The mistakes that learners make, each as the programs that make it. Their causes and fixes are
//! in `mistakes.ftl`.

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
        cause: "same-room-cause",
        fix: "same-room-fix",
        example: "3 2\n11 6 7\n11 12 13\n",
        variants: &[
            Program { pairs: Pairs::Any, ..CORRECT },
            Program { pairs: Pairs::Any, needs_wall: false, ..CORRECT },
        ],
    },
    Mistake {
        name: "two-largest",
        cause: "two-largest-cause",
        fix: "two-largest-fix",
        example: "5 1\n11 14 15 11 14\n",
        variants: &[Program { pairs: Pairs::TwoLargest, ..CORRECT }],
    },
    Mistake {
        name: "rooms-by-size",
        cause: "rooms-by-size-cause",
        fix: "rooms-by-size-fix",
        example: "2 1\n15 15\n",
        variants: &[
            Program { pairs: Pairs::DifferentSizes, ..FROM_ZERO },
            Program { pairs: Pairs::DifferentSizes, ..CORRECT },
        ],
    },
    Mistake {
        name: "header-swapped",
        cause: "header-swapped-cause",
        fix: "header-swapped-fix",
        example: "3 1\n11 14 15\n",
        variants: &swapped_headers(),
    },
    Mistake {
        name: "one-direction",
        cause: "one-direction-cause",
        fix: "one-direction-fix",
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
        cause: "largest-only-cause",
        fix: "largest-only-fix",
        example: "7 1\n11 14 15 11 14 11 14\n",
        variants: &[
            Program { pairs: Pairs::WithFirstLargest, ..CORRECT },
            Program { pairs: Pairs::WithLastLargest, ..CORRECT },
            Program { pairs: Pairs::WithAnyLargest, ..CORRECT },
        ],
    },
    Mistake {
        name: "last-line-skipped",
        cause: "last-line-skipped-cause",
        fix: "last-line-skipped-fix",
        example: "2 1\n15 15\n",
        variants: &[
            Program { visits: Area::BeforeLastLines, tries: &[East, South], ..FROM_ZERO },
            Program { visits: Area::BeforeLastLines, tries: &[East, South], ..CORRECT },
        ],
    },
    Mistake {
        name: "top-row-skipped",
        cause: "top-row-skipped-cause",
        fix: "top-row-skipped-fix",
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
        cause: "width-for-height-cause",
        fix: "width-for-height-fix",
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
        cause: "wrong-tie-cause",
        fix: "wrong-tie-fix",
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
