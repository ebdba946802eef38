//! Simpler castles: with fewer rows or columns, or with fewer walls.

use std::cmp::Reverse;
use std::iter::once;
use std::ops::Range;

use gridlab_core::Direction::{East, South};
use gridlab_core::{Pos, Size};
use gridlab_problem::cuts;

use super::case::Case;
use crate::lab::statement::answers::Wall;
use crate::lab::statement::reference;

/// The castles to try in place of `case`, the biggest changes first.
pub(crate) fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    with_fewer_lines(case)
        .chain(once(without_walls_inside_rooms(case)))
        .chain(with_one_wall_fewer(case))
}

/// Rows and columns to leave out.
struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

/// Leaves out some rows or some columns, the most cells first.
fn with_fewer_lines(case: &Case) -> impl Iterator<Item = Case> {
    let Size { width, height } = case.size();
    let row_cuts = cuts(height).map(|rows| Cut { rows, cols: 0..0 });
    let col_cuts = cuts(width).map(|cols| Cut { rows: 0..0, cols });
    let mut all_cuts: Vec<Cut> = row_cuts.chain(col_cuts).collect();
    all_cuts.sort_by_key(|cut| Reverse(cut.rows.len() * width + cut.cols.len() * height));
    all_cuts.into_iter().map(|cut| without_lines(case, &cut))
}

/// The cells on the two sides of a cut meet at the wall of the one to the north or west.
fn without_lines(case: &Case, cut: &Cut) -> Case {
    let size = Size {
        width: case.size().width - cut.cols.len(),
        height: case.size().height - cut.rows.len(),
    };
    Case::from_walls(size, |pos, side| {
        let old_pos = Pos::new(old_line(pos.row, &cut.rows), old_line(pos.col, &cut.cols));
        case.has_wall(old_pos, side)
    })
}

/// The number that a row or column had before the lines `removed` were left out.
fn old_line(line: usize, removed: &Range<usize>) -> usize {
    if line < removed.start { line } else { line + removed.len() }
}

/// The same rooms, with only the walls that separate two of them.
fn without_walls_inside_rooms(case: &Case) -> Case {
    let rooms = reference::find_rooms(case);
    Case::from_walls(case.size(), |cell, side| {
        rooms.size_after_removing(Wall { cell, side }).is_some()
    })
}

/// Removes each inner wall in turn.
fn with_one_wall_fewer(case: &Case) -> impl Iterator<Item = Case> {
    let size = case.size();
    size.positions()
        .flat_map(|cell| [Wall { cell, side: East }, Wall { cell, side: South }])
        .filter(move |wall| size.step(wall.cell, wall.side).is_some())
        .filter(|wall| case.has_wall(wall.cell, wall.side))
        .map(|wall| without_wall(case, wall))
}

fn without_wall(case: &Case, removed: Wall) -> Case {
    Case::from_walls(case.size(), |cell, side| {
        case.has_wall(cell, side) && (Wall { cell, side }) != removed
    })
}
