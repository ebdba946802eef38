//! The mistakes that learners make, each as the programs that make it. Their causes and fixes are
//! in `mistakes.ftl`.

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_problem::Mistake;
use gridlab_problem::Remedy::{Condition, Exchange, Name, Operator, Value};

use super::area::Area;
use super::model::{Pairs, Program};
use super::wall_order::WallOrder;

const CORRECT: Program = Program::CORRECT;
/// Its best size starts at 0, which does no harm until another mistake finds no wall.
const FROM_ZERO: Program = Program { starts_at_largest: false, ..CORRECT };

pub(crate) const ALL: &[Mistake<Program>] = &[
    Mistake::new("same-room", "3 2\n11 6 7\n11 12 13\n").mended_by(&[Condition]).made_by(&[
        Program { pairs: Pairs::Any, ..CORRECT },
        Program { pairs: Pairs::Any, needs_wall: false, ..CORRECT },
    ]),
    Mistake::new("two-largest", "5 1\n11 14 15 11 14\n")
        .made_by(&[Program { pairs: Pairs::TwoLargest, ..CORRECT }]),
    Mistake::new("rooms-by-size", "2 1\n15 15\n").mended_by(&[Name]).made_by(&[
        Program { pairs: Pairs::DifferentSizes, ..FROM_ZERO },
        Program { pairs: Pairs::DifferentSizes, ..CORRECT },
    ]),
    Mistake::new("header-swapped", "3 1\n11 14 15\n")
        .mended_by(&[Exchange])
        .made_by(&swapped_headers()),
    Mistake::new("one-direction", "1 2\n15\n15\n").made_by(&[
        Program { tries: &[East], ..FROM_ZERO },
        Program { tries: &[East], ..CORRECT },
        Program { tries: &[South], ..FROM_ZERO },
        Program { tries: &[South], ..CORRECT },
    ]),
    Mistake::new("largest-only", "7 1\n11 14 15 11 14 11 14\n").made_by(&[
        Program { pairs: Pairs::WithFirstLargest, ..CORRECT },
        Program { pairs: Pairs::WithLastLargest, ..CORRECT },
        Program { pairs: Pairs::WithAnyLargest, ..CORRECT },
    ]),
    Mistake::new("last-line-skipped", "2 1\n15 15\n").mended_by(&[Operator, Value]).made_by(&[
        Program { visits: Area::BeforeLastLines, tries: &[East, South], ..FROM_ZERO },
        Program { visits: Area::BeforeLastLines, tries: &[East, South], ..CORRECT },
    ]),
    Mistake::new("top-row-skipped", "2 1\n15 15\n").mended_by(&[Operator, Value]).made_by(&[
        Program { visits: Area::BelowTopRow, ..FROM_ZERO },
        Program { visits: Area::BelowTopRow, ..CORRECT },
        Program { visits: Area::BelowTopRowOfSeveral, ..FROM_ZERO },
        Program { visits: Area::BelowTopRowOfSeveral, ..CORRECT },
    ]),
    Mistake::new("width-for-height", "1 3\n7\n13\n15\n").mended_by(&[Name]).made_by(&[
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
    ]),
    Mistake::new("wrong-tie", "1 3\n15\n15\n15\n").mended_by(&[Operator]).made_by(&wrong_ties()),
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
