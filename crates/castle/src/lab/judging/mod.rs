//! What the judge needs to know of castles.

mod layouts;
mod shapes;
mod shrink;

use std::io::{self, Write};
use std::time::Duration;

use castle::{CAPACITY, JUDGE};
use gridlab_core::{Direction, Grid, Pos, Size};
use gridlab_harness::judging::{Checker, Judged, Knob, Limit, Shape};

use super::case::Case;
use super::editions::{Choice, Format, Wall};
use super::{CastleProblem, reference};

impl Judged for CastleProblem {
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MEMORY_LIMIT_MB: u64 = 128;
    const SHAPES: &[Shape<Case>] = shapes::ALL;
    const SIZE: Knob = Knob {
        about: "the castle's longer side",
        capacity: 1..=CAPACITY.cells.isqrt(),
        is_power_of_two: false,
        usual: JUDGE.side,
    };
    const COUNT: Option<Knob> = None;

    type Draft = Case;

    fn write_draft(case: Case, format: &Format, out: &mut dyn Write) -> io::Result<()> {
        case.write(format.header, out)
    }

    fn samples() -> Vec<Case> {
        let rows = [
            [11, 6, 11, 6, 3, 10, 6],
            [7, 9, 6, 13, 5, 15, 5],
            [1, 10, 12, 7, 13, 7, 5],
            [13, 11, 10, 8, 10, 12, 13],
        ];
        let size = Size { width: rows[0].len(), height: rows.len() };
        vec![Case { cells: Grid::from_vec(size, rows.concat()) }]
    }

    fn limits() -> Vec<Limit<Case>> {
        let castle::Limits { side, cells, .. } = JUDGE;
        vec![
            Limit::new("a width of 1", |case| case.size().width == 1),
            Limit::new("a height of 1", |case| case.size().height == 1),
            Limit::new(format!("a width of {side}"), |case| case.size().width == JUDGE.side),
            Limit::new(format!("a height of {side}"), |case| case.size().height == JUDGE.side),
            Limit::new(format!("{cells} cells"), |case| case.size().cells() == JUDGE.cells),
            Limit::new("only two rooms", |case| reference::solve(case).rooms == 2),
            Limit::new(format!("{cells} rooms"), |case| {
                reference::solve(case).rooms == JUDGE.cells
            }),
            Limit::new(format!("a room of {} cells", cells - 1), |case| {
                reference::solve(case).largest == JUDGE.cells - 1
            }),
        ]
    }

    fn describe(case: &Case) -> String {
        let Size { width, height } = case.size();
        format!(
            "a castle {width} wide and {height} high, with {} rooms",
            reference::solve(case).rooms
        )
    }

    fn effort(case: &Case) -> usize {
        // The usual solution searches the whole castle again for each wall.
        100 * case.size().cells().pow(2) / JUDGE.cells.pow(2)
    }

    fn simpler(case: &Case) -> impl Iterator<Item = Case> {
        shrink::simpler(case)
    }

    fn checker(format: &Format) -> Option<Checker<Case>> {
        (format.asks_wall == Some(Choice::Any)).then_some(names_a_best_wall)
    }
}

/// Whether `tokens` are the rooms, the largest, and any best wall from either of its sides.
fn names_a_best_wall(case: &Case, tokens: &[&str]) -> bool {
    let (answers, rooms) = (reference::solve(case), reference::rooms(case));
    let is_best = |cell: Pos, side: Direction| {
        let (here, there) = (rooms.of[cell], rooms.of[case.size().step(cell, side)?]);
        Some(
            here != there
                && rooms.sizes[here] + rooms.sizes[there] == answers.largest_after_removal,
        )
    };
    let given = tokens.join(" ");
    let Some(wall) = given.strip_prefix(&format!("{} {} ", answers.rooms, answers.largest)) else {
        return false;
    };
    let mut walls =
        case.size().positions().flat_map(|cell| Direction::ALL.map(|side| Wall { cell, side }));
    walls.any(|it| is_best(it.cell, it.side) == Some(true) && it.to_string() == wall)
}
