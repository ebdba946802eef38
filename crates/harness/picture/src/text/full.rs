//! A panel with everything in it: walls, numbers and marks.
//!
//! ```text
//!     1   2   3
//!   ┌───────┬───┐     Lines and cells alternate both ways. A row of
//! 1 │ 4*  * X 2 │     lines that holds no wall is left out.
//!   ├────   │   │
//! 2 │  *  * │   │
//!   └───────┴───┘
//! ```
//!
//! Each cell draws the lines on its north and west. The last lines belong to positions just outside
//! the grid.

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::{Grid, Pos, Size};
use gridlab_problem::{Cell, Fill, Key, Mark, Panel};

use super::block::Block;
use super::style::{WARNING, paint, paint_on};
use crate::frame::needs_legend_entry;
use crate::palette::{fill_symbol, is_warning, mark_symbol};

/// The index is the sum of the walls that leave a corner: west 1, north 2, east 4 and south 8. Walls
/// to the east and the south give 4 + 8 = 12, which is `┌`.
const CORNERS: [char; 16] =
    [' ', '─', '│', '┘', '─', '─', '└', '┴', '│', '┐', '│', '┤', '┌', '┬', '├', '┼'];

/// A cell is its label and then its marks. Each has the same width in every cell.
struct Layout<'a> {
    panel: &'a Panel,
    size: Size,
    marks: Grid<Vec<Mark>>,
    label_width: usize,
    marks_width: usize,
}

/// Each label has at least `padding` columns on each side.
pub(super) fn draw(panel: &Panel, padding: usize) -> Block {
    let layout = Layout::new(panel, padding);
    let height = layout.size.height;
    let margin = height.to_string().len();
    let mut lines = vec![format!("{:margin$} {}", "", layout.column_numbers())];
    for row in 0..=height {
        if layout.has_wall_above(row) {
            lines.push(format!("{:margin$} {}", "", layout.line_above(row)));
        }
        if row < height {
            lines.push(format!("{:margin$} {}", row + 1, layout.cell_row(row)));
        }
    }
    lines
}

/// Whether the drawing of a panel has this symbol.
pub(super) fn has(panel: &Panel, key: Key) -> bool {
    let mut cells = panel.cells.cells().iter();
    match key {
        Key::Fill(fill) => {
            cells.any(|&cell| cell.fill == fill && label(cell).starts_with(fill_symbol(fill)))
        }
        Key::Number => cells.any(|cell| cell.number.is_some()),
        Key::Mark(_) | Key::Wall | Key::Breach | Key::Arrow => needs_legend_entry(panel, key),
    }
}

impl<'a> Layout<'a> {
    fn new(panel: &'a Panel, padding: usize) -> Self {
        let size = panel.cells.size();
        let marks = panel.marks_by_cell();
        // A cell must be wide enough for the number of its column too.
        let mut longest_label = size.width.to_string().len();
        let mut marks_width = padding;
        for pos in size.positions() {
            longest_label = longest_label.max(label(panel.cells[pos]).chars().count());
            marks_width = marks_width.max(marks[pos].len());
        }
        Self { panel, size, marks, label_width: padding + longest_label, marks_width }
    }

    fn column_numbers(&self) -> String {
        let mut line = String::new();
        for number in 1..=self.size.width {
            line += &format!(" {number:>width$}", width = self.label_width);
            line += &" ".repeat(self.marks_width);
        }
        line
    }

    fn cell_row(&self, row: usize) -> String {
        let mut line = String::new();
        for col in 0..=self.size.width {
            let pos = Pos::new(row, col);
            line += &self.edge(pos, West, "│", 1);
            if col < self.size.width {
                line += &self.cell(pos);
            }
        }
        line
    }

    fn cell(&self, pos: Pos) -> String {
        let cell = self.panel.cells[pos];
        let marks = &self.marks[pos];
        let mut painted = String::new();
        // The text that is waiting to be painted in the cell's own colours.
        let mut plain = format!("{:>width$}", label(cell), width = self.label_width);
        for &mark in marks {
            if is_warning(mark) {
                painted += &paint_on(cell.fill, &plain);
                painted += &paint(WARNING, mark_symbol(mark));
                plain.clear();
            } else {
                plain.push(mark_symbol(mark));
            }
        }
        plain += &" ".repeat(self.marks_width - marks.len());
        painted + &paint_on(cell.fill, &plain)
    }

    fn has_wall_above(&self, row: usize) -> bool {
        (0..self.size.width).any(|col| self.has_wall(Pos::new(row, col), North))
    }

    fn line_above(&self, row: usize) -> String {
        let mut line = String::new();
        for col in 0..=self.size.width {
            let pos = Pos::new(row, col);
            line += &self.corner(pos);
            if col < self.size.width {
                line += &self.edge(pos, North, "─", self.label_width + self.marks_width);
            }
        }
        line
    }

    /// The north-west corner of `pos`.
    fn corner(&self, pos: Pos) -> String {
        let Pos { row, col } = pos;
        let west = col > 0 && self.has_wall(Pos::new(row, col - 1), North);
        let north = row > 0 && self.has_wall(Pos::new(row - 1, col), West);
        let east = self.has_wall(pos, North);
        let south = self.has_wall(pos, West);
        let index = usize::from(west)
            + 2 * usize::from(north)
            + 4 * usize::from(east)
            + 8 * usize::from(south);
        if index == 0 { self.blank(pos, 1) } else { CORNERS[index].to_string() }
    }

    /// The west or north side of `pos`, as `length` characters.
    fn edge(&self, pos: Pos, side: Direction, wall: &str, length: usize) -> String {
        if self.removed_wall() == Some((pos, side)) {
            paint(WARNING, "X".repeat(length))
        } else if self.has_wall(pos, side) {
            wall.repeat(length)
        } else {
            self.blank(pos, length)
        }
    }

    /// Spaces, in the colour of the cell at `pos` if there is one.
    fn blank(&self, pos: Pos, length: usize) -> String {
        let spaces = " ".repeat(length);
        match self.panel.cells.get(pos) {
            Some(cell) => paint_on(cell.fill, spaces),
            None => spaces,
        }
    }

    /// The wall to remove, as the west or north side of a position.
    fn removed_wall(&self) -> Option<(Pos, Direction)> {
        let (pos, side) = self.panel.breach?;
        Some(match side {
            East => (Pos::new(pos.row, pos.col + 1), West),
            South => (Pos::new(pos.row + 1, pos.col), North),
            West | North => (pos, side),
        })
    }

    /// Whether a wall is on the west or north side of `pos`, which may be just outside the grid.
    fn has_wall(&self, pos: Pos, side: Direction) -> bool {
        if self.size.contains(pos) {
            return self.panel.has_wall(pos, side);
        }
        let inside = self.size.step(pos, side);
        inside.is_some_and(|inside| self.panel.has_wall(inside, side.opposite()))
    }
}

fn label(cell: Cell) -> String {
    match (cell.fill, cell.number) {
        (Fill::Half | Fill::On, Some(number)) => format!("{}{number}", fill_symbol(cell.fill)),
        (_, Some(number)) => number.to_string(),
        (Fill::Group(_) | Fill::Depth(_), None) => " ".to_owned(),
        (_, None) => fill_symbol(cell.fill).to_string(),
    }
}
