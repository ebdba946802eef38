//! The small picture beside each entry of a legend. It is drawn as any panel is, so it always looks
//! like the real thing.

use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos, Size};

use super::grid;
use crate::picture::layers::UNIT;
use crate::problem::{Cell, Fill, Key, Panel};

pub(super) const WIDTH: usize = 48;
const HEIGHT: usize = 24;
/// Space around the cells for thick lines, in the units of the paths.
const PADDING: usize = 3;
const EXAMPLE_NUMBER: i32 = 12;

/// An `<svg>` element that shows `key`, with its top left corner at `x` and `y`.
pub(in crate::picture) fn swatch(key: Key, x: usize, y: usize) -> String {
    let panel = example_panel(key);
    let view_width = panel.cells.size().width * UNIT + 2 * PADDING;
    let view_height = UNIT + 2 * PADDING;
    format!(
        "<svg x=\"{x}\" y=\"{y}\" width=\"{WIDTH}\" height=\"{HEIGHT}\" \
         viewBox=\"-{PADDING} -{PADDING} {view_width} {view_height}\" \
         preserveAspectRatio=\"xMaxYMid\" text-anchor=\"middle\" stroke-linecap=\"round\">\n{}</svg>\n",
        grid::draw(&panel),
    )
}

/// One short row of cells that shows nothing but `key`.
fn example_panel(key: Key) -> Panel {
    let fills = match key {
        Key::Fill(fill) => fill.legend_fills(),
        Key::Number | Key::Mark(_) => vec![Fill::Empty],
        Key::Wall | Key::Breach | Key::Arrow => vec![Fill::Empty; 2],
    };
    let size = Size { width: fills.len(), height: 1 };
    let number = if key == Key::Number { Some(EXAMPLE_NUMBER) } else { None };
    let mut panel = Panel::new(Grid::from_fn(size, |pos| Cell { fill: fills[pos.col], number }));

    let first = Pos::new(0, 0);
    let second = Pos::new(0, 1);
    match key {
        Key::Mark(mark) => panel.marks.push((mark, vec![first])),
        Key::Wall => {
            let east_wall = 1 << (Direction::East as u8);
            panel.walls = Some(Rc::new(Grid::from_vec(size, vec![east_wall, 0])));
        }
        Key::Breach => panel.breach = Some((first, Direction::East)),
        Key::Arrow => panel.arrows.push([first, second]),
        Key::Fill(_) | Key::Number => {}
    }
    panel
}
