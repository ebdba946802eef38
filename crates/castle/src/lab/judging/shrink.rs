//! Simpler castles: with fewer rows or columns, or with fewer walls.

use std::ops::Range;

use gridlab_core::Direction::{East, South};
use gridlab_core::{Pos, Size};
use gridlab_harness::judging::cuts;

use crate::lab::case::Case;
use crate::lab::reference;

pub(super) fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    let size = case.size();
    let rows = cuts(size.height).map(|rows| (rows.len() * size.width, rows, 0..0));
    let cols = cuts(size.width).map(|cols| (cols.len() * size.height, 0..0, cols));
    let mut crops = Vec::from_iter(rows.chain(cols));
    crops.sort_by_key(|&(cells, ..)| std::cmp::Reverse(cells));
    let cropped = crops.into_iter().map(|(_, rows, cols)| without(case, rows, cols));

    let rooms = reference::rooms(case).of;
    let cleared = Case::from_walls(size, |pos, side| {
        size.step(pos, side).is_none_or(|next| rooms[pos] != rooms[next])
    });
    let sides = size.positions().flat_map(|pos| [(pos, East), (pos, South)]);
    let walls = sides
        .filter(move |&(pos, side)| case.has_wall(pos, side) && size.step(pos, side).is_some());
    let merged = walls.map(move |gone| {
        Case::from_walls(size, |pos, side| case.has_wall(pos, side) && (pos, side) != gone)
    });
    cropped.chain([cleared]).chain(merged)
}

/// The cells on the two sides of a cut meet at the wall of the one to the north or west.
fn without(case: &Case, rows: Range<usize>, cols: Range<usize>) -> Case {
    let Size { width, height } = case.size();
    let source = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
    Case::from_walls(
        Size { width: width - cols.len(), height: height - rows.len() },
        |pos, side| case.has_wall(Pos::new(source(pos.row, &rows), source(pos.col, &cols)), side),
    )
}
