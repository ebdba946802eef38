//! A panel at one character a cell. If even that is too wide, it is cut into bands of columns.

use std::ops::Range;

use gridlab_core::{Direction, Pos};

use super::{ALARM, Block, full, paint, style_of};
use crate::problem::{Fill, Key, Mark, Panel};

/// By the sum of `1 << side` over a cell's open sides.
const PASSAGES: [char; 16] =
    ['▫', '╴', '╵', '┘', '╶', '─', '└', '┴', '╷', '┐', '│', '┤', '┌', '┬', '├', '┼'];

pub(super) fn draw(panel: &Panel, width: usize) -> Block {
    let (size, marks) = (panel.cells.size(), panel.marks_by_cell());
    let margin = size.height.to_string().len();
    let beside_breach = panel.breach.map(|(pos, side)| [Some(pos), size.step(pos, side)]);
    let has_passages = shows_passages(panel);
    let cell = |pos: Pos| {
        let fill = panel.cells[pos].fill;
        match marks[pos].iter().max_by_key(|&&mark| urgency(mark)) {
            _ if beside_breach.is_some_and(|cells| cells.contains(&Some(pos))) => paint(ALARM, "X"),
            Some(mark @ (Mark::Alert | Mark::Differs)) => paint(ALARM, &mark.glyph().to_string()),
            Some(mark) => paint(style_of(fill), &mark.glyph().to_string()),
            None if has_passages && fill == Fill::Empty => {
                let open = Direction::ALL.into_iter().filter(|&side| !panel.has_wall(pos, side));
                let passage = PASSAGES[open.map(|side| 1 << side as usize).sum::<usize>()];
                paint(style_of(fill), &passage.to_string())
            }
            None => paint(style_of(fill), &fill.glyph().to_string()),
        }
    };
    let band = size.width.div_ceil(size.width.div_ceil(width - margin - 1));
    let mut lines = Vec::new();
    for first in (0..size.width).step_by(band) {
        let cols = first..size.width.min(first + band);
        lines.extend((first > 0).then(String::new));
        lines.push(format!("{:margin$} {}", "", ruler(cols.clone())));
        lines.extend((0..size.height).map(|row| {
            let cells: String = cols.clone().map(|col| cell(Pos::new(row, col))).collect();
            format!("{:margin$} {cells}", row + 1)
        }));
    }
    lines
}

/// A cell has room for only one of its marks.
fn urgency(mark: Mark) -> u8 {
    match mark {
        Mark::Gain | Mark::Loss => 0,
        Mark::Focus => 1,
        Mark::Alert => 2,
        Mark::Differs => 3,
    }
}

/// Where no fill tells the cells apart, the walls are all there is to see.
pub(super) fn shows_passages(panel: &Panel) -> bool {
    panel.walls.is_some() && panel.cells.cells().iter().all(|cell| cell.fill == Fill::Empty)
}

/// A number starts above every tenth column.
fn ruler(cols: Range<usize>) -> String {
    let mut ruler: String =
        cols.clone().step_by(10).map(|col| format!("{:<10}", col + 1)).collect();
    while ruler.trim_end().len() > cols.len() {
        ruler.truncate(ruler.len() - 10);
    }
    ruler.trim_end().to_owned()
}

pub(super) fn sample(key: Key) -> Option<String> {
    let glyph = |fill: Fill| paint(style_of(fill), &fill.glyph().to_string());
    match key {
        Key::Fill(fill @ (Fill::Group(_) | Fill::Depth(_))) => {
            Some(fill.family().into_iter().map(glyph).collect())
        }
        Key::Number | Key::Wall => None,
        _ => full::sample(key),
    }
}
