//! Ice drawn by a rule, mostly to test the search for clumps. Casts of level 0 turn nothing, so
//! they keep a pattern in shape.

use gridlab_core::{Grid, Pos};
use gridlab_problem::Draw;

use super::case::Case;
use super::extremes::MAX_AMOUNT;
use super::generators::{THICK, ice_from, with_random_levels};

/// Stairs so thin that no ice outlasts the casts.
pub(crate) fn vanishing(draw: &mut Draw) -> Case {
    let max_amount = draw.count.clamp(1, MAX_AMOUNT);
    turned_pattern(draw, is_on_stairs, |draw| draw.within(1..=max_amount))
}

/// Diagonal bands.
pub(crate) fn stairs(draw: &mut Draw) -> Case {
    thick_pattern(draw, is_on_stairs)
}

/// One icy cell, in a corner.
pub(crate) fn lone(draw: &mut Draw) -> Case {
    thick_pattern(draw, |pos| pos == Pos::new(0, 0))
}

/// The dark squares of a chessboard.
pub(crate) fn checkers(draw: &mut Draw) -> Case {
    thick_pattern(draw, is_dark_square)
}

/// Lone cells as in `checkers`, and one pair in a corner.
pub(crate) fn specks(draw: &mut Draw) -> Case {
    thick_pattern(draw, |pos| match (pos.row, pos.col) {
        // The pair, and the cells that would touch it.
        (0, 0) | (0, 1) => true,
        (0, 2) | (1, 1) => false,
        _ => is_dark_square(pos),
    })
}

/// Every second row, joined at the east end and the west end in turn.
pub(crate) fn snake(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    thick_pattern(draw, |pos| match pos.row % 4 {
        1 => pos.col == last,
        3 => pos.col == 0,
        _ => true,
    })
}

/// Four clumps, parted by an empty row and an empty column.
pub(crate) fn shores(draw: &mut Draw) -> Case {
    let empty_row = draw.within(1..=draw.size / 2);
    let empty_col = draw.within(1..=draw.size / 2);
    thick_pattern(draw, |pos| pos.row != empty_row && pos.col != empty_col)
}

/// Two clumps, parted by an empty row.
pub(crate) fn halves(draw: &mut Draw) -> Case {
    let empty_row = draw.size / 2;
    thick_pattern(draw, |pos| pos.row != empty_row)
}

/// Ice along the first row and the first column, whose corner lasts just until the last cast.
/// Successive seeds put that corner in each corner of the grid.
pub(crate) fn bridge(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    let corner = [(0, 0), (0, last), (last, 0), (last, last)][draw.in_turn(4)];
    let ice = ice_from(draw, |draw, pos| match (pos.row == corner.0, pos.col == corner.1) {
        (true, true) => draw.count.min(MAX_AMOUNT),
        (false, false) => 0,
        _ => MAX_AMOUNT,
    });
    with_level_zero(draw, ice)
}

/// One thick cell in a corner, and a line of thin ice along the opposite edge.
pub(crate) fn nugget(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    let (thick_row, thin_row) = [(0, last), (last, 0)][draw.in_turn(2)];
    let ice = ice_from(draw, |draw, pos| {
        if pos == Pos::new(thick_row, 0) {
            MAX_AMOUNT
        } else if pos.row == thin_row {
            (draw.count + 1).min(MAX_AMOUNT)
        } else {
            0
        }
    });
    with_level_zero(draw, ice)
}

/// A shaft runs from the empty top row down to the middle of one large clump.
pub(crate) fn well(draw: &mut Draw) -> Case {
    let side = draw.size;
    let ice = ice_from(draw, |_, pos| if is_around_shaft(side, pos) { 0 } else { MAX_AMOUNT });
    with_level_zero(draw, ice)
}

/// One clump full of nooks. A nook has one way in, so a search that drops a step never finds it.
/// Without a shaft the clump fills a long stack. Every second seed has one, to fill a long queue.
///
/// ```text
/// # # # # #
/// # # # # #
/// # . N . #     The nook N is open only to the north.
/// # # . # #
/// # # # # #
/// ```
pub(crate) fn nooks(draw: &mut Draw) -> Case {
    const TILE_SIDE: usize = 9;
    const HOLES: [Pos; 3] = [Pos::new(2, 1), Pos::new(2, 3), Pos::new(3, 2)];

    let side = draw.size;
    let has_shaft = draw.in_turn(2) == 1;
    let ice = ice_from(draw, |_, pos| {
        let in_tile = Pos::new(pos.row % TILE_SIDE, pos.col % TILE_SIDE);
        let is_hole = HOLES.contains(&in_tile) || (has_shaft && is_around_shaft(side, pos));
        if is_hole { 0 } else { MAX_AMOUNT }
    });
    with_level_zero(draw, ice)
}

/// A chessboard of the thickest ice, with casts of any level.
pub(crate) fn slow_fade(draw: &mut Draw) -> Case {
    let ice = ice_from(draw, |_, pos| if is_dark_square(pos) { MAX_AMOUNT } else { 0 });
    with_random_levels(draw, ice)
}

/// The empty cells that leave one way from the top row to the middle of the grid.
fn is_around_shaft(side: usize, pos: Pos) -> bool {
    let middle = side / 2;
    let is_above_clump = pos.row == 0 && pos.col != middle;
    let is_beside_shaft = pos.row < middle && pos.col.abs_diff(middle) == 1;
    is_above_clump || is_beside_shaft
}

/// Diagonal bands two cells wide: the most ice that can all melt at once.
fn is_on_stairs(pos: Pos) -> bool {
    (pos.row + pos.col) % 3 != 2
}

fn is_dark_square(pos: Pos) -> bool {
    (pos.row + pos.col).is_multiple_of(2)
}

fn thick_pattern(draw: &mut Draw, is_icy: impl Fn(Pos) -> bool) -> Case {
    turned_pattern(draw, is_icy, |draw| draw.within(THICK))
}

/// Successive seeds put the pattern's first cell in each corner in turn.
fn turned_pattern(
    draw: &mut Draw,
    is_icy: impl Fn(Pos) -> bool,
    amount: impl Fn(&mut Draw) -> usize,
) -> Case {
    let last = draw.size - 1;
    // Seed 0 gets a half turn, so that the grid's last corner comes first.
    let quarter_turns = draw.in_turn(4) + 2;
    let ice = ice_from(draw, |draw, pos| {
        let mut source = pos;
        for _ in 0..quarter_turns {
            source = Pos::new(last - source.col, source.row);
        }
        if is_icy(source) { amount(draw) } else { 0 }
    });
    with_level_zero(draw, ice)
}

fn with_level_zero(draw: &Draw, ice: Grid<u8>) -> Case {
    Case { ice, levels: vec![0; draw.count] }
}
