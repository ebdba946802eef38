//! What the generators build castles with: a rule for where walls stand, or for which room a cell
//! is in.

use gridlab_core::{Pos, Size};
use gridlab_problem::Draw;

use super::case::Case;
use super::extremes::MAX_CELLS;
use crate::lab::statement::reference;

/// One of the eight ways to turn or mirror a pattern.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    /// Whether rows become columns.
    transposes: bool,
    mirrors_rows: bool,
    mirrors_cols: bool,
}

impl Symmetry {
    pub(crate) const NONE: Self =
        Self { transposes: false, mirrors_rows: false, mirrors_cols: false };
    /// Mirrored both ways, so that the first cells become the last.
    pub(crate) const HALF_TURN: Self =
        Self { transposes: false, mirrors_rows: true, mirrors_cols: true };

    /// Successive seeds get each of the eight in turn.
    pub(crate) fn each_in_turn(draw: &Draw) -> Self {
        let bits = draw.in_turn(8);
        Self {
            transposes: (bits & 0b001) != 0,
            mirrors_rows: (bits & 0b010) != 0,
            mirrors_cols: (bits & 0b100) != 0,
        }
    }

    /// The same, but transposed for every second seed.
    pub(crate) fn transposed_in_turn(self, draw: &Draw) -> Self {
        Self { transposes: draw.in_turn(2) == 1, ..self }
    }

    /// The cell of a pattern of `size` that ends up at `pos`.
    fn source(self, size: Size, pos: Pos) -> Pos {
        let mut source = if self.transposes { Pos::new(pos.col, pos.row) } else { pos };
        if self.mirrors_rows {
            source.row = size.height - 1 - source.row;
        }
        if self.mirrors_cols {
            source.col = size.width - 1 - source.col;
        }
        source
    }
}

/// Asks `has_wall` about each pair of neighbours, row by row, the north or west cell first.
pub(crate) fn from_walls(size: Size, mut has_wall: impl FnMut(Pos, Pos) -> bool) -> Case {
    let case = Case::from_walls(size, |pos, side| match size.step(pos, side) {
        Some(next) => has_wall(pos, next),
        None => true,
    });
    let is_past_judge_limits = size.cells() > MAX_CELLS;
    if is_past_judge_limits || reference::find_rooms(&case).sizes.len() > 1 {
        return case;
    }
    // A valid test needs two rooms, so wall off the first cell.
    Case::from_walls(size, |pos, side| pos == Pos::new(0, 0) || case.has_wall(pos, side))
}

/// Puts a wall between each two neighbours to which `room_of` gives different labels.
pub(crate) fn from_rooms<Label: PartialEq>(
    size: Size,
    symmetry: Symmetry,
    room_of: impl Fn(Pos) -> Label,
) -> Case {
    from_turned_walls(size, symmetry, |a, b| room_of(a) != room_of(b))
}

/// One corridor through a square castle, in the order of `step_of`. Its last cell is walled off.
pub(crate) fn corridor(draw: &Draw, step_of: impl Fn(Pos) -> usize) -> Case {
    let size = Size::square(draw.size);
    let last_step = size.cells() - 1;
    from_turned_walls(size, Symmetry::each_in_turn(draw), |a, b| {
        let earlier = step_of(a).min(step_of(b));
        let later = step_of(a).max(step_of(b));
        later != earlier + 1 || later == last_step
    })
}

/// As [`from_walls`], with the pattern turned or mirrored.
fn from_turned_walls(size: Size, symmetry: Symmetry, has_wall: impl Fn(Pos, Pos) -> bool) -> Case {
    let turned_size =
        if symmetry.transposes { Size { width: size.height, height: size.width } } else { size };
    from_walls(turned_size, |a, b| has_wall(symmetry.source(size, a), symmetry.source(size, b)))
}
