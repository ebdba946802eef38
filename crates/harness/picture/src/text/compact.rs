//! A panel at one character a cell. If even that is too wide, its columns are shown in several
//! parts, one under another.

use std::ops::Range;

use gridlab_core::{Direction, Pos};
use gridlab_problem::{Fill, Mark, Panel};

use super::block::Block;
use super::style::{WARNING, paint, paint_on};
use crate::palette::{fill_symbol, is_warning, mark_symbol};

/// The index is the sum of a cell's open sides: west 1, north 2, east 4 and south 8. A cell that is
/// open to the north and the east has 2 + 4 = 6, which is `└`.
const PASSAGES: [char; 16] =
    ['▫', '╴', '╵', '┘', '╶', '─', '└', '┴', '╷', '┐', '│', '┤', '┌', '┬', '├', '┼'];

/// One column in this many has its number above it.
const NUMBER_INTERVAL: usize = 10;

pub(super) fn draw(panel: &Panel, width: usize) -> Block {
    let size = panel.cells.size();
    let marks = panel.marks_by_cell();
    let has_passages = shows_passages(panel);

    // The parts are as few as fit beside the row numbers, and about equally wide.
    let margin = size.height.to_string().len();
    let part_count = size.width.div_ceil(width - margin - 1);
    let part_width = size.width.div_ceil(part_count);

    let mut lines = Vec::new();
    for first_col in (0..size.width).step_by(part_width) {
        let cols = first_col..size.width.min(first_col + part_width);
        if first_col > 0 {
            lines.push(String::new());
        }
        lines.push(format!("{:margin$} {}", "", column_numbers(cols.clone())));
        for row in 0..size.height {
            let mut line = format!("{:margin$} ", row + 1);
            for col in cols.clone() {
                let pos = Pos::new(row, col);
                line += &draw_cell(panel, pos, &marks[pos], has_passages);
            }
            lines.push(line);
        }
    }
    lines
}

/// Where no fill tells the cells apart, the walls are all there is to see.
pub(super) fn shows_passages(panel: &Panel) -> bool {
    panel.walls.is_some() && panel.cells.cells().iter().all(|cell| cell.fill == Fill::Empty)
}

fn draw_cell(panel: &Panel, pos: Pos, marks: &[Mark], has_passages: bool) -> String {
    if is_beside_removed_wall(panel, pos) {
        return paint(WARNING, 'X');
    }
    let fill = panel.cells[pos].fill;
    match marks.iter().copied().max_by_key(|&mark| priority(mark)) {
        // Nearly every cell may be a source, so that mark must not hide a fill that says more.
        Some(Mark::Source) if !matches!(fill, Fill::Empty | Fill::Off) => {
            paint_on(fill, fill_symbol(fill))
        }
        Some(mark) if is_warning(mark) => paint(WARNING, mark_symbol(mark)),
        Some(mark) => paint_on(fill, mark_symbol(mark)),
        None if has_passages => paint_on(fill, passage(panel, pos)),
        None => paint_on(fill, fill_symbol(fill)),
    }
}

fn is_beside_removed_wall(panel: &Panel, pos: Pos) -> bool {
    let Some((cell, side)) = panel.breach else { return false };
    let neighbour = panel.cells.size().step(cell, side);
    pos == cell || Some(pos) == neighbour
}

/// A cell has room for only one of its marks: the one with the highest priority.
fn priority(mark: Mark) -> u8 {
    match mark {
        Mark::Source => 0,
        Mark::Gain | Mark::Loss => 1,
        Mark::Focus => 2,
        Mark::Alert => 3,
        Mark::Differs => 4,
    }
}

fn passage(panel: &Panel, pos: Pos) -> char {
    let mut open_sides = 0;
    for side in Direction::ALL {
        if !panel.has_wall(pos, side) {
            open_sides += 1 << (side as usize);
        }
    }
    PASSAGES[open_sides]
}

/// Each number starts above its column. One that would reach past the last column is left out.
fn column_numbers(cols: Range<usize>) -> String {
    let mut line = String::new();
    for col in cols.clone().step_by(NUMBER_INTERVAL) {
        let number = (col + 1).to_string();
        if col + number.len() <= cols.end {
            line += &format!("{number:<NUMBER_INTERVAL$}");
        }
    }
    line.trim_end().to_owned()
}
