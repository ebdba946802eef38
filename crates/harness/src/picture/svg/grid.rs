//! A panel's grid as SVG, in the units of its layers; and the small grids that a legend shows.

use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos, Size};

use crate::picture::layers::{self, Layer, Pen, UNIT};
use crate::problem::{Cell, Fill, Key, Panel};

pub(super) fn draw(panel: &Panel) -> String {
    let layers = layers::lines(panel).into_iter().chain(layers::signs(panel));
    fills(&panel.cells) + &layers.map(|layer| path(&layer)).collect::<String>() + &labels(panel)
}

/// A path for each fill, with a rectangle for each stretch of a row.
fn fills(cells: &Grid<Cell>) -> String {
    let mut paths: Vec<(Fill, String)> = Vec::new();
    for (row, cells) in cells.rows().enumerate() {
        let mut x = 0;
        for stretch in cells.chunk_by(|a, b| a.fill == b.fill) {
            let (fill, width) = (stretch[0].fill, stretch.len() * UNIT);
            let rectangle = format!("M{x} {}h{width}v{UNIT}h-{width}z", row * UNIT);
            match paths.iter_mut().find(|(known, _)| *known == fill) {
                Some((_, path)) => *path += &rectangle,
                None => paths.push((fill, rectangle)),
            }
            x += width;
        }
    }
    paths
        .iter()
        .map(|(fill, d)| format!("<path fill=\"{}\" d=\"{d}\"/>\n", fill.colour().0))
        .collect()
}

fn path(Layer { pen: Pen { colour, width }, shape, cells, .. }: &Layer) -> String {
    if shape.is_empty() {
        return String::new();
    }
    let d: String =
        cells.iter().map(|it| format!("M{} {}{shape}", it.col * UNIT, it.row * UNIT)).collect();
    // Slide programs do not know colours of eight digits.
    let (colour, alpha) = colour.split_at("#rrggbb".len());
    let opacity = u8::from_str_radix(alpha, 16)
        .map_or(String::new(), |alpha| format!(" opacity=\"{:.2}\"", f64::from(alpha) / 255.0));
    match width {
        0 => format!("<path fill=\"{colour}\"{opacity} d=\"{d}\"/>\n"),
        _ => format!(
            "<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"{opacity} d=\"{d}\"/>\n"
        ),
    }
}

fn labels(panel: &Panel) -> String {
    let label = |pos: Pos| {
        let (cell, (text, size)) = (panel.cells[pos], layers::label(panel.cells[pos]));
        let (x, y) = (pos.col * UNIT + UNIT / 2, pos.row * UNIT + UNIT / 2 + size * 3 / 8);
        let colour = cell.fill.text_colour().0;
        (!text.is_empty()).then(|| {
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\">{text}</text>\n"
            )
        })
    };
    panel.cells.size().positions().filter_map(label).collect()
}

/// What `key` looks like, as an element of the given box. It is drawn as any panel is, so it
/// cannot drift from the picture.
pub(in crate::picture) fn swatch(
    key: Key,
    x: usize,
    y: usize,
    [width, height]: [usize; 2],
) -> String {
    let fills = match key {
        Key::Fill(fill) => fill.family(),
        Key::Number | Key::Mark(_) => vec![Fill::Empty],
        Key::Wall | Key::Breach | Key::Arrow => vec![Fill::Empty; 2],
    };
    let (size, first) = (Size { width: fills.len(), height: 1 }, Pos::default());
    let number = (key == Key::Number).then_some(12);
    let mut panel = Panel::new(Grid::from_fn(size, |pos| Cell { fill: fills[pos.col], number }));
    match key {
        Key::Mark(mark) => panel.marks.push((mark, vec![first])),
        Key::Wall => {
            panel.walls = Some(Rc::new(Grid::from_vec(size, vec![1 << Direction::East as u8, 0])))
        }
        Key::Breach => panel.breach = Some((first, Direction::East)),
        Key::Arrow => panel.arrows.push([first, Pos::new(0, 1)]),
        Key::Fill(_) | Key::Number => {}
    }
    format!(
        "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"-3 -3 {} {}\" \
         preserveAspectRatio=\"xMaxYMid\" text-anchor=\"middle\" stroke-linecap=\"round\">\n{}</svg>\n",
        size.width * UNIT + 6,
        UNIT + 6,
        draw(&panel),
    )
}
