//! The small picture beside each entry of a legend. It is drawn as any panel is, so it always looks
//! like the real thing. All have the same size, so that a legend lines up.

use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos, Size};
use gridlab_problem::{Cell, Fill, Key, Mark, Panel};

use super::grid;
use crate::palette::{UNIT, legend_fills};

/// A swatch is two cells wide.
pub(super) const WIDTH: usize = 2 * HEIGHT;
const HEIGHT: usize = 22;
const EXAMPLE_NUMBERS: [i32; 2] = [7, 12];

/// A group that shows `key`, with its top left corner at `x` and `y`.
pub(super) fn draw(key: Key, x: usize, y: usize) -> String {
    let panel = example_panel(key);
    // A row of more than two colours is squeezed.
    let across = WIDTH as f64 / (panel.cells.size().width * UNIT) as f64;
    let down = HEIGHT as f64 / UNIT as f64;
    grid::draw(&panel, &format!("translate({x} {y}) scale({across:.3} {down:.3})"))
}

/// The same as an `<svg>` element, for the legend of a page.
pub(crate) fn standalone_swatch(key: Key) -> String {
    format!("<svg width=\"{WIDTH}\" height=\"{HEIGHT}\">{}</svg>", draw(key, 0, 0))
}

/// One short row of cells that shows nothing but `key`.
fn example_panel(key: Key) -> Panel {
    let fills = match key {
        Key::Fill(fill @ (Fill::Group(_) | Fill::Depth(_))) => legend_fills(fill),
        Key::Fill(fill) => vec![fill; 2],
        // These two are bright.
        Key::Arrow | Key::Mark(Mark::Source) => vec![Fill::Off; 2],
        _ => vec![Fill::Empty; 2],
    };
    let size = Size { width: fills.len(), height: 1 };
    let mut panel = Panel::new(Grid::from_fn(size, |pos| {
        let number = if key == Key::Number { Some(EXAMPLE_NUMBERS[pos.col]) } else { None };
        Cell { fill: fills[pos.col], number }
    }));

    let first = Pos::new(0, 0);
    let second = Pos::new(0, 1);
    match key {
        Key::Mark(Mark::Source) => panel.links = Some(Rc::new(Grid::filled(size, vec![first]))),
        Key::Mark(mark) => panel.marks.push((mark, vec![first, second])),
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
