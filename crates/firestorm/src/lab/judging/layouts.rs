//! The generators. A turn shows only through the holes that it moves, so most of these mix ice with
//! holes; the rest draw a pattern for the search of clumps, and keep it with casts of level 0.

use firestorm::JUDGE;
use gridlab_core::{Grid, Pos, Size};
use gridlab_harness::judging::Draw;

use crate::lab::case::Case;
use crate::lab::reference;

const FULL: usize = JUDGE.amount as usize;
/// The least amount in a cell that is meant to last.
const THICK: usize = FULL * 3 / 5;

pub(super) fn random(draw: &mut Draw) -> Case {
    storm(draw, any_level, |draw, _| draw.within(0..=FULL))
}

pub(super) fn solid(draw: &mut Draw) -> Case {
    storm(draw, any_level, |draw, _| draw.within(THICK..=FULL))
}

pub(super) fn slush(draw: &mut Draw) -> Case {
    storm(draw, any_level, |draw, _| holed(draw, 33, 1, FULL))
}

pub(super) fn full(draw: &mut Draw) -> Case {
    storm(draw, any_level, |_, _| FULL)
}

pub(super) fn empty(draw: &mut Draw) -> Case {
    storm(draw, any_level, |_, _| 0)
}

pub(super) fn frost(draw: &mut Draw) -> Case {
    let (holes, most) = (draw.pick(&[0, 10, 25, 40, 60, 80]), draw.within(1..=3));
    storm(draw, any_level, |draw, _| holed(draw, holes, 1, most))
}

/// Holes spread slowly and then all at once. This aims for the last cast to fall in between, when
/// every cast before it has left its mark.
pub(super) fn thaw(draw: &mut Draw) -> Case {
    let cells = draw.size.pow(2);
    let tries = (100_000 / cells / draw.count.max(1)).min(8);
    let make = |draw: &mut Draw| {
        // With no time to search, take what leaves half the ice at the judge's limits.
        let holes = if tries < 2 { 7 } else { draw.within(5..=25) };
        let most = (draw.count * draw.within(1..=if tries < 2 { 1 } else { 4 }) / 10 + 2).min(FULL);
        storm(draw, any_level, |draw, _| holed(draw, holes, most * 3 / 5, most))
    };
    draw.best_of(tries, make, |case| cells - reference::solve(case).1.abs_diff(cells / 2))
}

pub(super) fn ladder(draw: &mut Draw) -> Case {
    let first = draw.in_turn(order(draw) + 1);
    let level = |draw: &mut Draw, cast: usize| (first + cast) % (order(draw) + 1);
    let most = (draw.count + 2).min(FULL);
    storm(draw, level, |draw, _| holed(draw, 20, 1, most))
}

/// The smallest blocks and the largest come first, since those are the slowest to turn.
pub(super) fn one_level(draw: &mut Draw) -> Case {
    let levels = Vec::from_iter([0, order(draw)].into_iter().chain(1..order(draw)));
    let level = levels[draw.in_turn(levels.len())];
    let (holes, most) =
        if draw.count > FULL { (3, FULL) } else { (20, (draw.count + 2).min(FULL)) };
    storm(draw, |_, _| level, |draw, _| holed(draw, holes, most / 2, most))
}

pub(super) fn vanishing(draw: &mut Draw) -> Case {
    let most = draw.count.clamp(1, FULL);
    pattern(draw, |draw, pos| if is_staircase(pos) { draw.within(1..=most) } else { 0 })
}

pub(super) fn stairs(draw: &mut Draw) -> Case {
    drawn(draw, is_staircase)
}

pub(super) fn lone(draw: &mut Draw) -> Case {
    drawn(draw, |pos| pos == Pos::new(0, 0))
}

pub(super) fn checkers(draw: &mut Draw) -> Case {
    drawn(draw, |pos| (pos.row + pos.col) % 2 == 0)
}

pub(super) fn specks(draw: &mut Draw) -> Case {
    drawn(draw, |Pos { row, col }| match (row, col) {
        (0, 0..=1) => true,
        (0, 2) | (1, 1) => false,
        _ => (row + col) % 2 == 0,
    })
}

pub(super) fn snake(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    drawn(draw, |Pos { row, col }| row % 2 == 0 || col == if row % 4 == 1 { last } else { 0 })
}

pub(super) fn shores(draw: &mut Draw) -> Case {
    let cross = Pos::new(draw.within(1..=draw.size / 2), draw.within(1..=draw.size / 2));
    drawn(draw, |pos| pos.row != cross.row && pos.col != cross.col)
}

pub(super) fn halves(draw: &mut Draw) -> Case {
    let gap = draw.size / 2;
    drawn(draw, |pos| pos.row != gap)
}

pub(super) fn well(draw: &mut Draw) -> Case {
    let middle = draw.size / 2;
    let is_icy =
        |Pos { row, col }| col == middle || row > 0 && (row >= middle || col.abs_diff(middle) > 1);
    storm(draw, |_, _| 0, |_, pos| if is_icy(pos) { FULL } else { 0 })
}

pub(super) fn slow_fade(draw: &mut Draw) -> Case {
    storm(draw, any_level, |_, pos| if (pos.row + pos.col) % 2 == 0 { FULL } else { 0 })
}

/// Diagonal bands two cells wide: the most ice that can all melt at once.
fn is_staircase(pos: Pos) -> bool {
    (pos.row + pos.col) % 3 != 2
}

fn drawn(draw: &mut Draw, is_icy: impl Fn(Pos) -> bool) -> Case {
    pattern(draw, |draw, pos| if is_icy(pos) { draw.within(THICK..=FULL) } else { 0 })
}

/// Casts of level 0, on a pattern whose first cell goes to each corner in turn, the last first.
fn pattern(draw: &mut Draw, mut amount: impl FnMut(&mut Draw, Pos) -> usize) -> Case {
    let (last, turns) = (draw.size - 1, draw.in_turn(4) + 2);
    let turned = |pos| (0..turns).fold(pos, |Pos { row, col }, _| Pos::new(last - col, row));
    storm(draw, |_, _| 0, |draw, pos| amount(draw, turned(pos)))
}

fn storm(
    draw: &mut Draw,
    level: impl Fn(&mut Draw, usize) -> usize,
    mut amount: impl FnMut(&mut Draw, Pos) -> usize,
) -> Case {
    let ice = Grid::from_fn(Size::square(draw.size), |pos| amount(draw, pos) as u8);
    Case { ice, levels: (0..draw.count).map(|cast| level(draw, cast) as u8).collect() }
}

fn holed(draw: &mut Draw, holes: usize, least: usize, most: usize) -> usize {
    if draw.chance(holes) { 0 } else { draw.within(least..=most) }
}

fn any_level(draw: &mut Draw, _cast: usize) -> usize {
    draw.within(0..=order(draw))
}

fn order(draw: &Draw) -> usize {
    draw.size.ilog2() as usize
}
