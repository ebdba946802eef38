//! What the judge needs to know of storms.

mod layouts;
mod shapes;
mod shrink;

use std::io::{self, Write};
use std::time::Duration;

use firestorm::{CAPACITY, JUDGE};
use gridlab_core::{Grid, Pos, Size};
use gridlab_harness::judging::{Judged, Knob, Limit, Shape, counted};

use super::case::Case;
use super::{FirestormProblem, reference};

const MOST_ORDER: usize = *JUDGE.order.end();
const MOST_SIDE: usize = 1 << MOST_ORDER;
const MOST_CELLS: usize = MOST_SIDE * MOST_SIDE;
const MOST_CASTS: usize = *JUDGE.casts.end();
/// The first cast melts the four corners.
const MOST_ICE: u64 = MOST_CELLS as u64 * JUDGE.amount as u64 - 4;

impl Judged for FirestormProblem {
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const MEMORY_LIMIT_MB: u64 = 512;
    const SHAPES: &[Shape<Case>] = shapes::ALL;
    const SIZE: Knob = Knob {
        about: "the grid's side 2^N, not N (for N = 3, give 8)",
        capacity: 1 << *CAPACITY.order.start()..=1 << *CAPACITY.order.end(),
        is_power_of_two: true,
        usual: MOST_SIDE,
    };
    const COUNT: Option<Knob> = Some(Knob {
        about: "the number of casts, Q",
        capacity: CAPACITY.casts,
        is_power_of_two: false,
        usual: MOST_CASTS,
    });

    type Draft = Case;

    fn write_draft(case: Case, (): &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn samples() -> Vec<Case> {
        let rising = |Pos { row, col }| if row % 2 == 0 { col as u8 + 1 } else { 8 - col as u8 };
        let ice = Grid::from_fn(Size::square(8), rising);
        let mut holed = ice.clone();
        let rows = [1, 1, 2, 3, 3, 5, 5, 6, 7, 8, 8];
        let cols = [2, 8, 2, 3, 8, 5, 8, 3, 8, 1, 3];
        rows.into_iter().zip(cols).for_each(|(row, col)| holed[Pos::new(row - 1, col - 1)] = 0);
        let (mixed, cycle) = ([1, 2, 0, 3, 2, 1, 2, 3, 2, 3], [1, 2, 3, 1, 2, 3, 1, 2, 3, 1]);
        let whole = [&mixed[..1], &mixed[..2], &mixed[..5], &mixed, &cycle].map(|it| (&ice, it));
        let samples = whole.into_iter().chain([(&holed, &cycle[..])]);
        samples.map(|(ice, levels)| Case { ice: ice.clone(), levels: levels.into() }).collect()
    }

    fn limits() -> Vec<Limit<Case>> {
        let (least_order, least_casts) = (JUDGE.order.start(), JUDGE.casts.start());
        vec![
            Limit::new(format!("N = {least_order}"), |case| case.order() == *JUDGE.order.start()),
            Limit::new(format!("N = {MOST_ORDER}"), |case| case.order() == MOST_ORDER),
            Limit::new(format!("Q = {least_casts}"), |case| {
                case.levels.len() == *JUDGE.casts.start()
            }),
            Limit::new(format!("Q = {MOST_CASTS} and ice left at the end"), |case| {
                case.levels.len() == MOST_CASTS && reference::solve(case).0 > 0
            }),
            Limit::new(format!("both N = {MOST_ORDER} and Q = {MOST_CASTS}"), |case| {
                (case.order(), case.levels.len()) == (MOST_ORDER, MOST_CASTS)
            }),
            Limit::new("an amount of 0", |case| case.ice.cells().contains(&0)),
            Limit::new(format!("an amount of {}", JUDGE.amount), |case| {
                case.ice.cells().contains(&JUDGE.amount)
            }),
            Limit::new("a level of 0", |case| case.levels.contains(&0)),
            Limit::new(format!("a level of {MOST_ORDER}"), |case| {
                case.levels.contains(&(MOST_ORDER as u8))
            }),
            Limit::new("no ice left", |case| reference::solve(case).0 == 0),
            Limit::new(format!("the most ice left, {MOST_ICE}"), |case| {
                case.levels.len() == 1 && reference::solve(case).0 == MOST_ICE
            }),
            Limit::new(format!("a clump of {MOST_CELLS} cells"), |case| {
                !case.ice.cells().contains(&0) && reference::solve(case).1 == MOST_CELLS
            }),
        ]
    }

    fn describe(case: &Case) -> String {
        let (side, casts) = (case.ice.size().width, counted(case.levels.len(), "cast", "casts"));
        format!("{} {side} by {side} grid with {casts}", if side == 8 { "an" } else { "a" })
    }

    fn effort(case: &Case) -> usize {
        100 * case.ice.size().cells() * case.levels.len() / (MOST_CELLS * MOST_CASTS)
    }

    fn simpler(case: &Case) -> impl Iterator<Item = Case> {
        shrink::simpler(case)
    }
}
