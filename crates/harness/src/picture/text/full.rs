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

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::{Grid, Pos, Size};

use super::{ALARM, Block, paint, style_of};
use crate::problem::{Cell, Fill, Key, Mark, Panel};

/// By the sum of `1 << side` over the walls that meet.
const CORNERS: [char; 16] =
    [' ', '─', '│', '┘', '─', '─', '└', '┴', '│', '┐', '│', '┤', '┌', '┬', '├', '┼'];

struct Layout<'a> {
    panel: &'a Panel,
    size: Size,
    /// What each cell holds, all of one width.
    bodies: Grid<String>,
    width: usize,
}

pub(super) fn draw(panel: &Panel, padding: usize) -> Block {
    let layout = Layout::new(panel, padding);
    let (size, margin) = (layout.size, layout.size.height.to_string().len());
    let mut lines = vec![format!("{:margin$} {}", "", layout.column_numbers(padding))];
    for row in 0..=size.height {
        if (0..size.width).any(|col| layout.wall_before(Pos::new(row, col), North)) {
            lines.push(format!("{:margin$} {}", "", layout.line_row(row)));
        }
        if row < size.height {
            lines.push(format!("{:margin$} {}", row + 1, layout.cell_row(row)));
        }
    }
    lines
}

impl<'a> Layout<'a> {
    fn new(panel: &'a Panel, padding: usize) -> Self {
        let (size, marks) = (panel.cells.size(), panel.marks_by_cell());
        let most_marks = marks.cells().iter().map(Vec::len).fold(padding, usize::max);
        let labels = label_width(panel) + padding;
        let bodies = Grid::from_fn(size, |pos| {
            let (cell, marks) = (panel.cells[pos], &marks[pos]);
            let signs: String = marks.iter().map(|mark| mark.glyph()).collect();
            let style = style_of(cell.fill);
            let body = format!("{:>labels$}{signs:most_marks$}", label(cell));
            let alarms = [Mark::Alert, Mark::Differs].map(Mark::glyph);
            let painted = body.split_inclusive(alarms).map(|part| {
                let (plain, alarm) = part.split_at(part.find(alarms).unwrap_or(part.len()));
                paint(style, plain) + &paint(ALARM, alarm)
            });
            painted.collect()
        });
        Self { panel, size, bodies, width: labels + most_marks }
    }

    fn column_numbers(&self, padding: usize) -> String {
        let labels = label_width(self.panel) + padding;
        let number = |col| format!(" {:width$}", format!("{col:labels$}"), width = self.width);
        (1..=self.size.width).map(number).collect()
    }

    fn cell_row(&self, row: usize) -> String {
        let mut line = String::new();
        for pos in (0..=self.size.width).map(|col| Pos::new(row, col)) {
            line += &self.between(pos, West, "│", 1);
            line += self.bodies.get(pos).map_or("", String::as_str);
        }
        line
    }

    fn line_row(&self, row: usize) -> String {
        let mut line = String::new();
        for col in 0..=self.size.width {
            let pos = Pos::new(row, col);
            let arms = [
                col > 0 && self.wall_before(Pos::new(row, col - 1), North),
                row > 0 && self.wall_before(Pos::new(row - 1, col), West),
                self.wall_before(pos, North),
                self.wall_before(pos, West),
            ];
            match arms.iter().rev().fold(0, |sum, &arm| 2 * sum + usize::from(arm)) {
                0 => line += &self.between(pos, West, "", 1),
                arms => line.push(CORNERS[arms]),
            }
            if col < self.size.width {
                line += &self.between(pos, North, "─", self.width);
            }
        }
        line
    }

    /// What lies on the west or north side of `pos`.
    fn between(&self, pos: Pos, side: Direction, wall: &str, length: usize) -> String {
        let breach = self.panel.breach.map(|(cell, side)| match side {
            East => (Pos::new(cell.row, cell.col + 1), West),
            South => (Pos::new(cell.row + 1, cell.col), North),
            West | North => (cell, side),
        });
        let blank = " ".repeat(length);
        match self.panel.cells.get(pos) {
            _ if breach == Some((pos, side)) => paint(ALARM, &"X".repeat(length)),
            _ if self.wall_before(pos, side) => wall.repeat(length),
            Some(cell) => paint(style_of(cell.fill), &blank),
            None => blank,
        }
    }

    /// Whether a wall is on the west or north side of `pos`, which may be just outside the grid.
    fn wall_before(&self, pos: Pos, side: Direction) -> bool {
        if self.size.contains(pos) {
            return self.panel.has_wall(pos, side);
        }
        self.size.step(pos, side).is_some_and(|it| self.panel.has_wall(it, side.opposite()))
    }
}

fn label_width(panel: &Panel) -> usize {
    let labels = panel.cells.cells().iter().map(|&cell| label(cell).chars().count());
    labels.fold(panel.cells.size().width.to_string().len(), usize::max)
}

fn label(Cell { fill, number }: Cell) -> String {
    match (fill, number) {
        (Fill::Half | Fill::On, Some(number)) => format!("{}{number}", fill.glyph()),
        (_, Some(number)) => number.to_string(),
        (Fill::Group(_) | Fill::Depth(_), None) => " ".to_owned(),
        (_, None) => fill.glyph().to_string(),
    }
}

pub(super) fn sample(key: Key) -> Option<String> {
    Some(match key {
        // Here the walls and numbers say all that these colours do.
        Key::Fill(Fill::Group(_) | Fill::Depth(_)) => return None,
        Key::Fill(fill) => paint(style_of(fill), &format!(" {} ", fill.glyph())),
        Key::Number => "123".to_owned(),
        Key::Mark(mark @ (Mark::Alert | Mark::Differs)) => {
            paint(ALARM, &format!(" {} ", mark.glyph()))
        }
        Key::Mark(mark) => format!(" {} ", mark.glyph()),
        Key::Wall => "───".to_owned(),
        Key::Breach => paint(ALARM, " X "),
        Key::Arrow => " → ".to_owned(),
    })
}
